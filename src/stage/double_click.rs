//! Keeps the second half of a double click from landing on something new.

use std::time::Duration;

use super::Event;
use crate::raster::Point;

/// Two clicks are a double click if they are closer than this in time, and in distance.
const INTERVAL: Duration = Duration::from_millis(400);
const REACH: f32 = 20.0;

/// Watches for the second half of a double click.
///
/// When a click closes a menu or takes a card, something else comes to lie under the pointer, and
/// a second click was not meant for it. Clicks with no time at all between them come from a
/// script, which means every one.
///
/// ```
/// use std::time::Duration;
/// use set_by_step::raster::point;
/// use set_by_step::stage::{DoubleClick, Event};
///
/// let (mut double_click, click) = (DoubleClick::default(), Event::Click(point(50.0, 50.0)));
/// double_click.expect_after(click);
/// double_click.swallows(Event::Tick(Duration::from_millis(120)));
/// assert!(double_click.swallows(click));
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct DoubleClick {
    first_click: Option<Point>,
    time_since: Duration,
}

impl DoubleClick {
    /// Takes note that `event`, if it is a click, has changed what lies under the pointer.
    pub fn expect_after(&mut self, event: Event) {
        if let Event::Click(at) = event {
            *self = DoubleClick { first_click: Some(at), time_since: Duration::ZERO };
        }
    }

    /// Whether the program should ignore `event`. Hand it every event, for it counts the ticks.
    pub fn swallows(&mut self, event: Event) -> bool {
        match event {
            Event::Click(at) if self.is_second_click(at) => return true,
            Event::Click(_) | Event::Key(_) => self.first_click = None,
            Event::Tick(time) => self.time_since = self.time_since.saturating_add(time),
            Event::Hover(_) | Event::KeyUp(_) | Event::MouseUp(_) => {}
        }
        false
    }

    fn is_second_click(&self, at: Point) -> bool {
        let is_near = self.first_click.is_some_and(|first| (at - first).length() < REACH);
        is_near && !self.time_since.is_zero() && self.time_since < INTERVAL
    }
}
