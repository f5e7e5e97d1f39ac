//! The command line of `cargo book`.

use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches, Command, Error, value_parser};

use crate::serving::{self, USUAL_PORT};
use crate::workbench::{self, RoomOptions};

const ABOUT: &str = "\
Build the book of Set by Step, serve it on this machine, and open it.
With no workbench, it is rebuilt on a change.";

/// What the command line asks for.
pub enum Request {
    Serve(serving::Options),
    /// Write the static site to this folder.
    Write(PathBuf),
    Examples,
    /// mdBook's own command calls us, as `book.toml` tells it to.
    Preprocess,
    /// mdBook asks whether we can serve some renderer. We can serve any.
    Supports,
}

impl Request {
    /// An error is a mistake in the command line, or the help that it asked for.
    pub fn read() -> Result<Request, Error> {
        let matches = command().try_get_matches()?;
        if let Some(mut question) = matches.get_many::<String>("preprocess") {
            return Ok(question.next().map_or(Request::Preprocess, |_| Request::Supports));
        }
        let job = match matches.get_one("out").cloned() {
            Some(folder) => Request::Write(folder),
            None if matches.get_flag("examples") => Request::Examples,
            None => return serving_options(&matches).map(Request::Serve),
        };
        let others = [serving_flags(), room_flags()].concat();
        refuse_any(&matches, &others, "is for serving, so give it a run of its own")?;
        Ok(job)
    }
}

fn command() -> Command {
    Command::new("cargo book")
        .bin_name("cargo book")
        .about(ABOUT)
        .args(serving_flags())
        .next_help_heading("With --room")
        .args(room_flags())
        .next_help_heading("Instead of serving")
        .args([
            path("out", "DIR", "Write the book as static files, for any web server"),
            switch("examples", "Write the steps in examples from book/program and book/pixels")
                .conflicts_with("out"),
            Arg::new("preprocess").long("preprocess").num_args(0..).hide(true),
        ])
        .args_override_self(true)
}

fn serving_flags() -> Vec<Arg> {
    vec![
        flag("port", "N", "The port: usually 3000, or any free one if that is taken")
            .value_parser(port),
        switch("no-open", "Only print the address"),
        path("site", "DIR", "Serve what --out wrote there, and build nothing"),
        path("project", "DIR", "Add a workbench on your project, which is made if need be"),
        path("room", "DIR", "Add a workbench for each student. It needs Linux and bubblewrap")
            .conflicts_with("project"),
    ]
}

fn room_flags() -> Vec<Arg> {
    vec![
        path("roster", "FILE", "The students. A new room needs it"),
        flag("listen", "ADDRESS", "Let other machines in, as in 0.0.0.0:3000")
            .value_parser(address),
        flag("only", "LIST", "The week's tasks, as in step4,game4").action(ArgAction::Append),
        flag(
            "due",
            "TIME",
            "The week's deadline by this machine's clock, as in \"2027-01-15 16:00\"",
        )
        // The day and the time are two words, if the quotes are left out.
        .num_args(1..=2),
        path("exercises", "DIR", "The folder of your own exercises"),
    ]
}

fn serving_options(matches: &ArgMatches) -> Result<serving::Options, Error> {
    let path = |name: &str| matches.get_one::<PathBuf>(name).cloned();
    let joined = |name: &str, between: &str| {
        Some(matches.get_many::<String>(name)?.cloned().collect::<Vec<_>>().join(between))
    };
    let workbench = match path("room") {
        Some(folder) => Some(workbench::Options::Room(RoomOptions {
            folder,
            roster: path("roster"),
            listen: matches.get_one("listen").copied(),
            only: joined("only", ","),
            due: joined("due", " "),
            exercises: path("exercises"),
        })),
        None => {
            refuse_any(matches, &room_flags(), "is for a room, so it needs --room DIR")?;
            path("project").map(workbench::Options::Project)
        }
    };
    Ok(serving::Options {
        port: matches.get_one("port").copied(),
        stays_closed: matches.get_flag("no-open"),
        site: path("site"),
        workbench,
    })
}

/// clap's own words for a conflict would not name the cure.
fn refuse_any(matches: &ArgMatches, flags: &[Arg], why: &str) -> Result<(), Error> {
    let is_given = |name: &&str| matches.value_source(name) == Some(ValueSource::CommandLine);
    match flags.iter().map(|flag| flag.get_id().as_str()).find(is_given) {
        Some(name) => Err(Error::raw(ErrorKind::ArgumentConflict, format!("--{name} {why}.\n"))),
        None => Ok(()),
    }
}

fn flag(name: &'static str, value: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).value_name(value).help(help)
}

fn path(name: &'static str, value: &'static str, help: &'static str) -> Arg {
    flag(name, value, help).value_parser(value_parser!(PathBuf))
}

fn switch(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).action(ArgAction::SetTrue).help(help)
}

fn port(text: &str) -> Result<u16, &'static str> {
    text.parse().map_err(|_| "expected a number up to 65535.")
}

fn address(text: &str) -> Result<SocketAddr, &'static str> {
    let without_a_port = |_| text.parse::<IpAddr>().map(|ip| SocketAddr::new(ip, USUAL_PORT));
    let address = text.parse().or_else(without_a_port);
    address.map_err(|_| "expected an address such as 192.168.1.20:3000.")
}
