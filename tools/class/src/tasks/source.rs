//! The one source of an exercise, from which the student's version is cut.
//!
//! A source is the solution. It opens with a `//!` title and task, and then a block of notes such
//! as `// MINUTES: 10`. Further down, the lines from each `// SOLUTION` give way to the
//! `// HANDOUT:` lines that follow them.

/// The labels of the notes that a student's project may have.
const LABELS: [&str; 5] = ["KIND", "MINUTES", "IN THE BOOK", "WITHOUT", "HINT"];
/// Those of the notes for the course's own book and tests. Some quote the solution.
const OUR_LABELS: [&str; 4] = ["SINCE", "THE BUG SHOWS", "NEAR MISS", "ALSO RIGHT"];

#[derive(Hash)]
pub struct Source {
    /// The title and the task, as a doc comment.
    pub heading: String,
    /// Each note's label and text.
    pub notes: Vec<(String, String)>,
    code: Vec<Line>,
}

/// A line of code, by the versions that have it.
#[derive(Hash)]
enum Line {
    Both(String),
    /// The `// SOLUTION` that opens a gap.
    Gap,
    Solution(String),
    Handout {
        indent: String,
        text: String,
    },
}

/// What is wrong with a source, and the number of the line.
pub type Fault = (usize, String);

impl Source {
    pub fn parse(text: &str) -> Result<Source, Fault> {
        let lines: Vec<&str> = text.lines().map(str::trim_end).collect();
        let end_of = |start: usize, belongs: fn(&str) -> bool| {
            start + lines[start..].iter().take_while(|line| belongs(line)).count()
        };
        let heading_end = end_of(0, |line| line.starts_with("//!"));
        let notes_start = end_of(heading_end, str::is_empty);
        let notes_end = end_of(notes_start, |line| line.starts_with("//"));
        let code_start = end_of(notes_end, str::is_empty);

        if !lines.first().is_some_and(|title| title.starts_with("//! ")) {
            return Err((1, "an exercise starts with its title, as `//! Title`.".into()));
        }
        let source = Source {
            heading: lines[..heading_end].join("\n"),
            notes: notes(&lines[notes_start..notes_end], notes_start + 1)?,
            code: code(&lines[code_start..], code_start + 1)?,
        };
        if !source.notes.iter().any(|(label, _)| label == "MINUTES") {
            return Err((notes_start + 1, "add a note such as `// MINUTES: 10` here.".into()));
        }
        Ok(source)
    }

    /// The code with its gaps filled.
    pub fn solved(&self) -> String {
        self.lines(|line| match line {
            Line::Both(text) | Line::Solution(text) => Some(text.clone()),
            Line::Gap | Line::Handout { .. } => None,
        })
    }

    /// The code as a student is given it.
    pub fn unsolved(&self) -> String {
        self.lines(|line| match line {
            Line::Both(text) => Some(text.clone()),
            Line::Handout { indent, text } => Some(format!("{indent}{text}")),
            Line::Gap | Line::Solution(_) => None,
        })
    }

    /// A source of the same exercise, with nothing in its gaps.
    pub fn without_solution(&self) -> String {
        let is_shared = |(label, _): &&(String, String)| LABELS.contains(&label.as_str());
        let note = |(label, text): &(String, String)| format!("// {label}: {text}\n");
        let notes: String = self.notes.iter().filter(is_shared).map(note).collect();
        let code = self.lines(|line| match line {
            Line::Both(text) => Some(text.clone()),
            Line::Handout { indent, text } => {
                Some(format!("{indent}// SOLUTION\n{indent}// HANDOUT: {text}"))
            }
            Line::Gap | Line::Solution(_) => None,
        });
        format!("{}\n\n{notes}\n{code}", self.heading)
    }

    fn lines(&self, written: fn(&Line) -> Option<String>) -> String {
        self.code.iter().filter_map(written).map(|line| format!("{}\n", line.trim_end())).collect()
    }
}

/// Reads the notes, which start at line `first`. An indented line carries on the note above it.
fn notes(lines: &[&str], first: usize) -> Result<Vec<(String, String)>, Fault> {
    let mut notes: Vec<(String, String)> = Vec::new();
    let is_a_label = |label: &str| LABELS.contains(&label) || OUR_LABELS.contains(&label);
    for (number, line) in (first..).zip(lines) {
        let labelled = line.trim_start_matches('/').split_once(':');
        match (notes.last_mut(), line.strip_prefix("//  "), labelled) {
            (Some((_, text)), Some(more), _) => *text += &format!(" {}", more.trim()),
            (.., Some((label, text))) if is_a_label(label.trim()) => {
                notes.push((label.trim().to_owned(), text.trim().to_owned()));
            }
            _ => {
                let labels = LABELS.join(", ");
                return Err((number, format!("a note starts with a colon after one of {labels}.")));
            }
        }
    }
    Ok(notes)
}

/// Reads the code, which starts at line `first`. A slip in a marker is refused, because it would
/// hand out the solution.
fn code(lines: &[&str], first: usize) -> Result<Vec<Line>, Fault> {
    let mut code: Vec<Line> = Vec::new();
    // rustfmt may indent the stand-ins further than the gap, which would give a planted bug away.
    let mut indent = "";
    for (number, &line) in (first..).zip(lines) {
        let is_open = matches!(code.last(), Some(Line::Gap | Line::Solution(_)));
        let follows_a_gap = is_open || matches!(code.last(), Some(Line::Handout { .. }));
        let fault = |what: &str| Err((number, what.to_owned()));
        code.push(match (line.trim_start(), line.trim_start().strip_prefix("// HANDOUT:")) {
            ("// SOLUTION", _) if is_open => return fault("the gap above has no `// HANDOUT:`."),
            ("// SOLUTION", _) => {
                indent = line.trim_end_matches("// SOLUTION");
                Line::Gap
            }
            (_, Some(text)) if follows_a_gap => {
                let text = text.strip_prefix(' ').unwrap_or(text).to_owned();
                Line::Handout { indent: indent.to_owned(), text }
            }
            (_, Some(_)) => return fault("put `// SOLUTION` above the lines that this replaces."),
            _ if looks_like_a_marker(line) => {
                return fault(
                    "write `// SOLUTION` or `// HANDOUT:` just so, on a line of its own.",
                );
            }
            _ if is_open => Line::Solution(line.to_owned()),
            _ => Line::Both(line.to_owned()),
        });
    }
    let last = (first + lines.len()).saturating_sub(1);
    if matches!(code.last(), Some(Line::Gap | Line::Solution(_))) {
        Err((last, "the last `// SOLUTION` has no `// HANDOUT:` line after it.".into()))
    } else if !code.iter().any(|line| matches!(line, Line::Gap)) {
        Err((last, "no line says `// SOLUTION`, so there is nothing for a student to do.".into()))
    } else {
        Ok(code)
    }
}

fn looks_like_a_marker(line: &str) -> bool {
    let comment = line.split_once("//").map_or("", |(_, comment)| comment.trim_start());
    comment.starts_with("SOLUTION") || comment.starts_with("HANDOUT")
}

#[cfg(test)]
mod tests {
    use super::Source;

    const TOP: &str = "//! Title\n//!\n//! Task.\n\n// MINUTES: 5\n// HINT: One\n//   two.\n\n";
    const CODE: &str = "fn f() {\n    // SOLUTION\n    secret();\n        // HANDOUT: todo!()\n}\n";

    #[test]
    fn a_source_without_its_solution_hands_out_the_same() {
        let source = Source::parse(&format!("{TOP}{CODE}")).unwrap();
        assert_eq!(source.solved(), "fn f() {\n    secret();\n}\n");
        assert_eq!(source.unsolved(), "fn f() {\n    todo!()\n}\n");
        assert_eq!(source.notes[1].1, "One two.");

        assert!(!source.without_solution().contains("secret"));
        let cut = Source::parse(&source.without_solution()).unwrap();
        assert_eq!((cut.unsolved(), &cut.notes), (source.unsolved(), &source.notes));
    }

    #[test]
    fn a_slip_is_refused_with_its_line() {
        for (right, slip, line) in [
            ("//! Title", "// Title", 1),
            ("MINUTES", "MINUTE", 5),
            ("// MINUTES: 5\n", "", 5),
            ("// SOLUTION", "//SOLUTION", 10),
            ("// SOLUTION\n    secret();", "secret(); // SOLUTION", 10),
            ("// SOLUTION", "// solution", 12),
            ("// HANDOUT:", "// HANDOUT", 12),
            ("// HANDOUT:", "// handout:", 13),
            (CODE, "fn f() {}", 9),
        ] {
            let fault = Source::parse(&format!("{TOP}{CODE}").replace(right, slip)).err();
            assert_eq!(fault.map(|(line, _)| line), Some(line), "{slip}");
        }
    }
}
