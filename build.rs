//! Two folders are embedded whole, so a file that is added to one must start a new build.

fn main() {
    println!("cargo::rerun-if-changed=messages");
    println!("cargo::rerun-if-changed=web/page");
}
