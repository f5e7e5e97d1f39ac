//! Builds for the web the programs that the pages play.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{self, Path};

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use regex::{Captures, Regex};
use set_by_step_class::cargo::{self, Artifact};
use set_by_step_class::course::GrowingProgram;

use crate::pages::copy_folder;

pub const HOW_TO_GET_THEM: &str =
    "To play them, run this and start again:\n\n    rustup target add wasm32-unknown-unknown\n";

/// Where the programs' drawing calls are. `pages/inspected-line.js` shows the lines round one.
const SOURCES: [&str; 5] = ["book/interactive", "book/pixels", "examples", "src", "tools/game/src"];

/// Whether this Rust has the standard library for the web.
pub fn can_be_built() -> bool {
    cargo::check_web_target(Path::new(".")).is_ok()
}

/// Adds to `site` each program that one of its pages names, and their source.
pub fn add(course: &Path, site: &Path) -> Result<()> {
    let attribute = Regex::new(r#" data-program="([a-z0-9-]+)""#)?;
    let pages = pages(site)?;
    let named = pages.values().flat_map(|page| attribute.captures_iter(page));
    let programs = build(course, &named.map(|found| file_of(&found[1]).to_owned()).collect())?;

    fs::create_dir(site.join("programs"))?;
    for (name, wasm) in &programs {
        fs::write(site.join(format!("programs/{name}.wasm")), wasm)?;
    }
    for folder in SOURCES {
        copy_folder(&course.join(folder), &site.join("source").join(folder), |end| end == "rs")?;
    }
    for (name, page) in &pages {
        let whole = attribute.replace_all(page, |found: &Captures| {
            let file = file_of(&found[1]);
            // A browser fetches nothing from a disk, so a lesson that is opened there holds its own.
            let source = if name.starts_with("lesson") {
                format!("data:application/wasm;base64,{}", BASE64_STANDARD.encode(&programs[file]))
            } else {
                format!("programs/{file}.wasm")
            };
            format!(r#"{} data-source="{source}""#, &found[0])
        });
        fs::write(site.join(name), whole.as_bytes())?;
    }
    Ok(())
}

/// The example that holds the program called `name`. Linking takes most of a build's time, so the
/// steps of each growing program share one, in `tools/steps`.
fn file_of(name: &str) -> &str {
    let is_a_step_of = |program: GrowingProgram| {
        (1..=program.last_step()).any(|step| program.example(step) == name)
    };
    match GrowingProgram::ALL.into_iter().find(|&program| is_a_step_of(program)) {
        Some(GrowingProgram::Game) => "iter-steps",
        Some(GrowingProgram::Pixels) => "pixel-steps",
        None => name,
    }
}

/// The text of each page at the top of the site, by its file's name.
fn pages(site: &Path) -> Result<BTreeMap<String, String>> {
    let mut pages = BTreeMap::new();
    for entry in fs::read_dir(site)? {
        let name = entry?.file_name().display().to_string();
        if name.ends_with(".html") {
            pages.insert(name.clone(), fs::read_to_string(site.join(name))?);
        }
    }
    Ok(pages)
}

/// The WebAssembly of each program, by its name.
fn build(course: &Path, names: &BTreeSet<String>) -> Result<BTreeMap<String, Vec<u8>>> {
    // The steps are built from copies, and the inspector has to name the files that were copied.
    let copies = path::absolute(course.join("target").join("steps"))?;
    let (copying, renaming) =
        (cargo::setting("COPY_STEPS_TO", &copies), cargo::renaming(&copies, "examples"));
    let mut arguments = vec!["--locked", &copying, &renaming];
    arguments.extend(names.iter().flat_map(|name| ["--example", name]));

    let mut programs = BTreeMap::new();
    for Artifact { name, executable, .. } in cargo::build_for_the_web(course, &arguments)?.artifacts
    {
        if let Some(executable) = executable {
            programs.insert(name, fs::read(executable)?);
        }
    }
    Ok(programs)
}
