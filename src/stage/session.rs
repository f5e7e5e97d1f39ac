//! A running program. Every host drives one, and so can a test.

use std::time::Duration;

use super::program::Running;
use super::script::{self, Action};
use super::{Error, Event, Program, Setup, quoted};
use crate::raster::{Canvas, Size};

/// A program that has started, with no window: send it events, and look at the result.
pub struct Session {
    program: Box<dyn Running>,
    size: Size,
    closed: bool,
}

impl Session {
    /// Starts the program `P`.
    pub fn start<P: Program>(setup: &Setup) -> Result<Session, Error> {
        Ok(Session::new(Box::new(P::start(setup)?), P::SIZE))
    }

    pub(super) fn new(program: Box<dyn Running>, size: Size) -> Session {
        Session { program, size, closed: false }
    }

    /// Hands the program one event.
    pub fn send(&mut self, event: Event) {
        self.program.update(event);
    }

    // ANCHOR: play
    /// Plays a script. If any line cannot be read, none is played.
    pub fn play(&mut self, script: &str) -> Result<(), Error> {
        for (line, action) in script::read(script)? {
            match action {
                Action::Send(event) => self.send(event),
                Action::Pick(name) => self.pick(name).map_err(|error| error.at(line))?,
                Action::Close => {
                    self.closed = true;
                    break;
                }
            }
        }
        Ok(())
    }

    fn pick(&mut self, name: &str) -> Result<(), Error> {
        let middle = self.program.locate(name).ok_or_else(|| {
            let name = quoted(name);
            Error::failed(format!("there is no card {name} to pick. --describe lists the table."))
        })?;
        self.send(Event::Click(middle));
        Ok(())
    }
    // ANCHOR_END: play

    /// The size of the program's picture, in its own units.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Draws the program on a canvas of the caller's.
    pub fn draw(&self, canvas: &mut Canvas) {
        self.program.draw(canvas);
    }

    /// Draws the program on a new canvas, `scale` times its own size.
    pub fn picture(&self, scale: f32) -> Canvas {
        let mut canvas = Canvas::new(self.size, scale);
        self.draw(&mut canvas);
        canvas
    }

    /// The program's state as `name: value` lines.
    pub fn describe(&self) -> String {
        self.program.describe()
    }

    /// How soon the picture will change by itself, if it will.
    pub fn next_change(&self) -> Option<Duration> {
        self.program.next_change()
    }

    /// Whether a script has pressed Esc.
    #[cfg(not(target_arch = "wasm32"))]
    pub(super) fn is_closed(&self) -> bool {
        self.closed
    }
}
