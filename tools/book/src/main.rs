//! `cargo book`: builds the book, and serves it.
//!
//! The [`preprocessor`] fills in what the pages ask for, [`site`] adds the games to what mdBook
//! makes of them, and [`serving`] shows the result, with or without the [`workbench`].

mod arguments;
mod browser;
mod directives;
mod editor;
mod exercises;
mod listings;
mod pages;
mod preprocessor;
mod program;
mod questions;
mod serving;
mod site;
mod sources;
mod workbench;

use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;

use arguments::Request;

fn main() -> ExitCode {
    let request = Request::read().unwrap_or_else(|usage| usage.exit());
    let Err(failure) = run(request) else { return ExitCode::SUCCESS };
    eprintln!("error: {failure:#}");
    ExitCode::FAILURE
}

fn run(request: Request) -> Result<()> {
    // mdBook tells of a missing file or an unclosed tag only in its log.
    let log = tracing_subscriber::fmt().with_writer(std::io::stderr).without_time();
    log.with_max_level(tracing_subscriber::filter::LevelFilter::WARN).with_target(false).init();

    match request {
        Request::Serve(options) => serving::serve(course(), options),
        Request::Write(folder) => site::write(course(), &folder),
        Request::Examples => program::write_examples(course()),
        Request::Preprocess => preprocessor::answer_mdbook(),
        Request::Supports => Ok(()),
    }
}

/// The top of the repository.
fn course() -> &'static Path {
    let tool = Path::new(env!("CARGO_MANIFEST_DIR"));
    tool.ancestors().nth(2).expect("this package is tools/book")
}
