//! The events so far. A program cannot be copied, so going back is starting again and replaying.

use std::mem::{Discriminant, discriminant};

use crate::raster::Point;
use crate::stage::program::Start;
use crate::stage::script::{self, Action};
use crate::stage::{Error, Escape, Event, Session, Setup};

/// The start, or the state after an event that is worth a line in the list.
pub struct Moment {
    pub label: String,
    description: String,
    /// The kind of event, if it is one that comes in a stream: time, or the mouse's moves.
    stream: Option<Discriminant<Event>>,
    /// How much of the script leads here.
    script_length: usize,
}

pub struct History {
    pub start: Start,
    setup: Setup,
    /// One line for each action. Unlike a recording, it has no limit.
    script: String,
    pub moments: Vec<Moment>,
    /// Where the mouse or a finger last was in the picture.
    pub last_point: Option<Point>,
}

impl History {
    /// The history of a program that has played `script`, which is a recording.
    pub fn of(script: &str, start: Start, setup: &Setup) -> Result<History, Error> {
        let mut session = start.session(setup)?;
        let (label, description) = (String::from("the start"), session.describe());
        let moments = vec![Moment { label, description, stream: None, script_length: 0 }];
        let setup = setup.clone();
        let mut history =
            History { start, setup, script: String::new(), moments, last_point: None };
        for (_, action) in script::read(script)? {
            history.perform(action, &mut session);
        }
        Ok(history)
    }

    /// The number of the latest moment. The start is 0.
    pub fn last(&self) -> usize {
        self.moments.len() - 1
    }

    /// Has `session` do `action`, and takes note. Time, mouse moves and letting go are listed only
    /// if they change the description.
    pub fn perform(&mut self, action: Action, session: &mut Session) -> Escape {
        if session.perform(action) == Ok(Escape::Unused) {
            self.script += &format!("{}\n", Action::OfferEscape);
            return Escape::Unused;
        }
        self.script += &format!("{action}\n");
        if let Action::Send(Event::Click(at) | Event::Hover(at)) = action {
            let size = session.size();
            let is_inside = (0.0..size.width).contains(&at.x) && (0.0..size.height).contains(&at.y);
            self.last_point = is_inside.then_some(at).or(self.last_point);
        }

        let (description, latest) = (session.describe(), &self.moments[self.last()]);
        let label = match action {
            Action::Send(Event::Click(at)) => format!("click {:.0} {:.0}", at.x, at.y),
            Action::Send(Event::Key(_)) | Action::Escape => action.to_string(),
            Action::SetDevice(_) | Action::SetRules(_) if self.last() == 0 => {
                // How the program was set up is a part of its start.
                (self.moments[0].description, self.moments[0].script_length) =
                    (description, self.script.len());
                return Escape::Used;
            }
            _ if description == latest.description => return Escape::Used,
            Action::Send(Event::Hover(at)) => format!("move {:.0} {:.0}", at.x, at.y),
            Action::Send(Event::Tick(_)) => String::from("time passes"),
            _ => action.to_string(),
        };
        let stream = match action {
            Action::Send(event @ (Event::Tick(_) | Event::Hover(_))) => Some(discriminant(&event)),
            _ => None,
        };
        // A clock or a wandering mouse would fill the list.
        if stream.is_some() && stream == latest.stream {
            self.moments.pop();
        }
        let script_length = self.script.len();
        self.moments.push(Moment { label, description, stream, script_length });
        Escape::Used
    }

    // ANCHOR: replay
    /// The program as it was at `moment`, if that is before the latest.
    pub fn replay(&self, moment: usize) -> Option<Session> {
        let length = self.moments[..self.last()].get(moment)?.script_length;
        let mut session = self.start.session(&self.setup).ok()?;
        for line in self.script[..length].lines() {
            session.play(line).ok()?;
        }
        Some(session)
    }
    // ANCHOR_END: replay

    /// The lines of the description that `moment` changed. At the start, that is all of them.
    pub fn changes(&self, moment: usize) -> Vec<Change<'_>> {
        let now = self.moments[moment].description.as_str();
        let before = moment.checked_sub(1).map_or("", |moment| &self.moments[moment].description);
        let mut changes: Vec<Change> = lines_only_in(now, before)
            .map(|(name, value)| Change { name, was: None, is: Some(value) })
            .collect();
        for (name, value) in lines_only_in(before, now) {
            match changes.iter_mut().find(|change| change.name == name && change.was.is_none()) {
                Some(change) => change.was = Some(value),
                None => changes.push(Change { name, was: Some(value), is: None }),
            }
        }
        changes
    }
}

/// A line of the description that has changed, come or gone.
pub struct Change<'a> {
    pub name: &'a str,
    pub was: Option<&'a str>,
    pub is: Option<&'a str>,
}

/// The name and the value of each line that `text` has and `other` has not.
fn lines_only_in<'a>(text: &'a str, other: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
    let lines = text.lines().filter(move |&line| other.lines().all(|other| other != line));
    lines.map(|line| line.split_once(':').map_or((line, ""), |(name, value)| (name, value.trim())))
}
