//! The command line of `cargo book`.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use lexopt::Arg::{Long, Short};
use lexopt::{Parser, ValueExt};

use crate::{serving, workbench};

pub const HELP: &str = "\
Build the book of Set by Step, serve it on this machine, and open it.

  cargo book              Read the book, and play its games. It is rebuilt on a change
    --port N              The port: usually 3000, or any free one if that is taken
    --no-open             Only print the address
    --site DIR            Serve what --out wrote there, and build nothing
  cargo book --project DIR
                          The same, with a workbench on your project, which it makes if need be
  cargo book --room DIR --roster FILE
                          A workbench for each student of a class. It needs Linux and bubblewrap
    --listen ADDRESS      Let other machines in, as in 0.0.0.0:3000
    --only LIST           The tasks to set, as in step4,game4
    --exercises DIR       The folder of your own exercises
  cargo book --out DIR    Write the book as static files, for any web server
  cargo book --examples   Write examples/iter1 to iter9 from book/program
";

/// What the command line asks for.
pub enum Request {
    Help,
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
    /// An error is a mistake in the command line.
    pub fn read(mut parser: Parser) -> Result<Request> {
        let (mut jobs, mut options) = (Vec::new(), serving::Options::default());
        let mut flags = workbench::Flags::default();
        let mut flag_for_serving = None;
        while let Some(argument) = parser.next()? {
            match argument {
                Long("help") | Short('h') => return Ok(Request::Help),
                Long("out") => jobs.push(Request::Write(parser.value()?.into())),
                Long("examples") => jobs.push(Request::Examples),
                Long("preprocess") => {
                    let is_a_question = parser.next()?.is_some();
                    return Ok(if is_a_question { Request::Supports } else { Request::Preprocess });
                }
                Long(name) => {
                    let name = name.to_owned();
                    match name.as_str() {
                        "port" => options.port = Some(port(&mut parser)?),
                        "no-open" => options.stays_closed = true,
                        "site" => options.site = Some(parser.value()?.into()),
                        _ if flags.read(&name, &mut parser)? => {}
                        _ => bail!("there is no flag --{name}. `cargo book --help` lists them."),
                    }
                    flag_for_serving = Some(name);
                }
                other => bail!("{}. `cargo book --help` lists the flags.", other.unexpected()),
            }
        }
        match (jobs.pop(), flag_for_serving) {
            (None, _) => {
                options.workbench = flags.options()?;
                Ok(Request::Serve(options))
            }
            (Some(_), _) if !jobs.is_empty() => bail!("give only one of --out and --examples."),
            (Some(_), Some(flag)) => bail!("--{flag} is for serving, so give it a run of its own."),
            (Some(job), None) => Ok(job),
        }
    }
}

fn port(parser: &mut Parser) -> Result<u16> {
    let value = parser.value()?;
    let port = value.parse().ok();
    port.with_context(|| format!("--port cannot be {value:?}: expected a number up to 65535."))
}
