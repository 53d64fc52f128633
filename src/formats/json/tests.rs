use crate::answer::{Answer, Verdict};
use crate::geometry::{Bounds, Cell, Region};
use crate::puzzle::Count;
use crate::testing::answers::{self, constructed, written};
use crate::testing::{puzzle, rectangle};
use crate::{Format, Style, check};

fn json(answer: &Answer) -> String {
    written(answer, Format::Json, &Style::new())
}

fn read(text: &str) -> Answer {
    Answer::from_json(text.as_bytes()).unwrap()
}

#[test]
fn random_answers_come_back_the_same() {
    for (puzzle, answer) in answers::random(600) {
        let saved = json(&answer);
        let back = read(&saved);
        assert_eq!(json(&back), saved);
        assert_eq!(check(&puzzle, &back), Verdict::Right, "{saved}");
        assert!(back.board.cells().eq(answer.board.cells()));
        assert!(back.optional.cells().eq(answer.optional.cells()));
    }
}

#[test]
fn every_status_and_kind_of_board_comes_back_the_same() {
    for saved in [
        r#"{"version":1,"status":"undecided","grid":"hex","reason":"\"time\"","board":{"hexagon":9,"holes":[[0,0]]},"placed":[{"piece":"a","cells":[[1,0]]}]}"#,
        r#"{"version":1,"status":"impossible","grid":"square","reason":"no","board":{"cells":[[1,1],[900,900]]},"proof":{"kind":"weights","modulus":2,"weights":[[[1,1],1]]}}"#,
        r#"{"version":1,"status":"partial","grid":"square","board":{"block":[[1,1],[1,3]],"runs":[1,1,1]},"labels":[[[1,1],"Oct"]],"proved_best":true,"lower_bound":2,"bare":[[1,1],[1,3]],"tiles":[]}"#,
    ] {
        assert_eq!(json(&read(saved)).trim_end(), saved);
    }
}

#[test]
fn a_huge_board_needs_a_window_and_then_takes_few_words() {
    let hexagon = Region::hexagon(1 << 50).unwrap();
    for (board, hole) in [(rectangle(1 << 60, 1 << 60, &[]), [5, 7]), (hexagon, [0, 0])] {
        let mut answer = constructed(board, hole);
        let refusal = answer.write(Format::Json, &Style::new(), &mut Vec::new()).unwrap_err();
        assert!(refusal.to_string().contains("--window"));
        answer.window = Some(Bounds::between(Cell::flat(3, 3), Cell::flat(4, 4)));
        let saved = json(&answer);
        assert!(saved.len() < 400);
        assert_eq!(read(&saved).board.area(), answer.board.area());
        assert_eq!(read(&saved).window, answer.window);
    }
}

#[test]
fn a_wrong_answer_is_read_so_that_its_fault_can_be_named() {
    let puzzle = puzzle(rectangle(1, 4, &[]), &["##"], Count::ANY);
    for (cells, fault) in [
        ("[[1,2],[1,3]]", "covered already"),
        ("[[1,3],[1,3]]", "does not have the shape"),
        ("[]", "has 0 cells"),
    ] {
        let tiles = format!(
            r###"[{{"cells":[[1,2],[1,1]],"piece":"##","x":0}},{{"piece":"##","cells":{cells}}}]"###
        );
        let answer = read(&format!(r#"{{"tiles":{tiles},"new":[],"grid":"square"}}"#));
        let Verdict::Wrong(found) = check(&puzzle, &answer) else { panic!("{cells} passed") };
        assert!(found.to_string().contains(fault), "{found}");
    }
}

#[test]
fn byte_order_marks_and_utf16_are_read() {
    let saved = json(&constructed(rectangle(4, 4, &[]), [1, 1]));
    let marked = format!("\u{feff}{saved}\r\n");
    let wide: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(json(&read(&marked)), saved);
    assert_eq!(json(&Answer::from_json(&wide).unwrap()), saved);
}

#[test]
fn malformed_answers_are_refused_with_their_cause() {
    for (text, cause) in [
        ("", "is empty"),
        ("{}", "no status"),
        (r#"{"status":"tiled"}"#, "no tiles"),
        (r#"{"tiles":["#, "cut short"),
        (r#"{"tiles":[]}{"tiles":[]}"#, "2 answers"),
        (r#"{"version":2}"#, "version 2"),
        (r#"{"grid":"round"}"#, "square, hex, triangle, cube or ball"),
        (r#"{"tiles":[{"piece":"a","cells":[[1]]}]}"#, "two or three whole numbers"),
        (r#"{"tiles":[{"piece":"a","cells":[[1,1,1]]}]}"#, "tile 1: a cell of the square grid"),
        (r#"{"tiles":[{"piece":"a","cells":[[1,1,2]]}],"grid":"triangle"}"#, "0 or 1"),
        (r#"{"tiles":[{"piece":"a","cells":[[1,-9223372036854775808]]}]}"#, "2^60"),
        (r#"{"tiles":[],"board":{"block":[[1,1],[2,2]],"runs":[5]}}"#, "do not add up"),
        (r#"{"tiles":[],"board":{"hexagon":0},"grid":"hex"}"#, "board: it needs"),
    ] {
        let error = Answer::from_json(text.as_bytes()).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}
