//! A session that a person is playing. The window and the page both make their events here.

use std::time::Duration;

use super::script::LONGEST_WAIT;
use super::{Event, Key, Session};
use crate::raster::{Canvas, Point, point};

/// While something moves, time passes in steps of this length: about 60 a second.
pub(super) const FRAME: Duration = Duration::from_millis(16);
/// More time than this is a pause, and comes as one tick. Steps could never catch up with it.
const LONGEST_FRAME: Duration = Duration::from_millis(250);
/// Once its recording is half full, a program at rest hears of the mouse only this often.
const SLOW_FRAME: Duration = Duration::from_millis(200);

/// A host's number for a key of the keyboard. What the key types may change while it is down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct KeyId(pub u32);

pub(super) struct Live {
    pub session: Session,
    pub canvas: Canvas,
    /// Time that has passed, and that the program has yet to hear of.
    unsent_time: Duration,
    unsent_hover: Option<Point>,
    /// Whether there has been a tick since the last click or key. Only a script has none.
    has_ticked: bool,
    time_since_press: Duration,
    /// Whether `next_change` gave `None` when the picture was last drawn.
    was_at_rest: bool,
    /// Whether time alone has been seen to change a picture that was said to be at rest.
    moves_unannounced: bool,
    held_keys: Vec<(KeyId, Key)>,
    pointer: Point,
    is_mouse_down: bool,
}

impl Live {
    pub fn new(session: Session) -> Live {
        Live {
            canvas: Canvas::new(session.size(), 1.0),
            session,
            unsent_time: Duration::ZERO,
            unsent_hover: None,
            has_ticked: false,
            time_since_press: Duration::ZERO,
            was_at_rest: false,
            moves_unannounced: false,
            held_keys: Vec::new(),
            pointer: Point::default(),
            is_mouse_down: false,
        }
    }

    /// Gives the canvas a new size, in pixels.
    pub fn resize(&mut self, width: usize, height: usize) {
        self.canvas = Canvas::fitted(self.session.size(), width, height);
        self.was_at_rest = false;
    }

    pub fn pass_time(&mut self, time: Duration) {
        self.unsent_time = (self.unsent_time + time).min(LONGEST_WAIT);
        self.time_since_press += time;
        if self.is_moving() && self.unsent_time <= LONGEST_FRAME {
            while self.unsent_time >= FRAME {
                self.tick(FRAME);
            }
        } else if !self.is_saving_room() || self.unsent_time >= SLOW_FRAME {
            self.catch_up();
        }
    }

    /// How soon the host should let time pass and draw again, if nothing else happens.
    pub fn next_change(&self) -> Option<Duration> {
        if self.is_moving() {
            return Some(Duration::ZERO);
        }
        if self.unsent_hover.is_some() {
            return Some(SLOW_FRAME.saturating_sub(self.unsent_time));
        }
        // The author may have forgotten `next_change`, so we look, after longer and longer waits.
        let next_look = || self.session.takes_input().then(|| self.time_since_press.max(FRAME));
        self.session.next_change().or_else(next_look)
    }

    pub fn draw(&mut self) {
        let is_only_later = !self.session.take_input_mark();
        let is_watched = is_only_later && self.was_at_rest && !self.moves_unannounced;
        let before = is_watched.then(|| self.canvas.pixels().to_vec());
        self.session.draw(&mut self.canvas);
        self.moves_unannounced |= before.is_some_and(|before| before != self.canvas.pixels());
        self.was_at_rest = self.session.next_change().is_none();
    }

    pub fn hover(&mut self, pixel: Point) {
        self.pointer = self.canvas.to_units(pixel);
        // Whole units keep a recording short.
        self.unsent_hover = Some(point(self.pointer.x.floor(), self.pointer.y.floor()));
        if !self.is_saving_room() {
            self.send_hover();
        }
    }

    pub fn click(&mut self, pixel: Point) {
        self.mouse_up();
        (self.pointer, self.is_mouse_down) = (self.canvas.to_units(pixel), true);
        self.press(Event::Click(self.pointer));
    }

    pub fn mouse_up(&mut self) {
        if std::mem::take(&mut self.is_mouse_down) {
            self.release(Event::MouseUp(self.pointer));
        }
    }

    pub fn key_down(&mut self, id: KeyId, key: Key) {
        if !self.held_keys.contains(&(id, key)) {
            self.held_keys.push((id, key));
        }
        self.press(Event::Key(key));
    }

    pub fn key_up(&mut self, id: KeyId) {
        while let Some(place) = self.held_keys.iter().position(|&(held, _)| held == id) {
            let (_, key) = self.held_keys.remove(place);
            // The number pad has a second left arrow, and that one may still be down.
            if self.held_keys.iter().all(|&(_, other)| other != key) {
                self.release(Event::KeyUp(key));
            }
        }
    }

    /// Lets go of all that is held. A host that has lost the focus would never hear of it.
    pub fn release_all(&mut self) {
        while let Some(&(id, _)) = self.held_keys.first() {
            self.key_up(id);
        }
        self.mouse_up();
    }

    fn press(&mut self, event: Event) {
        if !self.is_moving() {
            self.catch_up();
        }
        if !self.has_ticked {
            self.tick(self.unsent_time);
        }
        (self.has_ticked, self.time_since_press) = (false, Duration::ZERO);
        self.session.send(event);
    }

    fn release(&mut self, event: Event) {
        self.send_hover();
        self.time_since_press = Duration::ZERO;
        self.session.send(event);
    }

    fn catch_up(&mut self) {
        if !self.unsent_time.is_zero() {
            self.tick(self.unsent_time);
        }
        self.send_hover();
    }

    fn tick(&mut self, time: Duration) {
        (self.unsent_time, self.has_ticked) = (self.unsent_time - time, true);
        self.session.send(Event::Tick(time));
    }

    fn send_hover(&mut self) {
        if let Some(at) = self.unsent_hover.take() {
            self.session.send(Event::Hover(at));
        }
    }

    fn is_moving(&self) -> bool {
        self.session.next_change().map_or(self.moves_unannounced, |time| time <= FRAME)
    }

    fn is_saving_room(&self) -> bool {
        self.session.is_recording_filling_up() && !self.is_mouse_down && !self.is_moving()
    }
}

#[cfg(test)]
mod tests;
