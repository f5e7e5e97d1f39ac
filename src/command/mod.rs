//! Chooses the subcommand. Each one reads the rest of the command line itself.

mod solve;

use lexopt::Parser;
use set_by_step::stage::Error;

pub fn run() -> Result<(), Error> {
    let mut arguments = Parser::from_env();
    let name = arguments.value()?;
    match name.to_string_lossy().as_ref() {
        "solve" => solve::run(arguments),
        _ => Err(Error::usage(format!("{name:?} is not a command. --help lists the commands."))),
    }
}
