//! The finished game: step 9, grown into something to play for fun.
//!
//! From the inside out: a `Board` holds the cards, a `Round` adds hints, calls, undo and a clock,
//! the `Dealer` chooses the next round, the `App` follows events, and `view` shows it all.

mod app;
mod board;
mod controls;
pub mod date;
mod dealer;
mod layout;
mod mode;
mod motion;
pub mod options;
mod players;
pub mod puzzle;
mod round;
pub mod simulation;
#[cfg(test)]
mod tests;
mod view;
pub mod words;

use std::time::Duration;

use set_by_step::raster::{Canvas, Point, Size};
use set_by_step::set::view::label;
use set_by_step::stage::{
    self, Day, Device, Error, Escape, Event, Flag, Program, Rules, Setup, Speech,
};

use app::App;
use controls::Screen;
use mode::Mode;

/// Plays the game, as the command line or the page asks. Its `--help` ends with `more_help`.
pub fn play(more_help: &'static str) {
    stage::play_with_help::<App>(more_help);
}

impl Program for App {
    const TITLE: &str = "Set by Step";
    const SIZE: Size = layout::WIDE_SIZE;
    const UPRIGHT_SIZE: Option<Size> = Some(layout::UPRIGHT_SIZE);
    const FLAGS: &[Flag] = options::FLAGS;
    const KEYS: &[(&str, &str)] = controls::KEYS;
    /// By the first, a puzzle ignored a quick click on the last card of a set, and a phone's end
    /// screen had its Undo where the table has Hint.
    const RULES: Rules = Rules(2);

    fn start(setup: &Setup) -> Result<App, Error> {
        App::new(setup)
    }

    fn update(&mut self, event: Event) {
        self.follow(event);
    }

    fn adapt_to(&mut self, device: Device) {
        self.set_device(device);
    }

    fn play_by(&mut self, rules: Rules) {
        self.rules = rules;
    }

    fn on_escape(&mut self) -> Escape {
        self.close_cover()
    }

    fn on_new_day(&mut self, today: Day) {
        self.set_today(today);
    }

    fn draw(&self, canvas: &mut Canvas) {
        view::draw(self, canvas);
    }

    fn unused_flag(setup: &Setup) -> Option<&'static str> {
        Mode::chosen(setup).ok()?.unused_flag(setup)
    }

    fn describe(&self) -> String {
        view::describe(self)
    }

    fn speech(&self) -> Option<Speech> {
        Some(view::speak(self))
    }

    fn locate(&self, name: &str) -> Option<Point> {
        let board = &self.round.board;
        let is_named = |&place: &usize| {
            let names = board.table()[place].map(|card| [label(place).into(), card.to_string()]);
            names.iter().flatten().any(|known| known.eq_ignore_ascii_case(name))
        };
        let place = (0..board.table().len()).find(is_named).filter(|_| self.cover.is_none())?;
        Some(self.layout().place(board, place).centre())
    }

    // ANCHOR: next_change
    fn next_change(&self) -> Option<Duration> {
        if self.motion.is_moving() {
            Some(Duration::ZERO)
        } else if self.screen() != Screen::Table {
            None
        } else if self.round.call.is_some() {
            // The caller's time runs down as a bar.
            Some(Duration::ZERO)
        } else {
            Some(self.round.clock.next_change())
        }
    }
    // ANCHOR_END: next_change
}
