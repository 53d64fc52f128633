use super::*;
use crate::geometry::{Grid, Shape};
use crate::testing::drawn;

const ROOM: &str = "..###.\n##.###\n######\n#####.\n";

fn room() -> Vec<Cell> {
    drawn(&ROOM.replace('\n', "/"))
}

fn table(separator: &str, cell: &str, gap: &str) -> String {
    let field = |mark| if mark == '#' { cell } else { gap };
    ROOM.lines()
        .map(|row| row.chars().map(field).collect::<Vec<_>>().join(separator) + "\n")
        .collect()
}

fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(order).collect()
}

#[test]
fn a_room_is_the_same_however_it_is_typed() {
    let indented: String = ROOM.lines().map(|row| format!("\t{row}  \n")).collect();
    let numbered: String =
        table(",", "1", "0").lines().zip(0..).map(|(row, n)| format!("{n},{row}\n")).collect();
    for text in [
        ROOM.replace('\n', "\r\n"),
        ROOM.replace('\n', "\r"),
        ROOM.replace('\n', "\n\n"),
        ROOM.replace('.', " "),
        ROOM.replace(".\n", "\n"),
        ROOM.replacen('\n', "\n\n", 1),
        format!("\u{feff}{}", ROOM.trim_end()),
        format!("\n \n{ROOM}\n\n"),
        format!("# Room 1, ground floor\n======\n\n{ROOM}\n# = floor tile"),
        format!("4 6\n{ROOM}"),
        format!("2024\n{}", table("", "1", "0")),
        format!("厨房\n{}", table("", "＃", "\u{3000}")),
        format!("```text\n{ROOM}```"),
        indented,
        table(" ", "#", "."),
        table("  ", "■", "□"),
        table(" ", "#", " "),
        table("", "X", "."),
        table("", "１", "０"),
        table(" ", "1", "0"),
        table(" ", "1.000e+00", "0.000e+00"),
        table(", ", "1", "0"),
        table("，", "1", "0"),
        table(",", "\"x\"", "\"\""),
        table(",", "TRUE", "FALSE"),
        table(",", "#", "."),
        table(";", "1,0", "0,0"),
        table("\t", "tile", ""),
        format!("sep=;\nKitchen;;;;;\n;;;;;\n{};;;;;\n", table(";", "x", "")),
        format!("A,B,C,D,E,F\n{}", table(",", "1", "")),
        format!(",0,1,2,3,4,5\n{numbered}"),
        format!("[[{}]]", table(", ", "1", "0").trim_end().replace('\n', "],\n [")),
        format!("[[{}]]", table(" ", "1", "0").trim_end().replace('\n', "]\n [")),
    ] {
        let read = saved(&text).build().map(|puzzle| listed(puzzle.board()));
        assert_eq!(read.map_err(|error| error.to_string()), Ok(room()), "{text}");
    }
}

#[test]
fn a_room_is_the_same_in_any_encoding() {
    use encoding_rs::{BIG5, GBK, SHIFT_JIS, WINDOWS_1252};
    let blocks = |title| format!("{title}\n{}", table("", "■", "．"));
    for bytes in [
        utf16(&format!("\u{feff}{ROOM}"), u16::to_le_bytes),
        utf16(&format!("\u{feff}{ROOM}"), u16::to_be_bytes),
        utf16(ROOM, u16::to_le_bytes),
        GBK.encode(&format!("厨房地板\n{ROOM}")).0.into(),
        GBK.encode(&blocks("厨房地板")).0.into(),
        BIG5.encode(&blocks("廚房地板")).0.into(),
        SHIFT_JIS.encode(&blocks("台所のゆか")).0.into(),
        WINDOWS_1252.encode(&format!("Café\n{ROOM}")).0.into(),
    ] {
        assert_eq!(cells(saved(&bytes)), room(), "{bytes:?}");
    }
    let names = [
        (GBK, "拐角 门 L形 方块 厨房、客厅 榻榻米"),
        (BIG5, "轉角 門 L形 一月 藍色"),
        (SHIFT_JIS, "かど 棒 L字 十字 コーナー"),
        (WINDOWS_1252, "équerre pièce Ärger Küche août"),
    ];
    let each = |(encoding, names): (_, &'static str)| names.split(' ').map(move |n| (encoding, n));
    for (encoding, name) in names.into_iter().flat_map(each) {
        let file = format!("board = '2x3'\n[[piece]]\nname = '{name}'\nshape = 'L3'\n");
        assert_eq!(built(saved(encoding.encode(&file).0)).pieces()[0].name, name);
    }
}

#[test]
fn an_encoding_may_be_named() {
    let file = encoding_rs::KOI8_R.encode("board = '2x3'\npiece = [{name = 'я', shape = 'L3'}]").0;
    assert_eq!(built(saved(&file).encoding("KOI8-R")).pieces()[0].name, "я");
    assert_refused(saved(&file).encoding("utf8"), "line 2 is not utf8");
    assert_refused(named("2x3").encoding("klingon"), "not an encoding");
}

#[test]
fn marks_can_be_chosen_or_exchanged() {
    let walls = table("", ".", "#");
    assert_eq!(cells(saved(format!("Kitchen floor\n{walls}")).cell_marks(".")), room());
    assert_eq!(cells(saved(&walls).invert(true)), room());
    assert_eq!(cells(saved(table(",", "0", "1")).invert(true)), room());
    assert_eq!(cells(saved(table(",", "2", "1")).cell_marks("2")), room());
    assert_eq!(cells(saved("WDWW\nW  W\nWWWW").cell_marks(" ")), drawn("/.##"));
    assert_eq!(listed(built(saved("#?\n?.")).optional()), drawn(".#/#"));
    assert_refused(named("8x8").invert(true), "drawn");
}

#[test]
fn doubtful_drawings_say_how_they_were_read() {
    assert!(built(saved(ROOM)).warnings().is_empty());
    assert!(built(saved(ROOM)).reading().contains("(# is a cell; --invert for the reverse)"));
    assert_warns(saved("######\n#....#\n#....#\n#....#\n######"), "--invert");
    assert_warns(saved("# #\n# #"), "padding");
    assert_warns(saved("##\n\n##"), "line 2 is read as a row without cells");
    assert_warns(saved("a,a,0,b\n0,c,c,b\n"), "several marks");
    assert_refused(saved("####\n##x#\n####"), "file: line 2, column 3: 'x' is not a mark");
    assert_refused(saved("#REF!,1,1\n1,1,1"), "line 1, column 1: the spreadsheet has an error");
    assert_refused(saved("# #\n # \n# #").pieces("monomino"), "note: the rows are staggered");
    assert_refused(saved("##\t#\n###"), "line 1, column 3: a tab");
    assert_refused(saved("[[1, 1], [1, 2], [2, 1]]"), "rows or a list of cells");
    assert_refused(saved("Just some words"), "no board is drawn");
    assert_refused(saved("...\n..."), "no cells");
    assert_refused(saved(" \n"), "empty");
    assert_refused(saved(b"PK\x03\x04"), "CSV");
}

#[test]
fn the_other_grids_are_drawn_too() {
    let shape = |builder| {
        let puzzle = built(builder);
        (puzzle.grid(), Shape::new(puzzle.grid(), puzzle.board().cells()))
    };
    let flower = shape(named("hexagon:2").hole("0,0"));
    for text in [" # #\n# . #\n # #", "  #   #\n#       #\n  #   #", ". # # .\n # . #\n. # # ."] {
        assert_eq!(shape(saved(text)), flower, "{text}");
    }
    assert_eq!(cells(saved("  #\n # #\n# # #")), cells(named("triangle:3")));
    assert_refused(saved("##\n##").grid(Grid::Hex), "line 1, column 2: hexes are drawn");
    let triangles = |name| named(name).grid(Grid::Triangle);
    assert_eq!(cells(saved("  ^\n ^v^\n^v^v^")), cells(triangles("triangle:3")));
    assert_eq!(shape(saved("▲▼▲\n▼▲▼")), shape(triangles("hexagon:1")));
    assert_eq!(shape(saved("###\n###").grid(Grid::Triangle)), shape(triangles("hexagon:1")));
    assert_refused(saved("^v^\n^v^"), "line 2, column 1: triangles point");
    let cubes = cells(named("2x2x2").hole("1,2,2"));
    for text in [
        "##\n##\n\n\n#.\n##",
        "layer 1\n##\n##\nLayer 2:\n#.\n##",
        "##  #.\n##  ##",
        "##\n##\n---\n#.\n##",
        "1,1\n1,1\n\n1,0\n1,1",
    ] {
        assert_eq!(cells(saved(text).grid(Grid::Cube)), cubes, "{text}");
    }
}

#[test]
fn dark_opaque_pixels_are_cells() {
    use png::ColorType::{Grayscale, Rgb, Rgba};
    let picture = |colour, size: [u32; 2], pixels: &[u8]| {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, size[0], size[1]);
        encoder.set_color(colour);
        _ = encoder.write_header().unwrap().write_image_data(pixels);
        bytes
    };
    let masks: [(_, &[u8], &[u8]); 3] = [
        (Grayscale, &[90], &[200]),
        (Rgb, &[0, 0, 255], &[255, 255, 0]),
        (Rgba, &[0, 0, 0, 255], &[0; 4]),
    ];
    for (colour, cell, gap) in masks {
        let pixels =
            ROOM.lines().flat_map(str::chars).flat_map(|mark| if mark == '#' { cell } else { gap });
        let bytes = picture(colour, [6, 4], &pixels.copied().collect::<Vec<u8>>());
        assert_eq!(cells(saved(&bytes)), room());
        assert_eq!(cells(saved(&bytes).invert(true)).len(), 24 - room().len());
        assert_refused(saved(&bytes[..bytes.len() - 30]), "damaged");
    }
    assert_refused(saved(picture(Grayscale, [100_000; 2], &[])), "past the limit");
}

#[test]
fn wide_rows_fill_the_bitmap_across_its_words() {
    let mut random = crate::runtime::Random::new(1);
    let rows: Vec<String> =
        (0..9).map(|_| (0..150).map(|_| ['#', '.'][random.below(2)]).collect()).collect();
    assert_eq!(cells(saved(rows.join("\n"))), drawn(&rows.join("/")));
}
