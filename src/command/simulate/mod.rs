//! `set-by-step simulate`.

use lexopt::Parser;
use set_by_step::stage::Error;

pub fn run(_arguments: Parser) -> Result<(), Error> {
    Err(Error::failed("this command is not built yet."))
}
