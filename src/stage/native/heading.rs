//! The comments at the top of a recording, which say how the program was started.
//!
//! ```text
//! # A recording of seed 3 on day 20891
//! # With --marks []
//! # With --mode ["junior"]
//! # With --cards ["cards.txt","1RLD 2GSS\n"]
//! ```
//!
//! The list is JSON. A file is its name, and a character for each of its bytes.

use tinyjson::JsonValue;

use super::io;
use crate::stage::setup::Takes;
use crate::stage::{Day, Error, File, Flag, Setup, quoted};

/// How a recording begins. No other file is ever replaced by one.
pub const MARK: &str = "# A recording";
const CARRIED: &str = "# With --";
/// Before a flag that the recording does not hold. Release 0.1.0 wrote all its flags so.
const NAMED: &str = "# To play it again, also give --";
/// A recording leaves this much room in a file of 1 MB.
const MOST_BYTES: usize = 45_000;

/// The heading for a program that has these `flags` of its own, and was started with `setup`.
pub fn write(flags: &[Flag], setup: &Setup) -> String {
    let mut heading = format!("{MARK} of seed {} on day {}\n", setup.seed, setup.today.0);
    for &flag in flags.iter().filter(|&&flag| setup.has(flag)) {
        let values: Vec<String> = match (flag.takes, setup.file(flag)) {
            (_, Some(File { name, bytes })) => {
                vec![name.clone(), bytes.iter().copied().map(char::from).collect()]
            }
            (Takes::Value(_), _) => setup.value(flag).into_iter().flatten().collect(),
            _ => Vec::new(),
        };
        let first = values.first().map(|value| quoted(value)).unwrap_or_default();
        let list = JsonValue::Array(values.into_iter().map(JsonValue::String).collect());
        heading += &match list.stringify() {
            Ok(list) if heading.len() + list.len() <= MOST_BYTES => {
                format!("{CARRIED}{} {list}\n", flag.name)
            }
            _ => format!("{NAMED}{} {first}\n", flag.name),
        };
    }
    heading
}

/// The setup that `script` was recorded with, if it is a recording. A flag that is `given` wins over
/// the recorded one, and one that is needed and cannot be had is an error.
pub fn read(script: &File, flags: &[Flag], given: &Setup) -> Option<Result<Setup, Error>> {
    let text = script.text();
    let mut lines = text.lines().take_while(|line| line.starts_with('#'));
    let words: Vec<&str> = lines.next()?.strip_prefix(MARK)?.split_whitespace().collect();
    let ["of", "seed", seed, "on", "day", day] = words[..] else { return None };
    let mut setup = given.clone();
    (setup.seed, setup.today) = (seed.parse().ok()?, Day(day.parse().ok()?));

    let needs = |name: &str| {
        format!("{} needs the flag {}, and", script.name, quoted(&format!("--{name}")))
    };
    for (name, values) in lines.flat_map(flags_on) {
        let flag = flags.iter().copied().find(|flag| flag.name == name);
        setup = match (flag.map(|flag| (flag, flag.takes)), values.as_deref()) {
            (Some((flag, _)), _) if given.has(flag) => setup,
            (Some((flag, Takes::Nothing)), Some([])) => setup.with(flag, ""),
            (Some((flag, Takes::Value(_))), Some([value])) => setup.with(flag, value),
            (Some((flag, Takes::File)), Some([name, bytes])) => {
                let bytes = bytes.chars().map(|byte| byte as u8).collect();
                setup.with_file(flag, File { name: name.clone(), bytes })
            }
            (Some(_), _) => {
                let why = format!("{} is another game without it. Give it too.", needs(name));
                return Some(Err(Error::usage(why)));
            }
            (None, _) => {
                let why = "may be another game without it. This program has none";
                io::remark(&format!("warning: {} {why}.", needs(name)));
                setup
            }
        };
    }
    Some(Ok(setup))
}

/// Each flag on a line of the heading: its name, and its values if they can be read.
fn flags_on(line: &str) -> Vec<(&str, Option<Vec<String>>)> {
    if let Some((name, list)) = line.strip_prefix(CARRIED).and_then(|rest| rest.split_once(' ')) {
        let list = list.parse().ok().and_then(|list: JsonValue| Vec::try_from(list).ok());
        let strings = |list: Vec<JsonValue>| list.into_iter().map(|v| v.try_into().ok()).collect();
        return vec![(name, list.and_then(strings))];
    }
    let named = line.strip_prefix(NAMED).into_iter().flat_map(|rest| rest.split(" --"));
    named
        .map(|flag| {
            let Some((name, value)) = flag.split_once(' ') else { return (flag, Some(Vec::new())) };
            // A long value was cut short.
            let whole = value.strip_prefix('"').and_then(|value| value.strip_suffix('"'));
            (name, whole.filter(|value| !value.ends_with('…')).map(|value| vec![value.to_owned()]))
        })
        .collect()
}
