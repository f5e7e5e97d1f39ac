//! What a host tells a program before it starts.

use std::fmt::Display;
use std::str::{FromStr, Utf8Chunk};

use super::{Error, Seed, quoted};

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
    /// The file as text, with `\n` for every kind of line end. It may be UTF-8, UTF-16 or
    /// Windows-1252, as editors and spreadsheets save it.
    pub fn text(&self) -> String {
        let utf16 = |unit: fn([u8; 2]) -> u16| {
            let pairs = self.bytes.chunks(2);
            let units = pairs.map(|pair| pair.try_into().map_or(0xFFFD, unit));
            String::from_utf16_lossy(&units.collect::<Vec<u16>>())
        };
        // With no byte order mark, UTF-16 shows itself by the zero half of its first letter.
        let text = match self.bytes.as_slice() {
            [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => utf16(u16::from_le_bytes),
            [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => utf16(u16::from_be_bytes),
            bytes => bytes.utf8_chunks().flat_map(letters_of).collect(),
        };
        text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n")
    }
}

/// Some UTF-8, and then the bytes that are not, as Windows-1252. The crate for this, encoding_rs,
/// would be in every learner's first build and every page's download.
fn letters_of(chunk: Utf8Chunk<'_>) -> impl Iterator<Item = char> {
    /// What it has for the bytes from 0x80 to 0x9F. The rest are as in Unicode.
    const EXTRAS: &str = "€\u{FFFD}‚ƒ„…†‡ˆ‰Š‹Œ\u{FFFD}Ž\u{FFFD}\u{FFFD}‘’“”•–—˜™š›œ\u{FFFD}žŸ";
    let letter = |&byte: &u8| EXTRAS.chars().nth(usize::from(byte - 0x80)).unwrap_or(byte.into());
    chunk.valid().chars().chain(chunk.invalid().iter().map(letter))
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

#[test]
fn a_letter_that_is_not_utf_8_is_read_as_windows_saves_it() {
    let text = |bytes: &[u8]| File { name: String::new(), bytes: bytes.to_vec() }.text();
    assert_eq!(
        text(b"\x80 Chlo\xE9 \x8Aimon O\x92Neil \x9F\xA0\r\n"),
        "€ Chloé Šimon O’Neil Ÿ\u{A0}\n"
    );
    assert_eq!(text(&["\u{FEFF}Łucja ".as_bytes(), b"Zo\xEB"].concat()), "Łucja Zoë");
}
