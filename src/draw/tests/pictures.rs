use std::io::Cursor;

use insta::assert_snapshot;

use super::*;
use crate::draw::palette::{Shade, tile_colour};
use crate::geometry::Region;
use crate::testing::answers::written;

/// Each line of a DXF file, as its two ends.
fn dxf_lines(dxf: &str) -> Vec<[f64; 4]> {
    let line = |entity: &str| {
        let words: Vec<&str> = entity.lines().collect();
        [3, 5, 7, 9].map(|place| words[place].parse().unwrap())
    };
    dxf.split("0\nLINE\n").skip(1).map(line).collect()
}

/// The width, and every pixel.
fn pixels(answer: &Answer) -> (usize, Vec<[u8; 3]>) {
    let mut bytes = Vec::new();
    answer.write(Format::Png, &Style::new(), &mut bytes).unwrap();
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut data = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut data).unwrap().width;
    (width as usize, data.as_chunks().0.to_vec())
}

#[test]
fn svg_at_a_real_size() {
    let style = Style::new().cell_size("24mm".parse().unwrap());
    assert_snapshot!(written(&constructed(rectangle(2, 2, &[]), [1, 1]), Format::Svg, &style));
}

#[test]
fn dxf_cuts_each_side_once_at_its_real_length() {
    let style = Style::new().cell_size("3in".parse().unwrap());
    for (_, answer) in answers::random(200) {
        let (grid, tiling) = (answer.grid(), answer.tiling().unwrap());
        let owner = |cell| tiling.tiles().position(|tile| tile.cells().any(|c| c == cell));
        // A side inside the board is met from both of its cells.
        let mut halves = 0;
        for cell in answer.board.cells() {
            for next in grid.neighbours(cell).take(grid.corners(cell).len()) {
                let inside = answer.board.contains(next);
                halves += if inside { i32::from(owner(cell) != owner(next)) } else { 2 };
            }
        }
        let side = if grid == Grid::Hex { 3f64.sqrt() } else { 3.0 };
        let dxf = written(&answer, Format::Dxf, &style);
        let length: f64 = dxf_lines(&dxf).iter().map(|[x, y, u, v]| (u - x).hypot(v - y)).sum();
        assert!((length - f64::from(halves) / 2.0 * side).abs() < 1e-6, "{answer:?}");
        assert!(dxf.contains("$INSUNITS\n70\n1\n"));
    }
}

#[test]
fn dxf_is_in_millimetres_or_inches() {
    let answer = crate::testing::answers::constructed(crate::testing::rectangle(4, 4, &[]), [1, 1]);
    for (size, width, measurement, unit) in
        [("2.5cm", 100.0, 1, 4), ("0.3m", 1200.0, 1, 4), ("2ft", 96.0, 0, 1)]
    {
        let dxf = written(&answer, Format::Dxf, &Style::new().cell_size(size.parse().unwrap()));
        let right = dxf_lines(&dxf).iter().map(|line| line[0].max(line[2])).fold(0.0, f64::max);
        assert_eq!(right, width);
        assert!(
            dxf.contains(&format!("$MEASUREMENT\n70\n{measurement}\n9\n$INSUNITS\n70\n{unit}\n"))
        );
    }
}

#[test]
fn dxf_joins_cuts_that_run_on_and_starts_at_the_origin() {
    let answer = tiled(Grid::Square, "", &[("a", "[[1,1],[1,2]]"), ("a", "[[2,1],[2,2]]")]);
    let lines = dxf_lines(&written(&answer, Format::Dxf, &Style::new()));
    assert_eq!(lines.len(), 5);
    assert!(lines.contains(&[0.0, 0.0, 20.0, 0.0]) && lines.contains(&[0.0, 10.0, 20.0, 10.0]));
}

#[test]
fn a_png_shows_each_cell_in_its_colour_at_every_scale() {
    for (rows, columns) in [(3, 5), (2, 200), (2, 1000), (1, 6000)] {
        let cells = (1..=rows).flat_map(|row| (1..=columns).map(move |c| format!("[[{row},{c}]]")));
        let cells: Vec<String> = cells.collect();
        let tiles: Vec<(&str, &str)> = cells.iter().map(|cell| ("a", cell.as_str())).collect();
        let answer = tiled(Grid::Square, "", &tiles);
        let (scene, (width, pixels)) = (Scene::of(&answer).unwrap(), pixels(&answer));
        let height = pixels.len() / width;
        let scale = (width - height) / (columns - rows);
        let margin = (height - rows * scale) / 2;
        for (cell, spot) in scene.shown(scene.view) {
            let [y, x] = [0, 1].map(|axis| margin + (cell[axis] as usize - 1) * scale + scale / 2);
            assert_eq!(pixels[y * width + x], scene.colour(spot).unwrap().0, "{columns} {cell:?}");
        }
    }
}

#[test]
fn a_board_too_big_for_shapes_has_a_png_that_shows_its_hole() {
    let hexagon = Region::hexagon(1 << 60).unwrap();
    for (board, hole) in [(rectangle(1 << 13, 1 << 13, &[]), [5, 7]), (hexagon, [0, 0])] {
        let mut answer = constructed(board, hole);
        if answer.grid() == Grid::Square {
            answer.window = Some(Bounds::between(Cell::flat(1, 1), Cell::flat(8192, 2100)));
        }
        let refusal = answer.write(Format::Svg, &Style::new(), &mut Vec::new()).unwrap_err();
        assert!(refusal.to_string().contains("use png"));
        let (width, pixels) = pixels(&answer);
        assert!(width < 2200);
        assert!(pixels.contains(&Shade::Hole.colour().0) && pixels.contains(&tile_colour(0).0));
    }
}
