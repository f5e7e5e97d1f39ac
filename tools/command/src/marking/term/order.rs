//! Tidies what a shell makes of `week*.csv`: the order, and the copies that it picks up.

use std::path::PathBuf;

use set_by_step::stage::Error;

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

/// Leaves out our own `week1.backup-1.csv` beside `week1.csv`, and says so. A browser's
/// `week1 (1).csv` is refused, as either may be the one that is meant.
pub fn leave_out_copies(paths: &mut Vec<PathBuf>) -> Result<Vec<String>, Error> {
    let (all, mut notes) = (paths.clone(), Vec::new());
    for path in &all {
        let (name, stem) = (path.display(), path.file_stem().unwrap_or_default().to_string_lossy());
        let original = |sign: &str| {
            let (start, _) = stem.rsplit_once(sign)?;
            let original = path.with_file_name(format!("{}.csv", start.trim_end()));
            all.iter().find(|it| **it == original).map(|it| it.display())
        };
        let is_numbered = stem.strip_suffix(')').is_some_and(|it| it.ends_with(char::is_numeric));
        if let Some(original) = original(".backup-") {
            paths.retain(|other| other != path);
            notes.push(format!("{name} is left out: it is an older {original}."));
        } else if let Some(original) = original("(").filter(|_| is_numbered) {
            return Err(Error::failed(format!(
                "{name} looks like a second download of {original}. Leave one out, or rename it."
            )));
        }
    }
    Ok(notes)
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
