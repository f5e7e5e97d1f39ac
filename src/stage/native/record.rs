//! `--record`: keeps what is played in a file, as a script.

use std::fs::{self, OpenOptions};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use super::heading::{self, MARK};
use super::io;
use crate::stage::{Error, Flag, Session, Setup};

/// A recording that has not reached its file yet. It waits until `--script` has been played to
/// its end, since that may be the very file, and a panic halfway must not cut it short.
pub(super) struct Recorder {
    path: PathBuf,
    heading: String,
    file: Arc<Mutex<Option<fs::File>>>,
}

impl Recorder {
    /// Starts to record `session`. `flags` are the program's own.
    pub fn start(
        path: &Path,
        session: &mut Session,
        flags: &[Flag],
        setup: &Setup,
    ) -> Result<Recorder, Error> {
        if holds_something_else(path) {
            return Err(Error::failed(format!(
                "{} already exists and is not a recording. Choose another name.",
                path.display()
            )));
        }
        let heading = heading::write(flags, setup);
        let recorder = Recorder { path: path.to_owned(), heading, file: Arc::default() };
        let (path, file) = (recorder.path.clone(), Arc::clone(&recorder.file));
        session.record_to(move |line| {
            if let Ok(mut file) = file.lock() {
                append(&mut file, &path, line);
            }
        });
        Ok(recorder)
    }

    /// Writes what has been played so far. From then on each line is written as it happens, so
    /// that the file is a whole script whenever the process ends.
    pub fn save(self, session: &mut Session) -> Result<(), Error> {
        io::overwrite(&self.path, (self.heading + session.recording()).as_bytes())?;
        let opened = OpenOptions::new().append(true).open(&self.path);
        let opened = opened.map_err(|cause| io::cannot_write(&self.path, &cause))?;
        if let Ok(mut file) = self.file.lock() {
            *file = Some(opened);
        }
        Ok(())
    }
}

/// Ends the session's recording, if it has one.
pub(super) fn finish(session: &mut Session) {
    // Asking for the recording writes the wait that it was holding back.
    session.recording();
    if session.played().is_recording_full() {
        io::remark("The recording stopped early, because no script may be longer.");
    }
}

fn holds_something_else(path: &Path) -> bool {
    let has_content = fs::metadata(path).is_ok_and(|old| old.is_file() && old.len() > 0);
    let mut start = [0; MARK.len()];
    let mut read_start = || fs::File::open(path)?.read_exact(&mut start);
    has_content && (read_start().is_err() || start != MARK.as_bytes())
}

/// Adds a line. If the disk is full, the recording ends at its last whole line and play goes on.
fn append(file: &mut Option<fs::File>, path: &Path, line: &str) {
    let Some(open) = file else { return };
    let length = open.metadata().map(|whole| whole.len());
    if let Err(cause) = open.write_all(line.as_bytes()) {
        let _ =
            length.and_then(|length| OpenOptions::new().write(true).open(path)?.set_len(length));
        io::remark(&format!("The recording stops here: cannot write {}: {cause}.", path.display()));
        *file = None;
    }
}
