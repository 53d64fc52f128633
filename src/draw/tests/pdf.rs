use super::*;

fn pdf(scenes: &[Scene], style: &Style) -> crate::runtime::Result<String> {
    let mut bytes = Vec::new();
    crate::draw::write(scenes, Format::Pdf, style, &mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// Each page's width and height, in whole millimetres.
fn papers(pdf: &str) -> Vec<[u32; 2]> {
    let paper = |rest: &str| {
        let mut sides = rest.split([' ', ']']).map(|side| side.parse::<f64>().unwrap());
        [(); 2].map(|()| (sides.next().unwrap() * 25.4 / 72.0).round() as u32)
    };
    pdf.split("/MediaBox [0 0 ").skip(1).map(paper).collect()
}

fn square(side: i64) -> Scene {
    Scene::of(&constructed(rectangle(side as _, side as _, &[]), [1, 1])).unwrap()
}

#[test]
fn small_pictures_share_pages() {
    let pages = |scenes: &[Scene]| papers(&pdf(scenes, &Style::new()).unwrap()).len();
    assert_eq!([pages(&vec![square(4); 13]), pages(&vec![square(32); 3])], [3, 3]);
}

#[test]
fn the_page_grows_to_hold_a_real_size() {
    let at = |size: &str| pdf(&[square(8)], &Style::new().cell_size(size.parse().unwrap()));
    assert_eq!(papers(&at("20mm").unwrap()), [[210, 297]]);
    // Eight cells, 15 pixels of 48 on each side, and the margins.
    assert_eq!(papers(&at("48mm").unwrap()), [[438, 438]]);
    assert!(at("1m").unwrap_err().to_string().contains("5080 mm"));
}

#[test]
fn letters_keep_their_meaning() {
    let written = pdf(&[square(2).captioned("é)地")], &Style::new()).unwrap();
    assert!(written.contains("<0001> <00E9>\n<0002> <0029>") && written.contains("UniGB-UTF16-H"));
}
