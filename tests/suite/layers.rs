//! Dependencies point one way, as docs/architecture.md says.

use crate::sources::files_in;

/// Each folder, and the folders that it may use.
const LAYERS: &[(&str, &str)] = &[
    ("geometry", ""),
    ("runtime", ""),
    ("puzzle", "geometry runtime"),
    ("answer", "geometry runtime puzzle"),
    ("model", "geometry runtime puzzle answer"),
    ("check", "geometry runtime puzzle answer"),
    ("solve", "geometry runtime puzzle answer model check"),
    ("draw", "geometry runtime puzzle answer"),
    ("formats", "geometry runtime puzzle answer model draw"),
    ("contest", "geometry runtime puzzle answer check solve draw formats"),
    ("server", "geometry runtime puzzle answer model check solve draw formats contest"),
    ("cli", "geometry runtime puzzle answer model check solve draw formats contest server"),
];

#[test]
fn each_folder_uses_only_those_below_it() {
    let mut strays = Vec::new();
    for (layer, allowed) in LAYERS.iter().copied() {
        for (path, text) in files_in(format!("src/{layer}")) {
            let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
            for rest in code.flat_map(|line| line.split("crate::").skip(1)) {
                let used = rest.split(|mark: char| !mark.is_alphanumeric()).next().unwrap();
                if used != layer && !allowed.split_whitespace().any(|name| name == used) {
                    strays.push(format!("{} uses crate::{rest}", path.display()));
                }
            }
        }
    }
    assert!(strays.is_empty(), "{strays:#?}");
}
