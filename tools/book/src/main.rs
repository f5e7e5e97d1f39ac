//! `cargo book`: builds the book, and serves it.
//!
//! The [`preprocessor`] fills in what the pages ask for, [`site`] adds the games to what mdBook
//! makes of them, and [`serving`] shows the result, with or without the [`workbench`].

mod arguments;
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
use set_by_step::stage::io;

use arguments::Request;

fn main() -> ExitCode {
    let (status, error) = match Request::read(lexopt::Parser::from_env()) {
        Err(mistake) => (2, mistake),
        Ok(request) => match run(request) {
            Err(failure) => (1, failure),
            Ok(()) => return ExitCode::SUCCESS,
        },
    };
    eprintln!("error: {error:#}");
    ExitCode::from(status)
}

fn run(request: Request) -> Result<()> {
    // mdBook tells of a missing file or an unclosed tag only in its log.
    let log = tracing_subscriber::fmt().with_writer(std::io::stderr).without_time();
    log.with_max_level(tracing_subscriber::filter::LevelFilter::WARN).with_target(false).init();

    match request {
        Request::Help => Ok(io::print(arguments::HELP)?),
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
