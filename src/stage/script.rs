//! Reads and writes scripts: input written down, one action a line.

use std::fmt;
use std::time::Duration;

use super::{Day, Device, Error, Event, Key, Rules, quoted};
use crate::raster::{Point, point};

pub(super) const MOST_ACTIONS: usize = 100_000;
pub(super) const LONGEST_WAIT: Duration = Duration::from_secs(24 * 60 * 60);

#[derive(Clone, Copy)]
pub(super) enum Action<'a> {
    Send(Event),
    Pick(&'a str),
    Escape,
    SetDevice(Device),
    SetDay(Day),
    SetRules(Rules),
}

/// An action prints as the line that is read back as it.
impl fmt::Display for Action<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Action::Send(Event::Click(at)) => write!(f, "click {} {}", at.x, at.y),
            Action::Send(Event::Hover(at)) => write!(f, "move {} {}", at.x, at.y),
            Action::Send(Event::Key(key)) => write!(f, "key {}", key.cap()),
            Action::Send(Event::Tick(time)) => write!(f, "wait {}", time.as_millis()),
            Action::Pick(name) => write!(f, "pick {name}"),
            Action::Escape => write!(f, "key esc"),
            Action::SetDevice(device) => {
                let shape = if device.is_upright { "upright" } else { "wide" };
                let input = if device.has_keyboard { "keyboard" } else { "touch" };
                write!(f, "device {shape} {input}")
            }
            Action::SetDay(Day(day)) => write!(f, "day {day}"),
            Action::SetRules(Rules(revision)) => write!(f, "rules {revision}"),
        }
    }
}

/// A line's number, counted from 1.
#[derive(Clone, Copy)]
pub(super) struct Line(usize);

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}", self.0)
    }
}

pub(super) fn read(script: &str) -> Result<Vec<(Line, Action<'_>)>, Error> {
    let mut actions = Vec::new();
    for (line, text) in (1..).map(Line).zip(script.lines()) {
        if let Some(action) = read_action(text).map_err(|why| Error::failed(why).at(line))? {
            actions.push((line, action));
        }
        if actions.len() > MOST_ACTIONS {
            let why = format!("a script may have at most {MOST_ACTIONS} actions.");
            return Err(Error::failed(why).at(line));
        }
    }
    Ok(actions)
}

fn read_action(text: &str) -> Result<Option<Action<'_>>, String> {
    let mut words = text.split_whitespace();
    let verb = match words.next() {
        Some(word) if !word.starts_with('#') => word.to_lowercase(),
        _ => return Ok(None),
    };
    // `#` starts a comment, except as the key that `key #` presses.
    let mut arguments: Vec<&str> = words.by_ref().take(usize::from(verb == "key")).collect();
    arguments.extend(words.take_while(|word| !word.starts_with('#')));

    let misshapen =
        |form: &str| format!("{} should have the form \"{form}\".", quoted(text.trim()));
    let action = match (verb.as_str(), arguments.as_slice()) {
        ("click", [x, y]) => Action::Send(Event::Click(read_point(x, y)?)),
        ("move", [x, y]) => Action::Send(Event::Hover(read_point(x, y)?)),
        ("key", [name]) => read_key(name)?,
        ("wait", [time]) => Action::Send(Event::Tick(read_wait(time)?)),
        ("pick", [name]) => Action::Pick(name),
        ("device", [shape, input]) => Action::SetDevice(Device {
            is_upright: read_either(shape, "upright", "wide")?,
            has_keyboard: read_either(input, "keyboard", "touch")?,
        }),
        ("day", [number]) => Action::SetDay(read_day(number)?),
        ("rules", [number]) => {
            Action::SetRules(Rules(number.parse().map_err(|_| misshapen("rules N"))?))
        }
        ("rules", _) => return Err(misshapen("rules N")),
        ("device", _) => return Err(misshapen("device wide|upright keyboard|touch")),
        ("day", _) => return Err(misshapen("day N")),
        ("click" | "move", _) => return Err(misshapen(&format!("{verb} X Y"))),
        ("key" | "pick", _) => return Err(misshapen(&format!("{verb} NAME"))),
        ("wait", _) => return Err(misshapen("wait MS")),
        _ => {
            let verb = quoted(&verb);
            let known = "click, move, key, wait, pick, device or day";
            return Err(format!("{verb} is not an action. Use {known}."));
        }
    };
    Ok(Some(action))
}

fn read_point(x: &str, y: &str) -> Result<Point, String> {
    let read = |word: &str| {
        let number = word.parse().ok().filter(|number: &f32| number.is_finite());
        number.ok_or_else(|| format!("{} is not a position. Use a number, like 120.", quoted(word)))
    };
    Ok(point(read(x)?, read(y)?))
}

fn read_key(name: &str) -> Result<Action<'static>, String> {
    if name.eq_ignore_ascii_case("esc") || name.eq_ignore_ascii_case("escape") {
        return Ok(Action::Escape);
    }
    Key::named(name).map(|key| Action::Send(Event::Key(key))).ok_or_else(|| {
        let names = Key::NAMED.map(|(name, _)| name).join(", ");
        format!("{} is not a key. Use one character, or {names} or esc.", quoted(name))
    })
}

/// Whether `word` is `yes`. It has to be that or `no`.
fn read_either(word: &str, yes: &str, no: &str) -> Result<bool, String> {
    if word.eq_ignore_ascii_case(yes) || word.eq_ignore_ascii_case(no) {
        return Ok(word.eq_ignore_ascii_case(yes));
    }
    Err(format!("{} is not a kind of device. Use {yes} or {no}.", quoted(word)))
}

fn read_day(word: &str) -> Result<Day, String> {
    word.parse().map(Day).map_err(|_| {
        format!("{} is not a day. Use the number of days since 1 January 1970.", quoted(word))
    })
}

fn read_wait(word: &str) -> Result<Duration, String> {
    let wait = word.parse().ok().map(Duration::from_millis);
    wait.filter(|&wait| wait <= LONGEST_WAIT).ok_or_else(|| {
        let (word, longest) = (quoted(word), LONGEST_WAIT.as_millis());
        format!("{word} is not a time to wait. Use whole milliseconds, from 0 to {longest}.")
    })
}
