//! Makes a screen fit its terminal, so that its top never scrolls away.

use console::measure_text_width;
use set_by_step_referee::wrapping;

/// The size of a terminal.
#[derive(Clone, Copy)]
pub struct TerminalSize {
    pub columns: usize,
    pub rows: usize,
}

/// What is on a screen, from top to bottom.
pub struct Screen {
    pub top: String,
    /// How the task stands.
    pub standing: String,
    /// The last lines of the learner's program, under a heading.
    pub printed: String,
    /// What the learner has just asked for.
    pub aside: String,
    pub keys: String,
}

impl Screen {
    /// All of it, with a blank line between its parts.
    pub fn whole(&self) -> String {
        let task = format!("{}\n{}", self.top, self.standing);
        let parts = [&task, &self.printed, &self.aside, &self.keys].map(|part| part.trim_end());
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n\n") + "\n"
    }

    /// As much as there is `room` for. `more` stands in for what is cut from the task's standing.
    pub fn fitted(&self, room: TerminalSize, more: &str) -> String {
        /// However long the standing is, the program is shown a heading and so many lines.
        const LEAST_PRINTED: usize = 3;

        let [top, mut standing, mut printed, mut aside, keys] =
            [&self.top, &self.standing, &self.printed, &self.aside, &self.keys]
                .map(|part| wrapped(part, room.columns));
        let with_a_gap = |lines: &[String]| lines.len() + usize::from(!lines.is_empty());
        // The cursor needs a row too.
        let mut left = room.rows.saturating_sub(top.len() + with_a_gap(&keys) + 1);

        // The latest hint is the last.
        aside.drain(..with_a_gap(&aside).saturating_sub(left).min(aside.len()));
        left -= with_a_gap(&aside);

        let for_printed = left.saturating_sub(standing.len()).max(LEAST_PRINTED + 2).min(left);
        match with_a_gap(&printed).saturating_sub(for_printed) {
            0 => {}
            excess if excess + 1 < printed.len() => drop(printed.drain(1..=excess)),
            _ => printed.clear(),
        }
        left -= with_a_gap(&printed);

        if standing.len() > left {
            let more = wrapped(more, room.columns);
            standing.truncate(left.saturating_sub(more.len()));
            standing.extend(more.into_iter().take(left));
        }
        let [top, standing, printed, aside, keys] =
            [top, standing, printed, aside, keys].map(|lines| lines.join("\n"));
        Screen { top, standing, printed, aside, keys }.whole()
    }
}

/// `cells` side by side, read downwards, in as many columns as there is room for.
pub fn in_columns(cells: &[String], room: TerminalSize) -> String {
    let width = cells.iter().map(|cell| measure_text_width(cell)).max().unwrap_or(0) + 2;
    let rows = cells.len().div_ceil((room.columns / width).max(1));
    let padded = |cell: &String| cell.clone() + &" ".repeat(width - measure_text_width(cell));
    let row = |row: usize| cells.iter().skip(row).step_by(rows).map(padded).collect::<String>();
    (0..rows).map(|number| row(number).trim_end().to_owned() + "\n").collect()
}

/// The lines of `text`, with each that is too long carried on under its own start.
fn wrapped(text: &str, columns: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for line in text.trim_end().lines() {
        let indent = " ".repeat((line.len() - line.trim_start().len()).min(columns / 2));
        let options = wrapping::options(columns).subsequent_indent(&indent);
        lines.extend(textwrap::wrap(line.trim_end(), options).into_iter().map(String::from));
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    const ROOM: TerminalSize = TerminalSize { columns: 80, rows: 24 };

    fn screen(standing: usize, printed: usize, aside: usize) -> Screen {
        let lines = |word: &str, count: usize| -> String {
            (1..=count)
                .map(|n| format!("    {word} {n}. {}\n", "words ".repeat(n % 5 * 4)))
                .collect()
        };
        Screen {
            top: "[##--] 2 of 4 done\n\ngame1: Cards".into(),
            standing: lines("standing", standing),
            printed: if printed > 0 { "Printed:\n".to_owned() } else { String::new() }
                + &lines("printed", printed),
            aside: lines("aside", aside),
            keys: "q quit".into(),
        }
    }

    #[test]
    fn every_screen_fits_and_keeps_its_top_its_keys_and_what_was_asked_for() {
        for standing in [0, 1, 9, 18, 40] {
            for (printed, aside) in [(0, 0), (1, 0), (10, 0), (0, 5), (10, 12), (10, 50)] {
                let text = screen(standing, printed, aside).fitted(ROOM, "and more");
                assert!(text.lines().count() < ROOM.rows, "{text}");
                assert!(text.lines().all(|line| line.len() <= ROOM.columns), "{text}");
                assert!(text.starts_with("[##--]") && text.ends_with("\n\nq quit\n"), "{text}");
                assert!(aside == 0 || text.contains(&format!("aside {aside}.")), "{text}");
            }
        }
    }

    #[test]
    fn what_is_cut_is_the_end_of_a_verdict_and_the_start_of_what_was_printed() {
        let text = screen(40, 10, 0).fitted(ROOM, "and more");
        for (phrase, is_shown) in [
            ("standing 1.", true),
            ("and more", true),
            ("printed 1.", false),
            ("printed 10.", true),
        ] {
            assert_eq!(text.contains(phrase), is_shown, "{text}");
        }
        assert!(!screen(9, 0, 0).fitted(ROOM, "and more").contains("and more"));
    }

    #[test]
    fn a_long_line_is_broken_at_a_space_if_it_has_one() {
        assert_eq!(wrapped("  one two three", 9), ["  one two", "  three"]);
        assert_eq!(wrapped("ééééé", 3), ["ééé", "éé"]);
        let cells = ["a", "b", "c"].map(String::from);
        assert_eq!(in_columns(&cells, TerminalSize { columns: 7, rows: 9 }), "a  c\nb\n");
    }
}
