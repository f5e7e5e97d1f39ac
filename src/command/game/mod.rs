//! The finished game: step 9, grown into something to play for fun.
//!
//! From the inside out: a `Board` holds the cards, a `Round` adds hints, undo and a clock, the
//! `App` follows events, and `view` draws it all.

mod app;
mod board;
mod controls;
mod date;
mod mode;
mod motion;
pub mod options;
pub mod puzzle;
mod round;
mod view;

use std::time::Duration;

use set_by_step::raster::{Canvas, Point, Size};
use set_by_step::set::view::locate;
use set_by_step::stage::{self, Error, Event, Flag, Program, Setup};

use super::words::counted;
pub use app::App;

pub fn play() {
    stage::play::<App>();
}

impl Program for App {
    const TITLE: &str = "Set by Step";
    const SIZE: Size = controls::WINDOW;
    const FLAGS: &[Flag] = options::FLAGS;
    const KEYS: &[(&str, &str)] = controls::KEYS;
    const MORE_HELP: &str = super::COMMANDS;

    fn start(setup: &Setup) -> Result<App, Error> {
        App::new(setup)
    }

    fn update(&mut self, event: Event) {
        self.follow(event);
    }

    fn draw(&self, canvas: &mut Canvas) {
        view::draw(self, canvas);
    }

    fn describe(&self) -> String {
        view::describe(self)
    }

    fn locate(&self, name: &str) -> Option<Point> {
        locate(self.round.board.table(), name).filter(|_| self.cover.is_none())
    }

    // ANCHOR: next_change
    fn next_change(&self) -> Option<Duration> {
        if self.motion.is_moving() {
            Some(Duration::ZERO)
        } else if self.cover.is_some() || self.round.board.is_over() {
            None
        } else {
            Some(self.round.clock.next_change())
        }
    }
    // ANCHOR_END: next_change
}
