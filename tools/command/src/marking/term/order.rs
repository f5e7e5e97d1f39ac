//! Puts the weeks in order where a shell has listed them.

use std::path::PathBuf;

/// More digits than any number in a file's name has.
const WIDTH: usize = 20;

/// A shell makes `week1 week10 week2` of `week*`, so paths in the order of their text are put in
/// that of their numbers. Any other order is the teacher's own, and stays.
pub fn by_number(paths: &mut [PathBuf]) {
    let texts: Vec<String> = paths.iter().map(|path| path.display().to_string()).collect();
    // In most locales, a shell sorts by letters and digits alone.
    let letters = |text: &String| text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    if texts.is_sorted() || texts.iter().map(letters).is_sorted() {
        paths.sort_by_cached_key(|path| padded(&path.display().to_string()));
    }
}

/// `text` in small letters, with zeros before each number to make them all as wide.
fn padded(text: &str) -> Vec<u8> {
    let (text, mut key) = (text.to_lowercase(), Vec::new());
    for run in text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        if run[0].is_ascii_digit() {
            key.resize(key.len() + WIDTH.saturating_sub(run.len()), b'0');
        }
        key.extend(run);
    }
    key
}
