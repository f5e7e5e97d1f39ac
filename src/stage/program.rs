//! The interface between a program and its host.

use std::time::Duration;

use super::running::{LACKS_LOCATE, Still};
use super::{Button, Day, Device, Error, Escape, Event, Flag, Session, Setup, Speech};
use crate::raster::{Canvas, Point, Size};

// ANCHOR: program
/// A program with a state: events go in, and a picture comes out.
pub trait Program: Sized + Send + 'static {
    /// The window's title.
    const TITLE: &str;
    /// The picture's size, in the units that the program draws in.
    const SIZE: Size;

    /// Makes the first state.
    fn start(setup: &Setup) -> Result<Self, Error>;

    /// Changes the state to follow one event.
    fn update(&mut self, event: Event);

    /// Draws the whole picture from the state.
    fn draw(&self, canvas: &mut Canvas);

    /// Gives the state as `name: value` lines, for tests and screen readers.
    fn describe(&self) -> String;
    // ANCHOR_END: program

    /// The program's own command-line flags.
    const FLAGS: &[Flag] = &[];
    /// For `--help`: each key, and what it does.
    const KEYS: &[(&str, &str)] = &[];
    /// For `--help`: the buttons, whose keys it lists too.
    const BUTTONS: &[Button] = &[];
    /// For `--help`: anything else that it should end with.
    const MORE_HELP: &str = "";
    /// The size of a second layout, for a phone that is held upright.
    const UPRIGHT_SIZE: Option<Size> = None;

    /// The middle of the card with this label or code, for a script's `pick` to click on.
    fn locate(&self, _name: &str) -> Option<Point> {
        LACKS_LOCATE.set(true);
        None
    }

    /// How soon the picture will change by itself: zero while something moves, `None` at rest.
    ///
    /// If time changes a picture that was said to be at rest, the host takes `None` for zero from
    /// then on.
    fn next_change(&self) -> Option<Duration> {
        None
    }

    /// Text to print instead of playing, if a flag has asked for some.
    fn report(_setup: &Setup) -> Result<Option<String>, Error> {
        Ok(None)
    }

    /// A sentence for standard error, if a flag was given that the others leave no use for.
    fn unused_flag(_setup: &Setup) -> Option<&'static str> {
        None
    }

    /// Takes note of what the program is played on. That can change in the middle of a game.
    fn adapt_to(&mut self, _device: Device) {}

    /// Closes a menu or a help sheet, if one is open. Otherwise Esc closes the window.
    fn on_escape(&mut self) -> Escape {
        Escape::Unused
    }

    /// Takes note that midnight has passed.
    fn on_new_day(&mut self, _today: Day) {}

    /// What a screen reader should hear. Without this, a page makes do with `describe`.
    fn speech(&self) -> Option<Speech> {
        None
    }

    /// The latest revision of its rules.
    #[doc(hidden)]
    const RULES: Rules = Rules::FIRST;

    /// Answers events as it did in that revision, from now on.
    #[doc(hidden)]
    fn play_by(&mut self, _rules: Rules) {}
}

/// A revision of a program's answers to events. A recording names the one that it was played by, so
/// that a control can be mended without turning old recordings into other games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rules(pub u32);

impl Rules {
    /// The revision of a recording that names none.
    pub const FIRST: Rules = Rules(1);
}

/// How to start a program, as often as need be.
#[derive(Clone, Copy)]
pub(super) enum Start {
    Program(fn(&Setup) -> Result<Session, Error>),
    Still(Still),
}

impl Start {
    pub fn session(self, setup: &Setup) -> Result<Session, Error> {
        match self {
            Start::Program(start) => start(setup),
            Start::Still(still) => Ok(Session::new(Box::new(still), still.size)),
        }
    }

    pub fn takes_input(self) -> bool {
        matches!(self, Start::Program(_))
    }
}

/// What a host knows of a program before starting it.
#[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "a page has no command line"))]
pub(super) struct Launcher {
    pub title: &'static str,
    pub keys: &'static [(&'static str, &'static str)],
    pub buttons: &'static [Button],
    pub more_help: &'static str,
    pub flags: &'static [Flag],
    pub report: fn(&Setup) -> Result<Option<String>, Error>,
    pub unused_flag: fn(&Setup) -> Option<&'static str>,
    pub start: Start,
}

impl Launcher {
    pub fn of<P: Program>() -> Launcher {
        Launcher {
            title: P::TITLE,
            keys: P::KEYS,
            buttons: P::BUTTONS,
            more_help: P::MORE_HELP,
            flags: P::FLAGS,
            report: P::report,
            unused_flag: P::unused_flag,
            start: Start::Program(Session::start::<P>),
        }
    }

    pub fn still(still: Still) -> Launcher {
        Launcher {
            title: still.title,
            keys: &[],
            buttons: &[],
            more_help: "",
            flags: &[],
            report: |_| Ok(None),
            unused_flag: |_| None,
            start: Start::Still(still),
        }
    }
}
