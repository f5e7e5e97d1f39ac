//! Builds for the web the programs that the pages play.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use regex::{Captures, Regex};
use serde::Deserialize;

const TARGET: &str = "wasm32-unknown-unknown";

pub const HOW_TO_GET_THEM: &str =
    "To play them, run this and start again:\n\n    rustup target add wasm32-unknown-unknown\n";

/// Whether this Rust has the standard library for the web.
pub fn can_be_built() -> bool {
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    let answer = rustc.args(["--print", "target-libdir", "--target", TARGET]).output();
    answer.is_ok_and(|answer| Path::new(String::from_utf8_lossy(&answer.stdout).trim()).is_dir())
}

/// Adds to `site` each program that one of its pages names.
pub fn add(course: &Path, site: &Path) -> Result<()> {
    let attribute = Regex::new(r#" data-program="([a-z0-9-]+)""#)?;
    let pages = pages(site)?;
    let named = pages.values().flat_map(|page| attribute.captures_iter(page));
    let programs = build(course, &named.map(|found| found[1].to_owned()).collect())?;

    fs::create_dir(site.join("programs"))?;
    for (name, wasm) in &programs {
        fs::write(site.join(format!("programs/{name}.wasm")), wasm)?;
    }
    // A browser fetches nothing from a disk, so a lesson that is opened there has to hold its own.
    for (name, page) in pages.iter().filter(|(name, _)| name.starts_with("lesson")) {
        let whole = attribute.replace_all(page, |found: &Captures| {
            let wasm = BASE64_STANDARD.encode(&programs[&found[1]]);
            format!(r#"{} data-source="data:application/wasm;base64,{wasm}""#, &found[0])
        });
        fs::write(site.join(name), whole.as_bytes())?;
    }
    Ok(())
}

/// The text of each page at the top of the site, by its file's name.
fn pages(site: &Path) -> Result<BTreeMap<String, String>> {
    let mut pages = BTreeMap::new();
    for entry in fs::read_dir(site)? {
        let name = entry?.file_name().display().to_string();
        if name.ends_with(".html") && name != "print.html" {
            pages.insert(name.clone(), fs::read_to_string(site.join(name))?);
        }
    }
    Ok(pages)
}

/// What cargo says of a program that it has built.
#[derive(Deserialize)]
struct Artifact {
    target: Target,
    executable: PathBuf,
}

#[derive(Deserialize)]
struct Target {
    name: String,
}

/// The WebAssembly of each program, by its name.
fn build(course: &Path, names: &BTreeSet<String>) -> Result<BTreeMap<String, Vec<u8>>> {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["build", "--locked", "--profile", "web", "--target", TARGET]);
    cargo.arg("--message-format=json-render-diagnostics").current_dir(course);
    for name in names {
        cargo.args(["--example", name]);
    }
    let output = cargo.stderr(Stdio::inherit()).output().context("cannot start cargo")?;
    ensure!(output.status.success(), "the games could not be built. Cargo has said why.");

    let mut programs = BTreeMap::new();
    for line in String::from_utf8_lossy(&output.stdout).lines() {
        if let Ok(Artifact { target, executable }) = serde_json::from_str(line) {
            programs.insert(target.name, fs::read(executable)?);
        }
    }
    Ok(programs)
}
