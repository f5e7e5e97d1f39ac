//! An editor in a page knows only `\n`. This gives each line back the end that it had on the disk.

use std::time::{Duration, Instant};

use set_by_step::stage::File;
use similar::{Algorithm, capture_diff_slices_deadline};

/// After this long the lines are paired more roughly, so that no save is kept waiting.
const PATIENCE: Duration = Duration::from_millis(200);

/// `text`, with the line ends of `old`. A new line ends as the one before it does.
pub fn as_in(old: &File, text: &str) -> String {
    let (old_text, ends) = (old.text(), ends_of(old));
    let old_lines: Vec<&str> = old_text.split('\n').collect();
    let lines: Vec<&str> = text.split('\n').collect();
    let deadline = Some(Instant::now() + PATIENCE);
    let mut whole = String::new();
    for stretch in capture_diff_slices_deadline(Algorithm::Myers, &old_lines, &lines, deadline) {
        let (_, before, after) = stretch.as_tag_tuple();
        for (was_at, at) in (before.start..).zip(after) {
            whole += lines[at];
            if at + 1 < lines.len() {
                let like = was_at.min(before.end.saturating_sub(1));
                let end = ends.get(like).or(ends.last()).unwrap_or(&"\n");
                // Side by side, `\r` and `\n` would be read as one end.
                whole += if *end == "\n" && whole.ends_with('\r') { "\r" } else { end };
            }
        }
    }
    whole
}

fn ends_of(file: &File) -> Vec<&'static str> {
    // In UTF-16, a zero stands between `\r` and `\n`.
    let mut bytes = file.bytes.iter().filter(|byte| **byte != 0).peekable();
    let mut ends = Vec::new();
    while let Some(byte) = bytes.next() {
        match byte {
            b'\r' if bytes.next_if_eq(&&b'\n').is_some() => ends.push("\r\n"),
            b'\r' => ends.push("\r"),
            b'\n' => ends.push("\n"),
            _ => {}
        }
    }
    ends
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_line_keeps_its_end() {
        for (old, text, expected) in [
            ("", "a\nb\n", "a\nb\n"),
            ("a\r\nb", "a\nbc", "a\r\nbc"),
            ("a\r\nb", "a\nb\nc\n", "a\r\nb\r\nc\r\n"),
            ("a\nb\r\n", "ax\nb\n", "ax\nb\r\n"),
            ("a\r\nb\nc\r\n", "new\na\nb\nnew\nc\n", "new\r\na\r\nb\nnew\nc\r\n"),
            ("a\r\nb\nc\r\n", "b\nc", "b\nc"),
            ("a\rb\r", "a\nbc\n", "a\rbc\r"),
            ("a\rb\n", "a\n\n", "a\r\r"),
            ("a\0\r\0\n\0", "ab\n", "ab\r\n"),
        ] {
            let file = File { name: String::new(), bytes: old.into() };
            assert_eq!(as_in(&file, text), expected, "from {old:?}");
        }
    }
}
