//! Brings a teacher's corrections into a file that a student has written in.

use std::ops::Range;

use similar::{Algorithm, DiffTag, capture_diff_slices};

/// The comment above a correction that falls on lines which the student has changed too.
pub const NOTICE: &str = "// CORRECTED: the lines below are yours. They are now handed out as:";

/// Some lines of the handout, and those that stand in their place in a later version.
struct Edit {
    old: Range<usize>,
    new: Range<usize>,
}

/// `answer`, with what has changed from `handout` to `corrected`. Every line that the student wrote
/// stays. Where both have changed a line, the teacher's is put above it as a comment.
pub fn merged(handout: &str, corrected: &str, answer: &str) -> String {
    let [handout, corrected, answer] =
        [handout, corrected, answer].map(|text| text.lines().collect::<Vec<_>>());
    let [teachers, students] = [&corrected, &answer].map(|later| edits(&handout, later));

    let (mut lines, mut done): (Vec<String>, usize) = (Vec::new(), 0);
    let owned = |lines: &[&str]| lines.iter().map(|&line| line.to_owned()).collect::<Vec<_>>();
    for stretch in changed_stretches(&teachers, &students) {
        lines.extend(owned(&handout[done..stretch.start]));
        let first = &handout[stretch.clone()];
        let theirs = &corrected[moved(&stretch, &teachers)];
        let own = &answer[moved(&stretch, &students)];
        if own != first && theirs != first && own != theirs {
            lines.push(NOTICE.to_owned());
            lines.extend(theirs.iter().map(|line| format!("// {line}").trim_end().to_owned()));
        }
        lines.extend(owned(if own == first { theirs } else { own }));
        done = stretch.end;
    }
    lines.extend(owned(&handout[done..]));
    lines.iter().map(|line| format!("{line}\n")).collect()
}

fn edits(old: &[&str], new: &[&str]) -> Vec<Edit> {
    let changes = capture_diff_slices(Algorithm::Myers, old, new);
    // How far `new` has got ahead of `old` is counted here, so that the edits are sure to fit.
    let (mut edits, mut old_end, mut new_end): (Vec<Edit>, usize, usize) = (Vec::new(), 0, 0);
    for change in changes {
        let old = old_end..old_end + change.old_range().len();
        let new = new_end..new_end + change.new_range().len();
        (old_end, new_end) = (old.end, new.end);
        edits.extend((change.tag() != DiffTag::Equal).then_some(Edit { old, new }));
    }
    edits
}

/// The stretches of the handout that either has changed, in order. Those that meet are joined,
/// unless each replaces lines of its own.
fn changed_stretches(teachers: &[Edit], students: &[Edit]) -> Vec<Range<usize>> {
    let mut all: Vec<Range<usize>> =
        teachers.iter().chain(students).map(|edit| edit.old.clone()).collect();
    all.sort_by_key(|lines| (lines.start, lines.end));
    let is_added_at = |line: usize| all.contains(&(line..line));

    let mut stretches: Vec<Range<usize>> = Vec::new();
    for next in &all {
        match stretches.last_mut() {
            Some(last) if next.start < last.end + usize::from(is_added_at(last.end)) => {
                last.end = last.end.max(next.end);
            }
            _ => stretches.push(next.clone()),
        }
    }
    stretches
}

/// Where a `stretch` of the handout lies after `edits`, with any lines that were added at its ends.
fn moved(stretch: &Range<usize>, edits: &[Edit]) -> Range<usize> {
    let after = |last: Option<&Edit>, line: usize| {
        last.map_or(line, |edit| edit.new.end + (line - edit.old.end))
    };
    let before = edits.iter().rfind(|edit| edit.old.start < stretch.start);
    let within = edits.iter().rfind(|edit| edit.old.end <= stretch.end);
    after(before, stretch.start)..after(within, stretch.end)
}

#[cfg(test)]
mod tests {
    use set_by_step::stage::{Dice, Seed};

    use super::*;

    #[test]
    fn a_corrected_line_arrives_beside_the_students_own() {
        let handout = "//! Task.\nfn f() -> u8 {\n    todo!()\n}\n";
        let corrected = "//! Better task.\nfn f() -> usize {\n    todo!()\n}\n";
        let answer = "//! Task.\nfn f() -> u8 {\n    let a = 1;\n    a\n}\nfn mine() {}\n";
        assert_eq!(
            merged(handout, corrected, answer),
            "//! Better task.\nfn f() -> usize {\n    let a = 1;\n    a\n}\nfn mine() {}\n"
        );
    }

    #[test]
    fn where_both_have_changed_a_line_the_students_stays() {
        let expected = format!("a\n{NOTICE}\n// teacher\nstudent\nc\n");
        assert_eq!(merged("a\nb\nc\n", "a\nteacher\nc\n", "a\nstudent\nc\n"), expected);
        assert_eq!(merged("a\nb\n", "a\nsame\n", "a\nsame\n"), "a\nsame\n");
    }

    #[test]
    fn no_line_of_either_is_lost_whatever_they_changed() {
        let mut dice = Dice::new(Seed(1));
        let handout: String = (0..8).map(|line| format!("{}\n", line % 5)).collect();
        let mut edited = |by: &str| -> String {
            let edit = |(number, line): (usize, &str)| match dice.roll(7) {
                0 => String::new(),
                1 => format!("{by} {number}\n"),
                2 => format!("{line}\n{by} {number}\n"),
                _ => format!("{line}\n"),
            };
            handout.lines().enumerate().map(edit).collect()
        };
        for _ in 0..500 {
            let (corrected, answer) = (edited("teacher"), edited("student"));
            let both = merged(&handout, &corrected, &answer);
            for (text, by) in [(&corrected, "teacher"), (&answer, "student")] {
                assert_eq!(both.matches(by).count(), text.matches(by).count(), "{both}");
            }
            assert_eq!(merged(&handout, &corrected, &handout), corrected);
            assert_eq!(merged(&handout, &handout, &answer), answer);
        }
    }
}
