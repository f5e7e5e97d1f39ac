//! Lists the course's files that the command hands out or prints, so that it can carry them.

use std::path::{Path, PathBuf};
use std::{env, fs};

/// Cargo runs this again only when one of these changes, so editing a step costs nothing.
const CARRIED: &[&str] = &[
    "Cargo.lock",
    "Cargo.toml",
    "LICENSE",
    "book/exercises",
    "book/pixels",
    "book/program",
    "book/questions",
    "examples/starter",
    "rustfmt.toml",
    "src",
    "tests/snapshots/lamp-lit.snap",
    "tests/snapshots/lamp-lit.snap.png",
];

fn main() {
    // The library's build script says this, in a checkout and in an unpacked package alike.
    let course = PathBuf::from(env::var_os("DEP_SET_BY_STEP_COURSE_FOLDER").unwrap());
    env::set_current_dir(&course).unwrap();
    let watch = |path: &str| println!("cargo::rerun-if-changed={}", course.join(path).display());

    let mut paths = Vec::new();
    for source in CARRIED {
        watch(source);
        list(source, &mut paths);
    }
    for picture in paths.iter().filter_map(|path| picture_for(path)).collect::<Vec<String>>() {
        // A new exercise has no picture until `cargo refresh-book` has drawn it.
        watch(&picture);
        paths.extend(Path::new(&picture).is_file().then_some(picture));
    }
    paths.sort();

    let entry = |path: &String| format!("({path:?}, include_bytes!({:?})),", course.join(path));
    let table = format!("&[{}]", paths.iter().map(entry).collect::<String>());
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap()).join("embedded.rs"), table).unwrap();
}

/// The picture that the checks at `path` compare an answer with, if they do.
fn picture_for(path: &str) -> Option<String> {
    let id = path.strip_prefix("book/exercises/checks/")?.strip_suffix(".rs")?;
    let picture = format!("src/generated/exercise-{id}.png");
    fs::read_to_string(path).ok()?.contains(&picture).then(|| format!("book/{picture}"))
}

/// Adds the files at or under `path`, leaving out those that editors make for themselves.
fn list(path: &str, paths: &mut Vec<String>) {
    if let Ok(entries) = fs::read_dir(path) {
        let names = entries.filter_map(|entry| entry.ok()?.file_name().into_string().ok());
        for name in names.filter(|name| !name.starts_with('.')) {
            list(&format!("{path}/{name}"), paths);
        }
    } else if Path::new(path).is_file() && !path.ends_with('~') {
        paths.push(path.to_owned());
    }
}
