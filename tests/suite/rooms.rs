//! Real rooms, from the command line.

use crate::program::Folder;

#[test]
fn a_plan_is_saved_checked_and_drawn_in_every_format() {
    let folder = Folder::new();
    folder.write(
        "hall.toml",
        "unit = 'ft'\nroom = [[0, 0], [\"7ft 5in\", 0], [6, 5.5], [0, 5.5]]\n\
         [[piece]]\nname = '=<oak>'\nsize = '6x24in'",
    );
    assert_eq!(folder.run("solve hall.toml -o plan.json").code, 0);
    assert!(folder.run("check hall.toml plan.json").stdout.starts_with("right: a layout with"));
    for (format, part) in [
        ("txt", "Shaped cuts"),
        ("svg", ">=&lt;oak&gt;<"),
        ("html", "What to buy"),
        ("dxf", "CUT_TILES"),
        ("csv", "\nbuy,'=<oak>,"),
        ("pdf", "%PDF"),
        ("png", "PNG"),
    ] {
        assert_eq!(folder.run(&format!("draw plan.json -o plan.{format}")).code, 0, "{format}");
        let bytes = std::fs::read(folder.path(&format!("plan.{format}"))).unwrap();
        assert!(String::from_utf8_lossy(&bytes).contains(part), "{format}");
    }
    let rows = csv::Reader::from_path(folder.path("plan.csv")).unwrap().into_records();
    assert!(rows.collect::<Result<Vec<_>, _>>().unwrap().len() > 30);
    let wrong = folder.run("check hall.toml plan.json --max-joint 1 -o fault.svg");
    assert_eq!(wrong.code, 1);
    assert!(folder.read("fault.svg").contains("max_joint is broken"));
}

#[test]
fn bad_rooms_are_refused_with_what_is_at_fault() {
    let (folder, square) = (Folder::new(), "room = '3000x3000'\n");
    for (file, command, cause) in [
        (
            "room = [[0, 0], [3000, 0], [0, 3000], [3000, 3000]]",
            "solve",
            "from corner 2 (3000,0) to corner 3",
        ),
        ("room = [[0, 0], [3000, 0], [0, 0]]", "solve", "at least 3 different corners"),
        ("room = '3.6x4.2'", "solve", "bigger than the room"),
        ("room = '900x900m'", "solve", "past the limit"),
        ("room = [[0, 0], [1, nan], [1, 1]]", "solve", "is not a length"),
        (
            "obstacles = [{ at = [2900, 10], size = '200x200' }]",
            "solve",
            "obstacle 1: its corner 2 (3100,10) is outside",
        ),
        ("", "solve --pieces 300x600:0..40", "at least 10 more tiles of 300x600"),
        ("offset = [100, 100]", "solve --pieces 300x600:0..51", "with its cuts the floor takes"),
        ("", "export --format xmpuzzle -o r.xmpuzzle", "this is a room"),
        ("", "solve --pieces 300x600:4000", "for a stock, write"),
        ("grout = 3", "solve", "the nearest sizes that do are 300x603"),
        ("grout = -1", "solve", "grout is from 0 to 150 mm"),
        ("unit = 'yards'", "solve", "is no unit"),
        ("board = '3x3'", "solve", "board is for a board of cells"),
        ("", "solve --wrap both", "a room takes no wrap"),
        ("", "solve --hole 1,1", "a room takes no holes"),
        ("", "solve --max-cover", "--max-cover is for a board"),
        ("", "solve --window 1,1:2,2", "this is a room"),
        ("", "solve --format grid", "not grid"),
        ("", "count", "this is a room"),
        ("", "list", "this is a room"),
        ("", "sample", "this is a room"),
        ("", "sweep", "this is a room"),
        ("", "export --format cnf", "this is a room"),
        ("", "challenges", "this is a room"),
    ] {
        let walls = if file.starts_with("room") { "" } else { square };
        folder.write("r.toml", format!("{walls}pieces = '300x600'\n{file}"));
        let run = folder.run(&format!("{command} r.toml"));
        assert!(run.code == 2 && run.stderr.contains(cause), "{file} {command}: {}", run.stderr);
    }
    assert!(folder.run("solve 6x6 --grout 3").stderr.contains("grout is for a room"));
}

#[test]
fn poses_are_written_on_request() {
    let folder = Folder::new();
    let saved = folder.run("solve 2x2 --hole 1,1 --format json --poses").stdout;
    let saved: serde_json::Value = serde_json::from_str(&saved).unwrap();
    assert_eq!(saved["tiles"][0]["flip"], false);
    assert_eq!(saved["tiles"][0]["centre"][0], 5.0 / 3.0);
    assert_eq!(folder.run("solve 2x3 --poses").code, 2);
}

#[test]
fn a_joint_is_a_length_in_a_room_alone() {
    let folder = Folder::new();
    let room = "solve room:2000x1500 --pieces 600x600,300x600 --max-joint 1.2m --kerf 3mm";
    assert!(folder.run(room).exits(0).stderr.contains("joint"));
    assert!(folder.run("solve 4x6 --max-joint 1m").exits(2).stderr.contains("whole number"));
    assert!(
        folder
            .run(&format!("{room} -f svg --colour-by none"))
            .exits(2)
            .stderr
            .contains("--colour-by")
    );
}
