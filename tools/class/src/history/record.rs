//! The lines that a history's files are made of: a checksum, and fields with tabs between them.
//!
//! Each line stands alone, so damage costs only the lines that it touches. No field holds a line
//! end as such, so it does no harm if git or a zip program converts them.

use std::str::FromStr;

/// A hash that is the same in every release and on every system, and so can be stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Digest(pub u64);

impl Digest {
    pub fn of(bytes: &[u8]) -> Digest {
        Digest(0).and(bytes)
    }

    /// The digest of all so far, and then `bytes`. A word at a time is quick even unoptimised.
    pub fn and(self, mut bytes: &[u8]) -> Digest {
        fn mix(state: u64, word: u64) -> u64 {
            let state = (state ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
            let state = (state ^ (state >> 32)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
            state ^ (state >> 29)
        }
        let mut state = mix(self.0, !(bytes.len() as u64));
        while let [a, b, c, d, e, f, g, h, rest @ ..] = bytes {
            state = mix(state, u64::from_le_bytes([*a, *b, *c, *d, *e, *f, *g, *h]));
            bytes = rest;
        }
        for &byte in bytes {
            state = mix(state, byte.into());
        }
        Digest(state)
    }
}

/// A line that is being put together. Its first field says what kind it is.
pub struct Record(Vec<u8>);

impl Record {
    pub fn new(kind: &str) -> Record {
        Record(kind.into())
    }

    pub fn bytes(mut self, field: &[u8]) -> Record {
        self.0.push(b'\t');
        for &byte in field {
            match byte {
                b'\t' => self.0.extend_from_slice(br"\t"),
                b'\n' => self.0.extend_from_slice(br"\n"),
                b'\r' => self.0.extend_from_slice(br"\r"),
                b'\\' => self.0.extend_from_slice(br"\\"),
                _ => self.0.push(byte),
            }
        }
        self
    }

    pub fn text(self, field: &str) -> Record {
        self.bytes(field.as_bytes())
    }

    pub fn number(mut self, field: u64) -> Record {
        self.0.push(b'\t');
        self.0.extend_from_slice(field.to_string().as_bytes());
        self
    }

    /// Ends the line, and adds it to `file`.
    pub fn add_to(self, file: &mut Vec<u8>) {
        file.extend_from_slice(format!("{:016x}\t", Digest::of(&self.0).0).as_bytes());
        file.extend_from_slice(&self.0);
        file.push(b'\n');
    }
}

/// The fields of a line that have yet to be read. Each method takes one, if it is there and fits.
pub struct Fields<'a>(Option<&'a [u8]>);

impl<'a> Fields<'a> {
    /// Gives the kind of `line` and its other fields, unless it is damaged.
    pub fn of(mut line: &'a [u8]) -> Option<(&'a str, Fields<'a>)> {
        while let [rest @ .., b'\n' | b'\r'] = line {
            line = rest;
        }
        let mut fields = Fields(Some(line));
        let checksum = u64::from_str_radix(fields.word()?, 16).ok()?;
        if Digest::of(fields.0?) != Digest(checksum) {
            return None;
        }
        Some((fields.word()?, fields))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    pub fn bytes(&mut self) -> Option<Vec<u8>> {
        let mut rest = self.as_written()?;
        if !rest.contains(&b'\\') {
            return Some(rest.to_vec());
        }
        let mut field = Vec::with_capacity(rest.len());
        loop {
            let (byte, after) = match rest {
                [b'\\', b't', after @ ..] => (b'\t', after),
                [b'\\', b'n', after @ ..] => (b'\n', after),
                [b'\\', b'r', after @ ..] => (b'\r', after),
                [b'\\', byte, after @ ..] | [byte, after @ ..] => (*byte, after),
                [] => return Some(field),
            };
            field.push(byte);
            rest = after;
        }
    }

    pub fn text(&mut self) -> Option<String> {
        String::from_utf8(self.bytes()?).ok()
    }

    pub fn number<T: FromStr>(&mut self) -> Option<T> {
        self.word()?.parse().ok()
    }

    pub fn digest(&mut self) -> Option<Digest> {
        self.number().map(Digest)
    }

    /// A field that has nothing to unescape.
    pub fn word(&mut self) -> Option<&'a str> {
        str::from_utf8(self.as_written()?).ok()
    }

    fn as_written(&mut self) -> Option<&'a [u8]> {
        let (field, rest) = split_at_first(b'\t', self.0?);
        self.0 = rest;
        Some(field)
    }
}

/// The lines of `file`, each with the place where it starts.
pub fn lines(file: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    let mut rest = Some(file);
    std::iter::from_fn(move || {
        let start = file.len() - rest.filter(|rest| !rest.is_empty())?.len();
        let line;
        (line, rest) = split_at_first(b'\n', rest?);
        Some((start, line))
    })
}

/// What comes before the first `separator`, and what after it, if there is one.
fn split_at_first(separator: u8, bytes: &[u8]) -> (&[u8], Option<&[u8]>) {
    // This is the standard library's optimised search, which `split` and `position` are not.
    let mut rest = bytes;
    let _ = std::io::BufRead::skip_until(&mut rest, separator);
    match &bytes[..bytes.len() - rest.len()] {
        [before @ .., last] if *last == separator => (before, Some(rest)),
        all => (all, None),
    }
}

#[test]
fn any_bytes_come_back_whatever_the_line_ends_and_damage_is_noticed() {
    let (all, mut file): (Vec<u8>, _) = ((0..=255).chain(*b"\\n\r").collect(), Vec::new());
    Record::new("kind").bytes(&all).number(7).text("").add_to(&mut file);
    assert_eq!(lines(&file).count(), 1);
    for line in [file.clone(), [&file[..file.len() - 1], b"\r\n"].concat()] {
        let (kind, mut fields) = Fields::of(&line).unwrap();
        assert_eq!((kind, fields.bytes(), fields.number()), ("kind", Some(all.clone()), Some(7)));
        assert_eq!((fields.text(), fields.is_empty()), (Some(String::new()), true));
    }
    for place in 16..file.len() - 1 {
        let mut damaged = file.clone();
        damaged[place] ^= 1;
        assert!(Fields::of(&damaged).is_none() && Fields::of(&file[..place]).is_none(), "{place}");
    }
}
