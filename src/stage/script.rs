//! Reads and writes scripts: input written down, one action a line.

use std::time::Duration;
use std::{fmt, iter};

use super::{Day, Device, Error, Event, Key, Rules, quoted};
use crate::raster::{Point, point};

pub(super) const MOST_ACTIONS: usize = 100_000;
/// The most times that one line may repeat its wait.
pub(super) const MOST_REPEATS: usize = 100;
pub(super) const LONGEST_WAIT: Duration = Duration::from_secs(24 * 60 * 60);

#[derive(Clone, Copy)]
pub(super) enum Action<'a> {
    Send(Event),
    Pick(&'a str),
    /// Esc, which ends the script if the program has no use for it.
    Escape,
    /// Esc, after which play goes on either way, as it does in a page.
    OfferEscape,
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
            Action::Send(Event::MouseUp(at)) => write!(f, "mouseup {} {}", at.x, at.y),
            Action::Send(Event::KeyUp(key)) => write!(f, "keyup {}", key.cap()),
            Action::Send(Event::Tick(time)) => match time.subsec_nanos() % 1_000_000 {
                0 => write!(f, "wait {}", time.as_millis()),
                nanos => write!(f, "wait {}.{nanos:06}", time.as_millis()),
            },
            Action::Pick(name) => write!(f, "pick {name}"),
            Action::Escape => write!(f, "key esc"),
            Action::OfferEscape => write!(f, "offer esc"),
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

/// Each action of a script, as often as it is to be done, with the line that it is on.
pub(super) fn read(script: &str) -> Result<impl Iterator<Item = (Line, Action<'_>)>, Error> {
    let (mut actions, mut lines) = (Vec::new(), 0);
    for (line, text) in (1..).map(Line).zip(script.lines()) {
        let before = actions.len();
        read_line(text, &mut |action, times| actions.push((line, action, times)))
            .map_err(|why| Error::failed(why).at(line))?;
        lines += usize::from(actions.len() > before);
        if lines > MOST_ACTIONS {
            let why = format!("a script may have at most {MOST_ACTIONS} actions.");
            return Err(Error::failed(why).at(line));
        }
    }
    Ok(actions.into_iter().flat_map(|(line, action, times)| iter::repeat_n((line, action), times)))
}

/// Hands `add` each action on a line, and how many times it is to be done.
fn read_line<'a>(text: &'a str, add: &mut dyn FnMut(Action<'a>, usize)) -> Result<(), String> {
    let mut words = text.split_whitespace();
    let verb = match words.next() {
        Some(word) if !word.starts_with('#') => word.to_lowercase(),
        _ => return Ok(()),
    };
    // `#` starts a comment, except as the key that `key #` presses.
    let names_a_key = verb == "key" || verb == "keyup";
    let mut arguments: Vec<&str> = words.by_ref().take(usize::from(names_a_key)).collect();
    arguments.extend(words.take_while(|word| !word.starts_with('#')));

    let misshapen =
        |form: &str| format!("{} should have the form \"{form}\".", quoted(text.trim()));
    let action = match (verb.as_str(), arguments.as_slice()) {
        ("click", [x, y]) => Action::Send(Event::Click(read_point(x, y)?)),
        ("move", [x, y]) => Action::Send(Event::Hover(read_point(x, y)?)),
        ("mouseup", [x, y]) => Action::Send(Event::MouseUp(read_point(x, y)?)),
        ("path", [x, y, steps @ ..]) if steps.len() % 3 == 0 => {
            let mut at = read_point(x, y)?;
            for [time, across, down] in steps.as_chunks().0 {
                let time = read_wait(time)?;
                add(Action::Send(Event::Hover(at)), 1);
                add(Action::Send(Event::Tick(time)), usize::from(!time.is_zero()));
                at = at + read_point(across, down)?;
            }
            Action::Send(Event::Hover(at))
        }
        ("key", [name]) if is_escape(name) => Action::Escape,
        ("offer", [name]) if is_escape(name) => Action::OfferEscape,
        ("keyup", [name]) if is_escape(name) => {
            return Err(String::from("a program never hears Esc come up. Leave this line out."));
        }
        ("key", [name]) => Action::Send(Event::Key(read_key(name)?)),
        ("keyup", [name]) => Action::Send(Event::KeyUp(read_key(name)?)),
        ("wait", [time, times]) if times.starts_with(['x', 'X']) => {
            add(Action::Send(Event::Tick(read_wait(time)?)), read_times(times)?);
            return Ok(());
        }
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
        ("path", _) => return Err(misshapen("path X Y MS DX DY MS DX DY …")),
        ("offer", _) => return Err(misshapen("offer esc")),
        ("click" | "mouseup" | "move", _) => return Err(misshapen(&format!("{verb} X Y"))),
        ("key" | "keyup" | "pick", _) => return Err(misshapen(&format!("{verb} NAME"))),
        ("wait", _) => return Err(misshapen("wait MS")),
        _ => {
            let verb = quoted(&verb);
            let known = "click, mouseup, move, key, keyup, wait, pick, device or day";
            return Err(format!("{verb} is not an action. Use {known}."));
        }
    };
    add(action, 1);
    Ok(())
}

fn read_point(x: &str, y: &str) -> Result<Point, String> {
    let read = |word: &str| {
        let number = word.parse().ok().filter(|number: &f32| number.is_finite());
        number.ok_or_else(|| format!("{} is not a position. Use a number, like 120.", quoted(word)))
    };
    Ok(point(read(x)?, read(y)?))
}

fn is_escape(name: &str) -> bool {
    name.eq_ignore_ascii_case("esc") || name.eq_ignore_ascii_case("escape")
}

fn read_key(name: &str) -> Result<Key, String> {
    Key::named(name).ok_or_else(|| {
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

/// The number in a word like `x60`.
fn read_times(word: &str) -> Result<usize, String> {
    let times = word[1..].parse().ok().filter(|times| (1..=MOST_REPEATS).contains(times));
    times.ok_or_else(|| format!("{} is not a count. Use x1 to x{MOST_REPEATS}.", quoted(word)))
}

fn read_wait(word: &str) -> Result<Duration, String> {
    // A float would round. Six places after the point are nanoseconds.
    let (whole, places) = word.split_once('.').unwrap_or((word, ""));
    let nanos = format!("{whole}{places:0<6}").parse().ok();
    let wait = nanos.filter(|_| !whole.is_empty() && places.len() <= 6).map(Duration::from_nanos);
    wait.filter(|&wait| wait <= LONGEST_WAIT).ok_or_else(|| {
        let (word, longest) = (quoted(word), LONGEST_WAIT.as_millis());
        format!("{word} is not a time to wait. Use milliseconds, from 0 to {longest}.")
    })
}
