//! The inspector: a program on the stage that holds another, and shows what goes on inside it.
//!
//! A host sees an ordinary [`Session`], so the window and the page have the same inspector.

mod frame;
mod history;
mod layout;
#[cfg(test)]
mod tests;
mod view;
mod words;

use std::cell::{Ref, RefCell};
use std::time::Duration;

use super::program::Start;
use super::running::{NotLocated, Running};
use super::script::Action;
use super::{Day, Device, Error, Escape, Event, Key, Session, Setup, Speech};
use crate::raster::{Canvas, Point, Size, point};
use frame::Frame;
use history::History;
use layout::{Layout, Order};

/// What the last move was about, which is what a screen reader should hear.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Topic {
    Pixel,
    Call,
    Event,
}

pub(super) struct Inspector {
    present: Session,
    history: History,
    /// The moment that has been gone back to, and the program as it was then.
    past: Option<(usize, Session)>,
    is_paused: bool,
    /// The keys, and as `None` the mouse button, that the program believes to be down.
    held: Vec<Option<Key>>,
    /// Those that came up during the pause. The program hears of them when it plays on.
    releases: Vec<Event>,
    /// How many of the frame's calls are painted, if not all.
    calls_shown: Option<usize>,
    /// The corner of the pixel that is pointed at.
    pixel: Point,
    /// Whether that pixel stays while the mouse moves.
    is_pinned: bool,
    /// The pixel that a click or a key last chose. Unlike `pixel`, it never follows the mouse.
    chosen: Option<Point>,
    /// Which page of a long list of changes is showing.
    page: usize,
    topic: Topic,
    device: Device,
    frame: RefCell<Frame>,
}

impl Inspector {
    /// Puts an inspector round `session`, which came of `start` and `setup` and has been recording.
    pub fn around(session: &mut Session, start: Start, setup: &Setup) -> Result<(), Error> {
        let history = History::of(session.recording(), start, setup)?;
        if session.is_recording_full() {
            return Err(Error::failed("this game is too long for the inspector. Start another."));
        }
        let present = std::mem::replace(session, start.session(setup)?);
        let middle = point(present.size().width, present.size().height) * 0.5;
        let mut inspector = Inspector {
            is_paused: !start.takes_input() || history.last() > 0,
            pixel: Point::default(),
            present,
            past: None,
            held: Vec::new(),
            releases: Vec::new(),
            calls_shown: None,
            is_pinned: false,
            chosen: None,
            page: 0,
            topic: Topic::Event,
            device: Device::LAPTOP,
            frame: RefCell::default(),
            history,
        };
        inspector.point_at(inspector.history.last_point.unwrap_or(middle));
        let size = inspector.layout().size;
        *session = Session::new(Box::new(inspector), size);
        Ok(())
    }

    /// The program that is being inspected, as it is now.
    pub fn present(&mut self) -> &mut Session {
        &mut self.present
    }

    /// The file and the line of the call that was last asked about. A page offers to open it, so it
    /// stays while the mouse travels there.
    #[cfg(target_arch = "wasm32")]
    pub fn line_in_question(&self) -> Option<String> {
        let frame = self.frame();
        let call = if self.topic == Topic::Call { self.call() } else { frame.owner(self.chosen?) };
        frame.call(call).map(words::line)
    }

    fn shown(&self) -> &Session {
        self.past.as_ref().map_or(&self.present, |(_, session)| session)
    }

    fn moment(&self) -> usize {
        self.past.as_ref().map_or(self.history.last(), |&(moment, _)| moment)
    }

    fn layout(&self) -> Layout {
        Layout::new(self.present.size(), self.shown().size(), self.device.is_upright)
    }

    fn frame(&self) -> Ref<'_, Frame> {
        if self.frame.borrow().is_stale() {
            self.frame.borrow_mut().draw(self.shown(), self.calls_shown);
        }
        self.frame.borrow()
    }

    /// The number of the call that was painted last, from 1.
    fn call(&self) -> usize {
        self.calls_shown.unwrap_or_else(|| self.frame().log.calls.len())
    }

    fn point_at(&mut self, at: Point) {
        let Size { width, height } = self.shown().size();
        let within = |length: f32, side: f32| length.min(side.round() - 1.0).max(0.0).floor();
        self.pixel = point(within(at.x, width), within(at.y, height));
    }

    fn choose(&mut self, at: Point) {
        self.point_at(at);
        (self.chosen, self.topic) = (Some(self.pixel), Topic::Pixel);
    }

    /// Passes `action` on to the program.
    fn pass_on(&mut self, action: Action) -> Escape {
        let escape = self.history.perform(action, &mut self.present);
        self.frame.get_mut().forget();
        escape
    }

    /// Passes on `event`, in which `what` came up, if the program heard it go down.
    fn release(&mut self, what: Option<Key>, event: Event) {
        let Some(place) = self.held.iter().position(|&held| held == what) else { return };
        self.held.remove(place);
        if self.is_paused {
            self.releases.push(event);
        } else {
            self.pass_on(Action::Send(event));
        }
    }

    fn obey(&mut self, order: Order) {
        let was_paused = std::mem::replace(&mut self.is_paused, true);
        let of = |count: usize, share: f32| (count as f32 * share).round() as usize;
        match order {
            Order::PlayOrPause => {
                self.go_to(self.history.last());
                self.is_paused = !was_paused || !self.history.start.takes_input();
                self.is_pinned = false;
                while !self.is_paused && !self.releases.is_empty() {
                    let release = self.releases.remove(0);
                    self.pass_on(Action::Send(release));
                }
            }
            Order::Point(step) => {
                self.choose(self.pixel + step);
                self.is_pinned = true;
            }
            Order::StepCall(step) => self.stop_at(self.call().saturating_add_signed(step)),
            Order::SeekCall(share) => {
                let calls = self.frame().log.calls.len();
                self.stop_at(of(calls, share));
            }
            Order::PixelsCall => {
                let call = self.frame().owner(self.pixel);
                self.stop_at(call);
            }
            Order::StepEvent(step) => self.go_to(self.moment().saturating_add_signed(step)),
            Order::SeekEvent(share) => self.go_to(of(self.history.last(), share)),
            Order::Event(moment) => self.go_to(moment),
            Order::MoreChanges => self.page += 1,
        }
    }

    fn stop_at(&mut self, call: usize) {
        let call = call.min(self.frame().log.calls.len());
        (self.calls_shown, self.topic) = (Some(call), Topic::Call);
        self.frame.get_mut().forget();
    }

    fn go_to(&mut self, moment: usize) {
        self.past = self.history.replay(moment).map(|session| (moment, session));
        (self.calls_shown, self.page, self.topic) = (None, 0, Topic::Event);
        self.frame.get_mut().forget();
    }
}

impl Running for Inspector {
    fn update(&mut self, event: Event) {
        let layout = self.layout();
        let is_for_program = !self.is_paused && matches!(event, Event::Key(_));
        if let Some(order) = layout.order(event, self.moment()).filter(|_| !is_for_program) {
            return self.obey(order);
        }
        let inner = match event {
            Event::Click(at) if !layout.picture.contains(at) => return,
            Event::Click(at) => {
                self.choose(layout.to_program(at));
                self.is_pinned = self.is_paused && !self.is_pinned;
                Event::Click(layout.to_program(at))
            }
            Event::Hover(at) => {
                if layout.picture.contains(at) && !self.is_pinned {
                    self.point_at(layout.to_program(at));
                }
                Event::Hover(layout.to_program(at))
            }
            Event::KeyUp(key) => return self.release(Some(key), event),
            Event::MouseUp(at) => return self.release(None, Event::MouseUp(layout.to_program(at))),
            _ => event,
        };
        if self.is_paused {
            return;
        }
        let pressed = match inner {
            Event::Key(key) => Some(Some(key)),
            Event::Click(_) => Some(None),
            _ => None,
        };
        self.held.extend(pressed.filter(|what| !self.held.contains(what)));
        self.pass_on(Action::Send(inner));
    }

    fn draw(&self, canvas: &mut Canvas) {
        view::draw(self, canvas);
    }

    fn describe(&self) -> String {
        self.present.describe()
    }

    fn locate(&self, name: &str) -> Result<Point, NotLocated> {
        let middle = self.shown().locate(name).map_err(|_| NotLocated::NoSuchCard)?;
        Ok(self.layout().to_inspector(middle))
    }

    fn next_change(&self) -> Option<Duration> {
        self.present.next_change().filter(|_| !self.is_paused)
    }

    fn upright_size(&self) -> Option<Size> {
        Some(Layout::new(self.present.size(), self.present.size(), true).size)
    }

    fn adapt_to(&mut self, device: Device) {
        self.device = device;
    }

    /// Every other key may be the program's, so this is the one that pauses.
    fn on_escape(&mut self) -> Escape {
        if self.is_paused {
            return Escape::Unused;
        }
        if self.pass_on(Action::Escape) == Escape::Unused {
            self.obey(Order::PlayOrPause);
        }
        Escape::Used
    }

    fn on_new_day(&mut self, today: Day) {
        self.pass_on(Action::SetDay(today));
    }

    fn speech(&self) -> Option<Speech> {
        Some(words::speech(self))
    }
}
