//! The hosts for a desktop: a window, or no display at all, as the command line asks.

mod arguments;
mod input;
pub mod io;
mod performer;
mod window;

use super::Error;
use super::program::Playbill;
use arguments::Arguments;

pub(super) fn run(playbill: Playbill) {
    io::exit_on_error(perform(&playbill));
}

// ANCHOR: perform
fn perform(playbill: &Playbill) -> Result<(), Error> {
    let Some(arguments) = Arguments::read(playbill)? else {
        return io::print(&arguments::help(playbill));
    };
    if let Some(report) = (playbill.report)(&arguments.setup)? {
        return io::print(&report);
    }

    let mut session = (playbill.start)(&arguments.setup)?;
    if let Some(script) = &arguments.script {
        session.play(&script.text()).map_err(|error| error.at(&script.name))?;
    }

    if let Some(path) = &arguments.png {
        io::write_file(path, "png", &session.picture(arguments.scale.0).to_png())?;
    }
    if arguments.describe {
        io::print(&session.describe())?;
    }
    if arguments.png.is_some() || arguments.describe || session.is_closed() {
        return Ok(());
    }
    window::run(playbill.title, session, arguments.scale.0)
}
// ANCHOR_END: perform
