//! A running program. Every host drives one, and so can a test.

mod playing;

use std::any::Any;
use std::time::Duration;

use super::inspector::Inspector;
use super::recording::Recording;
use super::running::{NotLocated, Running, Still};
use super::script::Action;
use super::{Day, Device, Error, Escape, Event, Program, Rules, Setup, Speech, quoted};
use crate::raster::{Canvas, Point, Size};

/// A program that has started, with no window: send it events, and look at the result.
pub struct Session {
    program: Box<dyn Running>,
    wide_size: Size,
    device: Device,
    recording: Option<Recording>,
    closed: bool,
    /// Whether anything but time has reached the program since the host last asked.
    has_had_input: bool,
    latest_rules: Rules,
    rules: Rules,
}

impl Session {
    /// Starts the program `P`.
    pub fn start<P: Program>(setup: &Setup) -> Result<Session, Error> {
        let session = Session::new(Box::new(P::start(setup)?), P::SIZE);
        Ok(Session { latest_rules: P::RULES, rules: P::RULES, ..session })
    }

    pub(super) fn new(program: Box<dyn Running>, wide_size: Size) -> Session {
        let (device, rules) = (Device::LAPTOP, Rules::FIRST);
        Session {
            program,
            wide_size,
            device,
            recording: None,
            closed: false,
            has_had_input: true,
            latest_rules: rules,
            rules,
        }
    }

    /// Hands the program one event.
    pub fn send(&mut self, event: Event) {
        // Written down first, so that a recording ends with the event that caused a panic.
        self.note(Action::Send(event));
        self.program.update(event);
    }

    /// Offers Esc to the program. If it goes unused, the host should close.
    pub fn escape(&mut self) -> Escape {
        let escape = self.program.on_escape();
        self.note(if escape == Escape::Used { Action::Escape } else { Action::OfferEscape });
        escape
    }

    /// Tells the program what it is played on. One with no upright layout keeps its wide one.
    pub fn set_device(&mut self, mut device: Device) {
        device.is_upright &= self.upright_size().is_some();
        if device != self.device {
            self.device = device;
            self.note(Action::SetDevice(device));
            self.program.adapt_to(device);
        }
    }

    /// Tells the program that the date has changed.
    pub fn set_day(&mut self, today: Day) {
        self.note(Action::SetDay(today));
        self.program.on_new_day(today);
    }

    /// The middle of the card with this name: where a script's `pick` clicks.
    pub fn locate(&self, name: &str) -> Result<Point, Error> {
        self.program.locate(name).map_err(|why| cannot_pick(name, why))
    }

    /// Starts to write down all that is played from here on.
    pub fn record(&mut self) {
        self.keep(Recording::default());
    }

    /// Like [`record`](Session::record), and hands `sink` each line. That of a click or a key
    /// comes before the program acts on it.
    pub fn record_to(&mut self, sink: impl FnMut(&str) + Send + 'static) {
        self.keep(Recording::with_sink(Box::new(sink)));
    }

    fn keep(&mut self, recording: Recording) {
        self.recording = Some(recording);
        if self.rules != Rules::FIRST {
            self.note(Action::SetRules(self.rules));
        }
    }

    /// What has been played since [`record`](Session::record), as a script that gives the
    /// same events again.
    pub fn recording(&mut self) -> &str {
        self.played().recording.as_mut().map(Recording::script).unwrap_or_default()
    }

    /// Whether the recording has stopped, because no script may be longer.
    pub fn is_recording_full(&self) -> bool {
        self.recording.as_ref().is_some_and(Recording::is_full)
    }

    pub(super) fn is_recording_filling_up(&self) -> bool {
        self.recording.as_ref().is_some_and(Recording::is_filling_up)
    }

    /// Whether anything but time has reached the program since this was last called.
    pub(super) fn take_input_mark(&mut self) -> bool {
        std::mem::take(&mut self.has_had_input)
    }

    pub(super) fn takes_input(&self) -> bool {
        !(&*self.program as &dyn Any).is::<Still>()
    }

    /// The inspector, if that is what this session runs.
    pub(super) fn inspector(&mut self) -> Option<&mut Inspector> {
        (&mut *self.program as &mut dyn Any).downcast_mut()
    }

    /// This session or, if it runs an inspector, the one inside that.
    pub(super) fn played(&mut self) -> &mut Session {
        if self.inspector().is_none() {
            return self;
        }
        self.inspector().expect("it was there a moment ago").present()
    }

    fn note(&mut self, action: Action) {
        self.has_had_input |= !matches!(action, Action::Send(Event::Tick(_)));
        if let Some(recording) = &mut self.recording {
            recording.add(action);
        }
    }

    /// The size of the program's picture in the layout that is in use, in its own units.
    pub fn size(&self) -> Size {
        self.upright_size().filter(|_| self.device.is_upright).unwrap_or(self.wide_size)
    }

    #[cfg(target_arch = "wasm32")]
    pub(super) fn wide_size(&self) -> Size {
        self.wide_size
    }

    pub(super) fn upright_size(&self) -> Option<Size> {
        self.program.upright_size()
    }

    /// Draws the program on a canvas of the caller's. The frame begins black, whatever was there.
    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.new_frame(|canvas| self.program.draw(canvas));
    }

    /// Draws the program on a new canvas, `scale` times its own size.
    pub fn picture(&self, scale: f32) -> Canvas {
        let mut canvas = Canvas::new(self.size(), scale);
        self.draw(&mut canvas);
        canvas
    }

    /// The program's state as `name: value` lines.
    pub fn describe(&self) -> String {
        self.program.describe()
    }

    /// What a screen reader should hear, if the program says.
    pub fn speech(&self) -> Option<Speech> {
        self.program.speech()
    }

    /// How soon the picture will change by itself, if it will.
    pub fn next_change(&self) -> Option<Duration> {
        self.program.next_change()
    }

    /// Whether a script has closed the program with Esc.
    #[cfg(not(target_arch = "wasm32"))]
    pub(super) fn is_closed(&self) -> bool {
        self.closed
    }
}

fn cannot_pick(name: &str, why: NotLocated) -> Error {
    Error::failed(match why {
        NotLocated::NoSuchCard => format!(
            "there is no card {} to pick. --describe lists the table. If the card is there, \
             the program's `locate` does not know it by that name.",
            quoted(name)
        ),
        NotLocated::NoLocateMethod => String::from(
            "this program has no `locate` method, so `pick` cannot find its cards. \
             Add one to its `impl Program`.",
        ),
    })
}
