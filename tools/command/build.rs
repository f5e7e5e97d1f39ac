//! Lists the player's files for `share` to carry, and the exercises for the tests to compile, so
//! that neither list is kept by hand.

use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() {
    let folder = |variable: &str| PathBuf::from(env::var_os(variable).unwrap());
    let out = folder("OUT_DIR");

    let entry = |path: &PathBuf| {
        format!("(\"player/{}\", include_str!({path:?})),", path.file_name().unwrap().display())
    };
    let scripts = files_in(&folder("CARGO_MANIFEST_DIR").join("player"), "js");
    let entries: String = scripts.iter().map(entry).collect();
    fs::write(out.join("player.rs"), format!("&[{entries}]")).unwrap();

    let exercises = folder("DEP_SET_BY_STEP_COURSE_FOLDER").join("book/exercises");
    let module = |path: &PathBuf| {
        let checks = exercises.join("checks").join(path.file_name().unwrap());
        format!("#[path = {checks:?}] mod {};\n", path.file_stem().unwrap().display())
    };
    let modules: String = files_in(&exercises, "rs").iter().map(module).collect();
    fs::write(out.join("checks.rs"), modules).unwrap();
}

/// The files with this `extension`, in order, without those that editors make for themselves.
fn files_in(folder: &Path, extension: &str) -> Vec<PathBuf> {
    println!("cargo::rerun-if-changed={}", folder.display());
    let entries = fs::read_dir(folder).unwrap().flatten();
    let visible = entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let mut paths: Vec<PathBuf> = visible.map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|end| end == extension));
    paths.sort();
    paths
}
