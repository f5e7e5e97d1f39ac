//! What a file held, as the log stores it: whole, or as one edit to a content that is stored whole.
//!
//! Typing changes one stretch of a file, so most saves cost some dozens of bytes. No edit rests on
//! another, so any content is at most two lines away, and any edit can be thinned.

use std::io::{Read, Write};

use flate2::{Compression, read::DeflateDecoder, write::DeflateEncoder};
use similar::{Algorithm, DiffTag, capture_diff_slices};

use super::record::{Digest, Fields, Record};

/// The longest content that is stored. A handed-in history could otherwise unpack without end.
pub const LONGEST: usize = 16_000_000;
/// Up to this length, compressing costs more time than it saves room.
const SHORT: usize = 3_000;
/// The longest stretch that is stored as an edit.
const LONGEST_EDIT: usize = 600;

/// The line for all of `bytes`.
pub fn whole(bytes: &[u8]) -> Record {
    let record = Record::new("whole").number(Digest::of(bytes).0);
    let deflated = || {
        let mut encoder = DeflateEncoder::new(Vec::new(), Compression::fast());
        encoder.write_all(bytes).and_then(|()| encoder.finish()).ok()
    };
    match (bytes.len() > SHORT).then(deflated).flatten() {
        Some(deflated) => record.text("deflated").bytes(&deflated),
        None => record.text("plain").bytes(bytes),
    }
}

/// The line for `bytes` as an edit to `base`, if they differ in one short stretch.
pub fn edit(base: &[u8], bytes: &[u8]) -> Option<Record> {
    let (start, end) = common_ends(base, bytes);
    let middle = &bytes[start..bytes.len() - end];
    (middle.len() <= LONGEST_EDIT.min(bytes.len() / 2)).then(|| {
        let record = Record::new("edit").number(Digest::of(bytes).0).number(Digest::of(base).0);
        record.number(start as u64).number(end as u64).bytes(middle)
    })
}

/// The content that a `line` stands for. An edit needs the line of its `base` too.
pub fn read(line: &[u8], base: &[u8]) -> Option<Vec<u8>> {
    let (kind, mut fields) = Fields::of(line)?;
    let digest = fields.digest()?;
    let bytes = match (kind, fields.word()?) {
        ("whole", "plain") => fields.bytes()?,
        ("whole", "deflated") => {
            let (deflated, mut bytes) = (fields.bytes()?, Vec::new());
            DeflateDecoder::new(&deflated[..]).take(LONGEST as u64).read_to_end(&mut bytes).ok()?;
            bytes
        }
        ("edit", _) => {
            let (base, start, end) = (read(base, &[])?, fields.number()?, fields.number()?);
            let end = base.get(base.len().checked_sub(end)?..)?;
            [base.get(..start)?, &fields.bytes()?, end].concat()
        }
        _ => return None,
    };
    (Digest::of(&bytes) == digest).then_some(bytes)
}

/// How many lines were added, and how many removed. A picture has no lines.
pub fn lines_changed(old: &[u8], new: &[u8]) -> (usize, usize) {
    /// Comparing takes the square of this, so beyond it every line counts as changed.
    const MOST_COMPARED: usize = 1_000;
    let (Ok(old), Ok(new)) = (str::from_utf8(old), str::from_utf8(new)) else { return (0, 0) };
    // Only the whole lines around the difference need comparing.
    let (start, end) = common_ends(old.as_bytes(), new.as_bytes());
    let start =
        old.as_bytes()[..start].iter().rposition(|&byte| byte == b'\n').map_or(0, |at| at + 1);
    let rest_of_line = old.as_bytes()[old.len() - end..].iter().position(|&byte| byte == b'\n');
    let end = rest_of_line.map_or(0, |length| end - length - 1);
    let [old, new] =
        [old, new].map(|text| text[start..text.len() - end].lines().collect::<Vec<_>>());
    if old.len().min(new.len()) > 0 && old.len() + new.len() > MOST_COMPARED && old != new {
        return (new.len(), old.len());
    }
    let changes = capture_diff_slices(Algorithm::Myers, &old, &new);
    let same = changes.iter().filter(|change| change.tag() == DiffTag::Equal);
    let same: usize = same.map(|change| change.old_range().len()).sum();
    (new.len() - same, old.len() - same)
}

/// How many bytes are alike at the start of both, and how many of the rest at the end.
fn common_ends(old: &[u8], new: &[u8]) -> (usize, usize) {
    // Slices are compared far more quickly than their bytes, so this halves its way there.
    let longest = |mut most: usize, is_alike: &dyn Fn(usize) -> bool| {
        let mut least = 0;
        while least < most {
            let middle = (least + most).div_ceil(2);
            if is_alike(middle) { least = middle } else { most = middle - 1 }
        }
        least
    };
    let shorter = old.len().min(new.len());
    let start = longest(shorter, &|length| old[..length] == new[..length]);
    (start, longest(shorter - start, &|length| old.ends_with(&new[new.len() - length..])))
}

#[test]
fn lines_are_counted_as_a_reader_would() {
    for (old, new, counts) in [
        ("", "a\nb\n", (2, 0)),
        ("a\nb\nc\n", "a\nbé\nc\n", (1, 1)),
        ("a\nc\n", "a\nb\nc\n", (1, 0)),
        ("a\na\n", "a\n", (0, 1)),
        ("a\nb\nc\nd", "x\nb\nc\ny", (2, 2)),
        ("a\nb\n", "a\r\nb\r\n", (0, 0)),
    ] {
        assert_eq!(lines_changed(old.as_bytes(), new.as_bytes()), counts, "{old:?} {new:?}");
    }
}
