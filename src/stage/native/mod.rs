//! The hosts for a desktop: a window, or no display at all, as the command line asks.

mod arguments;
mod drafts;
mod heading;
pub mod io;
pub mod probe;
mod record;
mod window;

use super::inspector::Inspector;
use super::program::Launcher;
use super::{Error, Session};
use arguments::Request;
use record::Recorder;

pub(super) fn run(launcher: Launcher) {
    io::exit_on_error(launch(&launcher));
}

// ANCHOR: launch
fn launch(launcher: &Launcher) -> Result<(), Error> {
    let arguments = match arguments::read(launcher)? {
        Request::Print(text) => return io::print(&text),
        Request::Play(arguments) => arguments,
    };
    if let Some(sentence) = (launcher.unused_flag)(&arguments.setup) {
        io::remark(&format!("warning: {sentence}"));
    }
    if let Some(report) = (launcher.report)(&arguments.setup)? {
        arguments.warn_of_flags_for_play();
        return io::print(&report);
    }

    let mut session = launcher.start.session(&arguments.setup)?;
    if let Some(path) = &arguments.probe {
        let script = arguments.script.map(|script| script.text()).unwrap_or_default();
        return io::write_file(path, "probe", &probe::write(&probe::probe(&mut session, &script)?));
    }
    if arguments.inspect {
        session.record();
    }
    let record = |path| Recorder::start(path, &mut session, launcher.flags, &arguments.setup);
    let recorder = arguments.record.as_deref().map(record).transpose()?;
    if let Some(script) = &arguments.script {
        let play = if arguments.is_replay { Session::replay } else { Session::play };
        play(&mut session, &script.text()).map_err(|error| error.at(&script.name))?;
    }
    if let Some(recorder) = recorder {
        recorder.save(&mut session)?;
    }
    if arguments.inspect {
        Inspector::around(&mut session, launcher.start, &arguments.setup)?;
    }

    if let Some(path) = &arguments.png {
        io::write_file(path, "png", &session.picture(arguments.scale.0).to_png())?;
    }
    if arguments.describe {
        io::print(&session.describe())?;
    }
    if !arguments.wants_window() || session.played().is_closed() {
        record::finish(&mut session);
        return Ok(());
    }
    window::run(launcher.title, session, arguments.scale.0, arguments.setup.today)
}
// ANCHOR_END: launch
