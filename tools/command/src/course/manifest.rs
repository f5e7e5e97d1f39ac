//! What cargo needs to build the library outside this repository, taken from our own manifest.

use std::fs;
use std::path::Path;

use super::embedded;
use crate::files::{File, file};
use crate::toml::{Toml, section};

/// The features that a package hands on to the library, under the same names.
const FEATURES: [&str; 2] = ["wayland", "winit"];

/// The library's package in this repository, and in a learner's project.
const OUR_NAME: &str = "set-by-step-library";
const NAME_IN_A_PROJECT: &str = "set-by-step";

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
    let (name, library) = (Toml::from(name), Toml::from(library));
    let features = FEATURES.map(|name| format!("{name} = [\"set-by-step/{name}\"]\n")).concat();
    format!(
        "[package]\nname = {name}\nedition = \"2024\"\n\n\
         [features]\n{features}\n\
         [dependencies]\nset-by-step = {{ path = {library} }}\n\n"
    )
}

/// What the manifest at the top of a workspace needs besides: insta, and the profiles.
pub fn for_a_workspace() -> String {
    let ours = our_manifest();
    let for_tests = entries(&ours, "target").flat_map(|(_, one)| entries(one, "dev-dependencies"));
    let mut text = section(&["dev-dependencies"], for_tests.filter(|&(name, _)| name == "insta"));
    for (name, profile) in entries(&ours, "profile") {
        text +=
            &section(&["profile", name], profile.entries().filter(|&(key, _)| key != "package"));
        let packages = |package: &str| profile.get("package")?.get(package);
        if let Some(others) = packages("*") {
            text += &section(&["profile", name, "package", "*"], others.entries());
        }
        if let Some(library) = packages(OUR_NAME) {
            text += &section(&["profile", name, "package", NAME_IN_A_PROJECT], library.entries());
        }
    }
    text
}

/// Cargo drops the crates that are not needed, and keeps the versions of those that are.
pub fn lock_file() -> File {
    file("Cargo.lock", embedded::text("Cargo.lock"))
}

/// A copy of the library, for the folder `library`.
pub fn library_files(library: &str) -> Vec<File> {
    let copy = |path: &str| file(format!("{library}/{path}"), embedded::text(path));
    let mut files: Vec<File> = embedded::paths_in("src/").chain(["LICENSE"]).map(copy).collect();
    files.push(file(format!("{library}/Cargo.toml"), library_manifest(&our_manifest())));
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

fn our_manifest() -> Toml {
    Toml::parse("Cargo.toml", &embedded::text("Cargo.toml")).expect("cargo has read it already")
}

fn library_manifest(ours: &Toml) -> String {
    let name = Toml::from(NAME_IN_A_PROJECT);
    let describes = ["version", "edition", "rust-version", "license"];
    let package = entries(ours, "package").filter(|(key, _)| describes.contains(key));
    let mut text = section(&["package"], [("name", &name)].into_iter().chain(package));

    let is_for_tests = |need: &&str| need.starts_with("test-support/");
    let without_tests = |needs: &Toml| {
        let needs = needs.as_strings().unwrap_or_default().into_iter();
        Toml::Array(needs.filter(|need| !is_for_tests(need)).map(Toml::from).collect())
    };
    let features: Vec<(&str, Toml)> =
        entries(ours, "features").map(|(name, needs)| (name, without_tests(needs))).collect();
    text += &section(&["features"], features.iter().map(|(name, needs)| (*name, needs)));

    text += &section(&["dependencies"], entries(ours, "dependencies"));
    text += "# insta turns this on for png. If it were off until then, the library would be built twice.\n\
             [dependencies.bitflags]\nversion = \"2\"\nfeatures = [\"std\"]\n\n";
    for (platform, tables) in entries(ours, "target") {
        let mut needed = entries(tables, "dependencies").peekable();
        if needed.peek().is_some() {
            text += &section(&["target", platform, "dependencies"], needed);
        }
    }
    text
}

/// The entries of the table under `key`, if there is one.
fn entries<'a>(table: &'a Toml, key: &str) -> impl Iterator<Item = (&'a str, &'a Toml)> + use<'a> {
    table.get(key).into_iter().flat_map(Toml::entries)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `cargo package` writes the manifest out again in this style.
    #[test]
    fn the_manifest_may_be_laid_out_in_any_way() {
        let library = |text: &str| library_manifest(&Toml::parse("Cargo.toml", text).unwrap());
        assert_eq!(
            library("[features]\nwinit = ['a', 'b']\n[dependencies]\nrand = { version = '1' }"),
            library("[features]\nwinit = [\n  'a',\n  'b',\n]\n[dependencies.rand]\nversion = '1'"),
        );
    }
}
