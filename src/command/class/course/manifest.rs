//! What cargo needs to build the library outside this repository, taken from our own manifest.

use std::fs;
use std::path::Path;

use super::embedded;
use crate::command::class::files::{File, file};
use crate::command::class::toml::{Toml, section};

/// The features that a package hands on to the library, under the same names.
const FEATURES: [&str; 2] = ["wayland", "winit"];

/// The crates that only the command and the benchmarks use. A learner need not wait for them twice.
#[rustfmt::skip]
const NOT_FOR_THE_LIBRARY: &[&str] = &[
    "console", "csv-core", "flate2", "pdf-writer", "proc-macro2", "rawzip", "rustix", "similar",
    "tar", "tempfile", "tiny-skia", "toml-span", "toml_writer", "unicode-normalization",
    "vello_cpu", "walkdir",
];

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
        for (package, settings) in entries(profile, "package") {
            // There the library never changes, and is built sooner if cargo does not allow for that.
            let fixed =
                (package == "set-by-step").then_some(("incremental", &Toml::Boolean(false)));
            text +=
                &section(&["profile", name, "package", package], settings.entries().chain(fixed));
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
    let describes = ["name", "version", "edition", "rust-version", "license"];
    let package = entries(ours, "package").filter(|(key, _)| describes.contains(key));
    let mut text = section(&["package"], package);

    // Cargo warns of a feature that the source mentions and the manifest does not.
    let nothing = Toml::Array(Vec::new());
    let features = entries(ours, "features")
        .map(|(name, needs)| (name, if FEATURES.contains(&name) { needs } else { &nothing }));
    text += &section(&["features"], features);

    let is_needed = |(name, _): &(&str, &Toml)| !NOT_FOR_THE_LIBRARY.contains(name);
    text += &section(&["dependencies"], entries(ours, "dependencies").filter(is_needed));
    text += "# insta turns this on for png. If it were off until then, the library would be built twice.\n\
             [dependencies.bitflags]\nversion = \"2\"\nfeatures = [\"std\"]\n\n";
    for (platform, tables) in entries(ours, "target") {
        let mut needed = entries(tables, "dependencies").filter(is_needed).peekable();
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

    #[test]
    fn the_library_is_given_exactly_the_crates_that_it_uses() {
        let source: String = embedded::paths_in("src/").map(embedded::text).collect();
        let code = String::from_iter(source.lines().filter(|line| !line.trim().starts_with("//")));
        let ours = our_manifest();
        let tables = entries(&ours, "target").map(|(_, tables)| tables).chain([&ours]);
        for (name, _) in tables.flat_map(|tables| entries(tables, "dependencies")) {
            let is_used = code.contains(&format!("{}::", name.replace('-', "_")));
            assert_eq!(is_used, !NOT_FOR_THE_LIBRARY.contains(&name), "{name}");
        }
    }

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
