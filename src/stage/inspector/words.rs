//! What the inspector says. The eye and a screen reader get the same words.

use super::history::Change;
use super::{Inspector, Topic};
use crate::raster::{Call, Method, Point};
use crate::stage::{Button, Key, Speech, quoted};

/// Where the pixel is, its colour, and what drew it.
pub fn pixel(inspector: &Inspector) -> Vec<String> {
    let (frame, Point { x, y }) = (inspector.frame(), inspector.pixel);
    let (colour, owner) = (frame.colour(inspector.pixel), frame.owner(inspector.pixel));
    let mut lines = vec![format!("x {x}, y {y}"), format!("colour 0x{:06X}", colour.unwrap_or(0))];
    match frame.call(owner) {
        Some(call) => {
            lines.extend([format!("by call {owner}, {}", call.method.name()), line(call)])
        }
        None => lines.push(String::from("Nothing has drawn here.")),
    }
    lines
}

pub fn call_heading(inspector: &Inspector) -> String {
    format!("Call {} of {}", inspector.call(), inspector.frame().log.calls.len())
}

/// What the last call that is painted drew, and where.
pub fn call(inspector: &Inspector) -> Vec<String> {
    let frame = inspector.frame();
    let Some(call) = frame.call(inspector.call()) else {
        return vec![String::from("Nothing has been drawn yet.")];
    };
    let short = |number: f32| (number * 100.0).round() / 100.0;
    let mut what = String::from(call.method.name());
    if !matches!(call.method, Method::Picture { .. }) {
        what += &format!(" in 0x{:06X}", call.ink.pixel());
    }
    if call.ink.opacity() < 1.0 {
        what += &format!(" faded to {}", short(call.ink.opacity()));
    }
    what += &match call.method {
        Method::Clear | Method::Fill => String::new(),
        Method::Stroke { width } | Method::Line { width } => format!(", {} wide", short(width)),
        Method::Stripe { share, .. } => format!(", share {}", short(share)),
        Method::Text { ref words, .. } => format!(": {}", quoted(words)),
        Method::Picture { width, ref pixels } => {
            format!(" of {width} by {} pixels", pixels.len() / width)
        }
    };
    let place = match call.bounds() {
        Some(rect) => {
            let [left, right, top, bottom] =
                [rect.x, rect.right(), rect.y, rect.bottom()].map(short);
            format!("x {left} to {right}, y {top} to {bottom}")
        }
        None if call.method == Method::Clear => String::from("the whole picture"),
        None => String::from("a shape with no points"),
    };
    vec![what, place, line(call)]
}

pub fn line(call: &Call) -> String {
    format!("{}:{}", call.file, call.line)
}

pub fn event_heading(inspector: &Inspector) -> String {
    format!("Event {} of {}", inspector.moment(), inspector.history.last())
}

/// Which lines of the description the event changed, and then each of them.
pub fn changes(inspector: &Inspector) -> Vec<String> {
    let changes = inspector.history.changes(inspector.moment());
    let names: Vec<&str> = changes.iter().map(|change| change.name).collect();
    let heading = match inspector.moment() {
        0 => String::from("--describe at the start:"),
        _ if names.is_empty() => String::from("It changed no line of --describe."),
        _ => format!("It changed: {}.", names.join(", ")),
    };
    let lines = changes.iter().map(|&Change { name, was, is }| match (is, was) {
        (None, _) => format!("{name} is gone"),
        (Some(""), None) => name.to_owned(),
        (Some(is), None) => format!("{name}: {is}"),
        (Some(""), Some(was)) => format!("{name}: empty (was {was})"),
        (Some(is), Some("")) => format!("{name}: {is} (was empty)"),
        (Some(is), Some(was)) => format!("{name}: {is} (was {was})"),
    });
    [heading].into_iter().chain(lines).collect()
}

pub fn help(inspector: &Inspector) -> &'static str {
    match (inspector.is_paused, inspector.device.has_keyboard) {
        (false, true) => {
            "Clicks and keys go to the program. Esc pauses it, and gives you the keys."
        }
        (false, false) => "Taps go to the program. Pause it to point without playing.",
        (true, true) => {
            "Point with the mouse, the arrows, or w, a, s and d. A click holds the pixel, and \
             Enter goes to the call that drew it."
        }
        (true, false) => "Tap a pixel. Then tap its close-up, to go to the call that drew it.",
    }
}

pub fn speech(inspector: &Inspector) -> Speech {
    let label = &inspector.history.moments[inspector.moment()].label;
    let pixel = format!("Pixel {}", pixel(inspector).join(", "));
    let call = format!("{}: {}", call_heading(inspector), call(inspector).join(", "));
    let changes = changes(inspector);
    let event = format!("{}: {label}. {}", event_heading(inspector), changes[0]);
    let news = match inspector.topic {
        _ if !inspector.is_paused => help(inspector),
        Topic::Pixel => &pixel,
        Topic::Call => &call,
        Topic::Event => &event,
    };

    let mut speech = Speech::new(news);
    if inspector.is_paused {
        for (_, button, label) in inspector.layout().steppers() {
            speech = speech.drawn_button(&Button { label, ..button });
        }
        speech = speech.button(Key::Enter, "Go to the call that drew the pixel");
        if inspector.history.start.takes_input() {
            speech = speech.button(Key::Space, "Play on");
        }
    }
    let facts = [&pixel, &call, &event].into_iter().chain(&changes[1..]);
    facts.fold(speech.fact(help(inspector)), |speech, fact| speech.fact(fact))
}
