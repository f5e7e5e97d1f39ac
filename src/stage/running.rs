//! Programs of any type behind one trait object, so that a host is compiled only once.

use std::any::Any;
use std::cell::Cell;
use std::time::Duration;

use super::{Day, Device, Escape, Event, Program, Rules, Speech};
use crate::raster::{Canvas, Point, Size};

thread_local! {
    /// Rust cannot be asked whether a type overrides a method, so the default leaves this mark.
    pub(super) static LACKS_LOCATE: Cell<bool> = const { Cell::new(false) };
}

/// Why a script's `pick` found nothing to click on.
pub(super) enum NotLocated {
    NoSuchCard,
    NoLocateMethod,
}

/// A [`Program`] that has started, in a form that lets one host run programs of any type.
pub(super) trait Running: Any + Send {
    fn update(&mut self, _event: Event) {}
    fn draw(&self, canvas: &mut Canvas);
    fn describe(&self) -> String;
    fn locate(&self, _name: &str) -> Result<Point, NotLocated> {
        Err(NotLocated::NoLocateMethod)
    }
    fn next_change(&self) -> Option<Duration> {
        None
    }
    fn upright_size(&self) -> Option<Size> {
        None
    }
    fn adapt_to(&mut self, _device: Device) {}
    fn on_escape(&mut self) -> Escape {
        Escape::Unused
    }
    fn on_new_day(&mut self, _today: Day) {}
    fn speech(&self) -> Option<Speech> {
        None
    }
    fn play_by(&mut self, _rules: Rules) {}
}

impl<P: Program> Running for P {
    fn update(&mut self, event: Event) {
        Program::update(self, event);
    }
    fn draw(&self, canvas: &mut Canvas) {
        Program::draw(self, canvas);
    }
    fn describe(&self) -> String {
        Program::describe(self)
    }
    fn locate(&self, name: &str) -> Result<Point, NotLocated> {
        LACKS_LOCATE.set(false);
        match Program::locate(self, name) {
            Some(middle) => Ok(middle),
            None if LACKS_LOCATE.get() => Err(NotLocated::NoLocateMethod),
            None => Err(NotLocated::NoSuchCard),
        }
    }
    fn next_change(&self) -> Option<Duration> {
        Program::next_change(self)
    }
    fn upright_size(&self) -> Option<Size> {
        P::UPRIGHT_SIZE
    }
    fn adapt_to(&mut self, device: Device) {
        Program::adapt_to(self, device);
    }
    fn on_escape(&mut self) -> Escape {
        Program::on_escape(self)
    }
    fn on_new_day(&mut self, today: Day) {
        Program::on_new_day(self, today);
    }
    fn speech(&self) -> Option<Speech> {
        Program::speech(self)
    }
    fn play_by(&mut self, rules: Rules) {
        Program::play_by(self, rules);
    }
}

/// A program that only draws.
#[derive(Clone, Copy)]
pub(super) struct Still {
    pub title: &'static str,
    pub size: Size,
    pub draw: fn(&mut Canvas),
    pub describe: Option<fn() -> String>,
}

impl Running for Still {
    fn draw(&self, canvas: &mut Canvas) {
        (self.draw)(canvas);
    }
    fn describe(&self) -> String {
        self.describe.map_or_else(|| format!("picture: {}\n", self.title), |describe| describe())
    }
}
