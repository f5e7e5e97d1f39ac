//! `set-by-step share`: builds a project's game for the web, and writes it as one page.

use std::fs;
use std::path::{Path, PathBuf};

use clap::{ArgMatches, Command};
use set_by_step::stage::{Error, io};

use super::{page, wasm};
use crate::command_line::{path_flag, required, value};
use set_by_step_class::cargo;
use set_by_step_class::files::cannot_read;

pub fn command() -> Command {
    Command::new("share")
        .about("Make one web page of your game")
        .args([
            path_flag("html", "FILE", "Where to write the page, as in --html game.html")
                .required(true),
            path_flag("dir", "DIR", "The project, from `new` or `class new`, if you are not in it"),
        ])
        .after_help(
            "The page plays from a disk or from any host, and needs no other file.\n\
             Rust has to be able to build for the web: rustup target add wasm32-unknown-unknown",
        )
}

pub fn run(arguments: &ArgMatches) -> Result<(), Error> {
    let html: PathBuf = required(arguments, "html");
    let folder: PathBuf = value(arguments, "dir").unwrap_or(".".into());

    let project = find_project(&folder)?;
    let program = build(&project)?;
    if !wasm::exports(&program, "stage_about") {
        return Err(Error::failed(
            "this program is not on the stage, so a page cannot play it. \
             Its `main` has to call `stage::play` or `stage::show`.",
        ));
    }
    let page = page::holding(&program);
    io::write_file(&html, "html", page.as_bytes())?;
    let (name, size) = (html.display(), page.len().div_ceil(1000));
    io::print(&format!("Wrote {name} ({size} KB). Open it in a browser, or put it on any host.\n"))
}

/// The top folder of the project that `folder` is in, if that has a game.
fn find_project(folder: &Path) -> Result<PathBuf, Error> {
    let start = std::path::absolute(folder).ok().filter(|start| start.is_dir());
    let start = start.ok_or_else(|| {
        Error::failed(format!("there is no folder {}. Check the path.", folder.display()))
    })?;
    // A student's `exercises` and `library` have manifests of their own, and no program.
    let has = |folder: &Path, file: &str| folder.join(file).is_file();
    let is_top = |folder: &&Path| {
        has(folder, "class.toml") || (has(folder, "Cargo.toml") && has(folder, "src/main.rs"))
    };
    match start.ancestors().find(is_top) {
        Some(project) if has(project, "src/main.rs") => Ok(project.to_owned()),
        Some(project) => Err(Error::failed(format!(
            "{} has exercises, but no game in src/main.rs. `set-by-step class update` adds one.",
            project.display()
        ))),
        None => Err(Error::failed(format!(
            "{} is not in a game's project. Name one with --dir, or start one with `set-by-step new`.",
            start.display()
        ))),
    }
}

/// The game's WebAssembly.
fn build(project: &Path) -> Result<Vec<u8>, Error> {
    let build = cargo::build_for_the_web(project, &["--bins"])?;
    let built = build.program("src/main.rs");
    let path = built.ok_or(Error::failed("cargo built no program from src/main.rs."))?;
    fs::read(path).map_err(cannot_read(path))
}
