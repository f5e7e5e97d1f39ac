//! Writes play down as a script that gives the same events again, each one and in order.

use std::time::Duration;

use super::Event;
use super::script::{self, Action, MOST_ACTIONS, MOST_REPEATS};
use crate::raster::Point;

/// A script has to fit in a file of 1 MB, with room for a host's comment above it.
const MOST_BYTES: usize = 1_000_000;

type Sink = Box<dyn FnMut(&str) + Send>;

/// The script so far.
#[derive(Default)]
pub(super) struct Recording {
    script: String,
    sink: Option<Sink>,
    actions: usize,
    is_full: bool,
    /// Ticks and mouse moves come many times a second, so they wait here to share a line.
    held: Vec<Event>,
}

impl Recording {
    pub fn with_sink(sink: Sink) -> Recording {
        Recording { sink: Some(sink), ..Recording::default() }
    }

    pub fn add(&mut self, action: Action) {
        if let Action::Send(event @ (Event::Tick(_) | Event::Hover(_))) = action {
            self.held.push(event);
            if self.held.len() == MOST_REPEATS {
                self.write_held();
            }
        } else {
            self.write_held();
            self.write(action.to_string());
        }
    }

    pub fn script(&mut self) -> &str {
        self.write_held();
        &self.script
    }

    pub fn is_full(&self) -> bool {
        self.is_full
    }

    /// Whether more than half of its room is used, and it still goes on.
    pub fn is_filling_up(&self) -> bool {
        !self.is_full && (self.actions > MOST_ACTIONS / 2 || self.script.len() > MOST_BYTES / 2)
    }

    fn write_held(&mut self) {
        let held = std::mem::take(&mut self.held);
        let mut rest = held.as_slice();
        while let Some(&first) = rest.split_off_first() {
            let line = match first {
                Event::Hover(start) => take_path(start, &mut rest),
                _ => take_repeats(first, &mut rest),
            };
            self.write(line.unwrap_or_else(|| Action::Send(first).to_string()));
        }
    }

    fn write(&mut self, mut line: String) {
        line.push('\n');
        // With a line left out, the rest would be another game. So the recording ends there.
        self.is_full = self.is_full
            || self.actions == MOST_ACTIONS
            || self.script.len() + line.len() > MOST_BYTES
            || script::read(&line).is_err();
        if self.is_full {
            return;
        }
        if let Some(sink) = &mut self.sink {
            sink(&line);
        }
        self.script += &line;
        self.actions += 1;
    }
}

/// Takes the ticks that equal `tick` from the front of `rest`. If there are any, gives one line.
fn take_repeats(tick: Event, rest: &mut &[Event]) -> Option<String> {
    let repeats = rest.iter().take_while(|&&event| event == tick).count();
    *rest = &rest[repeats..];
    (repeats > 0).then(|| format!("{} x{}", Action::Send(tick), 1 + repeats))
}

/// The same for the moves that a `path` can lead on to from `start`, with the ticks between them.
fn take_path(start: Point, rest: &mut &[Event]) -> Option<String> {
    let is_whole =
        |time: Duration| !time.is_zero() && time.subsec_nanos().is_multiple_of(1_000_000);
    let (mut steps, mut from) = (String::new(), start);
    loop {
        let (time, to, after) = match **rest {
            [Event::Hover(to), ..] => (0, to, 1),
            [Event::Tick(time), Event::Hover(to), ..] if is_whole(time) => {
                (time.as_millis(), to, 2)
            }
            _ => break,
        };
        let step = to - from;
        if from + step != to {
            break;
        }
        steps += &format!(" {time} {} {}", step.x, step.y);
        (from, *rest) = (to, &rest[after..]);
    }
    (!steps.is_empty()).then(|| format!("path {} {}{steps}", start.x, start.y))
}
