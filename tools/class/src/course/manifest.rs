//! What cargo needs to build the library outside this repository, taken from our own manifest.

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use toml::{Table, Value};

use super::embedded;
use crate::files::{File, file};

/// The features that a package hands on to the library, under the same names.
const FEATURES: [&str; 2] = ["wayland", "winit"];

/// The library's package in this repository, and in a learner's project.
const OUR_NAME: &str = "set-by-step-library";
const NAME_IN_A_PROJECT: &str = "set-by-step";

static OURS: LazyLock<Table> =
    LazyLock::new(|| embedded::text("Cargo.toml").parse().expect("cargo has read it already"));

/// A workspace with one package, `name`, that has insta and our features, and a copy of the library
/// in the folder `library`. `more` is added to the package's manifest. The caller adds `src`.
pub fn workspace(name: &str, library: &str, more: &str) -> Vec<File> {
    let mut files = library_files(library);
    let manifest = package(name, library) + &for_a_workspace() + "[workspace]\n" + more;
    files.extend([file("Cargo.toml", manifest), lock_file()]);
    files
}

/// The start of the manifest of a package that uses the library at the path `library`.
pub fn package(name: &str, library: &str) -> String {
    let (name, library) = (Value::from(name), Value::from(library));
    let features = FEATURES.map(|name| format!("{name} = [\"set-by-step/{name}\"]\n")).concat();
    format!(
        "[package]\nname = {name}\nedition = \"2024\"\n\n\
         [features]\n{features}\n\
         [dependencies]\nset-by-step = {{ path = {library} }}\n\n"
    )
}

/// What the manifest at the top of a workspace needs besides: insta, and the profiles.
pub fn for_a_workspace() -> String {
    let mut platforms = entries(&OURS["target"]).map(|(_, tables)| tables);
    let insta = platforms.find_map(|tables| tables.get("dev-dependencies")?.get("insta"));

    let mut profiles = OURS["profile"].clone();
    for (_, profile) in profiles.as_table_mut().into_iter().flatten() {
        if let Some(Value::Table(packages)) = profile.get_mut("package") {
            let library = packages.remove(OUR_NAME);
            packages.retain(|name, _| name == "*");
            packages.extend(library.map(|settings| (NAME_IN_A_PROJECT.to_owned(), settings)));
        }
    }
    let insta = insta.expect("the library's tests use insta");
    format!("[dev-dependencies]\ninsta = {insta}\n\n{}\n", table([("profile", profiles)]))
}

/// A table with these keys and values. It is displayed as a TOML document.
pub fn table<'a, V: Into<Value>>(entries: impl IntoIterator<Item = (&'a str, V)>) -> Table {
    entries.into_iter().map(|(key, value)| (key.to_owned(), value.into())).collect()
}

/// Cargo drops the crates that are not needed, and keeps the versions of those that are.
pub fn lock_file() -> File {
    file("Cargo.lock", embedded::text("Cargo.lock"))
}

/// A copy of the library, for the folder `library`.
pub fn library_files(library: &str) -> Vec<File> {
    let copy = |path: &str| file(format!("{library}/{path}"), embedded::text(path));
    let mut files: Vec<File> = embedded::paths_in("src/").chain(["LICENSE"]).map(copy).collect();
    files.push(file(format!("{library}/Cargo.toml"), library_manifest(&OURS)));
    files
}

/// Whether the folder `library` in `project` is this release's library, unchanged.
pub fn has_our_library(project: &Path) -> bool {
    let is_there = |(path, ours): &File| {
        let theirs = fs::read_to_string(project.join(path));
        theirs.is_ok_and(|theirs| theirs.replace("\r\n", "\n").as_bytes() == ours)
    };
    library_files("library").iter().all(is_there)
}

fn library_manifest(ours: &Table) -> String {
    const BITFLAGS: &str = "
# insta turns this on for png. If it were off until then, the library would be built twice.
[dependencies.bitflags]
features = [\"std\"]
version = \"2\"
";
    let part = |key: &str| ours.get(key).into_iter().flat_map(entries);

    let describes = ["version", "edition", "rust-version", "license"];
    let package = part("package").filter(|(key, _)| describes.contains(key));
    let mut package = table(package.map(|(key, value)| (key, value.clone())));
    package.insert("name".to_owned(), NAME_IN_A_PROJECT.into());

    let is_for_tests = |need: &Value| need.as_str().is_some_and(|n| n.starts_with("test-support/"));
    let features = part("features").map(|(name, needs)| {
        let mut needs = needs.as_array().cloned().unwrap_or_default();
        needs.retain(|need| !is_for_tests(need));
        (name, needs)
    });
    let platforms = part("target").filter_map(|(platform, tables)| {
        Some((platform, table([("dependencies", tables.get("dependencies")?.clone())])))
    });
    let needs = table([
        ("dependencies", table(part("dependencies").map(|(name, one)| (name, one.clone())))),
        ("features", table(features)),
        ("target", table(platforms)),
    ]);
    format!("{}\n{needs}{BITFLAGS}", table([("package", package)]))
}

/// The keys and values of a table. Anything else has none.
fn entries(table: &Value) -> impl Iterator<Item = (&str, &Value)> {
    table.as_table().into_iter().flatten().map(|(key, value)| (key.as_str(), value))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `cargo package` writes the manifest out again in this style.
    #[test]
    fn the_manifest_may_be_laid_out_in_any_way() {
        let library = |text: &str| library_manifest(&text.parse().unwrap());
        assert_eq!(
            library("[features]\nwinit = ['a', 'b']\n[dependencies]\nrand = { version = '1' }"),
            library("[features]\nwinit = [\n  'a',\n  'b',\n]\n[dependencies.rand]\nversion = '1'"),
        );
    }
}
