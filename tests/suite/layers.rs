//! Dependencies point one way, as docs/architecture.md says.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use syn::visit::Visit;

use crate::sources::files_in;

const BASE: &str = "geometry runtime room puzzle answer";

/// Each folder, and the folders that it may use. A `+` stands for those of [`BASE`].
const LAYERS: &[(&str, &str)] = &[
    ("geometry", ""),
    ("runtime", ""),
    ("language", "runtime"),
    ("room", "geometry runtime"),
    ("puzzle", "geometry runtime room"),
    ("answer", "geometry runtime room puzzle"),
    ("model", "+"),
    ("check", "+"),
    ("methods", "+ model"),
    ("planner", "+ model methods"),
    ("jobs", "+ model check planner"),
    ("draw", "+ language"),
    ("formats", "+ model draw"),
    ("contest", "+ language check methods jobs draw formats"),
    ("requests", "+ language model check jobs draw formats contest"),
    ("server", "runtime requests"),
    ("browser", "runtime requests"),
    ("cli", "+ language model check methods planner jobs draw formats contest server"),
];

/// The paths that a file names, each from the crate's root.
struct Named {
    module: Vec<String>,
    paths: Vec<Vec<String>>,
}

impl Named {
    fn in_file(path: &Path, text: &str) -> Vec<Vec<String>> {
        let names = path.with_extension("");
        let names = names.iter().skip(1).map(|name| name.to_string_lossy().into_owned());
        let mut named =
            Named { module: names.filter(|name| name != "mod").collect(), paths: Vec::new() };
        named.visit_file(&syn::parse_file(text).unwrap());
        named.paths
    }

    fn add(&mut self, path: &[String]) {
        let ups = path.iter().take_while(|name| *name == "super").count();
        if path[0] == "crate" {
            self.paths.push(path[1..].to_vec());
        } else if ups > 0 {
            self.paths.push([&self.module[..self.module.len() - ups], &path[ups..]].concat());
        }
    }

    fn add_tree(&mut self, before: &[String], tree: &syn::UseTree) {
        let longer = |name: &syn::Ident| [before, &[name.to_string()]].concat();
        match tree {
            syn::UseTree::Path(step) => self.add_tree(&longer(&step.ident), &step.tree),
            syn::UseTree::Group(group) => {
                group.items.iter().for_each(|one| self.add_tree(before, one))
            }
            syn::UseTree::Name(end) => self.add(&longer(&end.ident)),
            syn::UseTree::Rename(end) => self.add(&longer(&end.ident)),
            syn::UseTree::Glob(_) => self.add(before),
        }
    }
}

impl Visit<'_> for Named {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_tree(&[], &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let names = Vec::from_iter(path.segments.iter().map(|segment| segment.ident.to_string()));
        if names.len() > 1 {
            self.add(&names);
        }
        syn::visit::visit_path(self, path);
    }

    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}

/// For each module just inside a folder, the others there that it names.
fn siblings(folder: &str) -> BTreeMap<String, BTreeSet<String>> {
    let mut uses: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for (path, text) in files_in(format!("src/{folder}")) {
        let own = path.with_extension("").iter().nth(2).unwrap().to_string_lossy().into_owned();
        let inner = Named::in_file(&path, &text).into_iter().filter(|path| path[0] == folder);
        let others = inner.filter_map(|path| path.get(1).cloned()).filter(|name| *name != own);
        uses.entry(own.clone()).or_default().extend(others);
    }
    uses.remove("mod");
    uses
}

#[test]
fn each_folder_uses_only_those_below_it() {
    let mut strays = Vec::new();
    for (layer, allowed) in LAYERS.iter().copied() {
        let allowed = allowed.replace('+', BASE);
        for (path, text) in files_in(format!("src/{layer}")) {
            for used in Named::in_file(&path, &text) {
                if used[0] != layer && !allowed.split_whitespace().any(|name| name == used[0]) {
                    strays.push(format!("{} uses crate::{}", path.display(), used.join("::")));
                }
            }
        }
    }
    assert!(strays.is_empty(), "{strays:#?}");
}

#[test]
fn no_method_uses_another() {
    let is_method = |name: &String| Path::new("src/methods").join(name).is_dir();
    for (module, used) in siblings("methods") {
        assert!(!used.iter().any(is_method), "{module} uses one of {used:?}");
    }
}

#[test]
fn the_planner_and_the_jobs_have_no_cycles() {
    for folder in ["planner", "jobs"] {
        let mut left = siblings(folder);
        let is_lowest = |left: &BTreeMap<_, BTreeSet<_>>, name: &String| {
            left[name].iter().all(|used| !left.contains_key(used))
        };
        while let Some(lowest) = left.keys().find(|name| is_lowest(&left, name)).cloned() {
            left.remove(&lowest);
        }
        assert!(left.is_empty(), "{left:#?}");
    }
}
