//! What a host tells a program before it starts.

use std::fmt::Display;
use std::str::FromStr;

use super::{Error, Seed, decode, quoted};

/// A command-line flag of a program's own, beside those that every program takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flag {
    pub(super) name: &'static str,
    pub(super) takes: Takes,
    pub(super) help: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Takes {
    Nothing,
    /// A value, which `--help` calls by this word.
    Value(&'static str),
    File,
}

impl Flag {
    /// `--name`, which is given or not.
    pub const fn switch(name: &'static str, help: &'static str) -> Flag {
        Flag { name, takes: Takes::Nothing, help }
    }

    /// `--name VALUE`. `--help` shows `placeholder` for the value.
    pub const fn value(name: &'static str, placeholder: &'static str, help: &'static str) -> Flag {
        Flag { name, takes: Takes::Value(placeholder), help }
    }

    /// `--name FILE`. The host reads the file, and hands over what is in it.
    pub const fn file(name: &'static str, help: &'static str) -> Flag {
        Flag { name, takes: Takes::File, help }
    }

    /// Reads this flag's value, or says what is wrong with it.
    pub(super) fn parse<T: FromStr<Err: Display>>(self, text: &str) -> Result<T, Error> {
        text.parse().map_err(|reason| {
            Error::usage(format!("--{} cannot be {}: {reason}.", self.name, quoted(text)))
        })
    }
}

/// A file that the host has read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    /// What to call it in a message.
    pub name: String,
    /// What is in it.
    pub bytes: Vec<u8>,
}

impl File {
    /// The file as text: see [`decode`].
    pub fn text(&self) -> String {
        decode(&self.bytes)
    }
}

/// A date, as the number of days since 1 January 1970, in UTC.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Day(pub u32);

/// All that a program learns about the world outside it.
#[derive(Clone, Debug)]
pub struct Setup {
    /// The seed that was asked for, or one that the host drew.
    pub seed: Seed,
    /// The host's date.
    pub today: Day,
    values: Vec<(Flag, String)>,
    files: Vec<(Flag, File)>,
}

impl Setup {
    /// A setup with this seed and no flags.
    pub fn new(seed: Seed) -> Setup {
        Setup { seed, today: Day::default(), values: Vec::new(), files: Vec::new() }
    }

    /// The same, with `flag` given. For a file's flag, `value` is what the file holds.
    pub fn with(mut self, flag: Flag, value: &str) -> Setup {
        if flag.takes == Takes::File {
            let name = format!("--{}", flag.name);
            return self.with_file(flag, File { name, bytes: value.into() });
        }
        self.values.push((flag, value.to_owned()));
        self
    }

    pub(super) fn with_file(mut self, flag: Flag, file: File) -> Setup {
        self.files.push((flag, file));
        self
    }

    /// Whether `flag` was given.
    pub fn has(&self, flag: Flag) -> bool {
        last(&self.values, flag).is_some() || self.file(flag).is_some()
    }

    /// The value of `flag`, if it was given. One that cannot be read is an error that names it.
    pub fn value<T: FromStr<Err: Display>>(&self, flag: Flag) -> Result<Option<T>, Error> {
        last(&self.values, flag).map(|text| flag.parse(text)).transpose()
    }

    /// The file that `flag` named, if it was given.
    pub fn file(&self, flag: Flag) -> Option<&File> {
        last(&self.files, flag)
    }
}

fn last<T>(given: &[(Flag, T)], wanted: Flag) -> Option<&T> {
    given.iter().rfind(|(flag, _)| flag.name == wanted.name).map(|(_, value)| value)
}
