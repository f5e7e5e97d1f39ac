//! Writes passages as HTML, for `tools/book/pages/listings.css` to dress.
//!
//! Each run of changed lines is a block of its own, so that its copy button takes nothing else.
//! The text of a removed line is an attribute, which is seen but can be neither selected nor copied.

use super::hunk::{Hunk, LineChange};
use super::items::indentation;
use crate::directives::escape;

/// The passages of one listing. There is no `link` to a file that has been deleted.
pub fn listing(checkpoint: &str, file: &str, link: Option<String>, hunks: &[Hunk]) -> String {
    let source = format!("data-checkpoint=\"{checkpoint}\" data-file=\"src/{file}\"");
    let file = match link {
        Some(link) => format!("<a href=\"{link}\">src/{file}</a>"),
        None => format!("<span>src/{file}</span>"),
    };
    hunks.iter().map(|hunk| passage(&source, &file, hunk)).collect::<Vec<_>>().join("\n")
}

fn passage(source: &str, file: &str, hunk: &Hunk) -> String {
    let kept =
        |lines: &[String]| lines.iter().map(|line| (LineChange::Kept, line.clone())).collect();
    let is_kept = |(mark, _): &(LineChange, String)| *mark == LineChange::Kept;
    let runs = hunk.changes.chunk_by(|upper, lower| is_kept(upper) == is_kept(lower));
    let mut blocks: Vec<(&str, Vec<(LineChange, String)>)> = vec![("above", kept(&hunk.above))];
    blocks
        .extend(runs.map(|run| (if is_kept(&run[0]) { "between" } else { "edit" }, run.to_vec())));
    blocks.push(("below", kept(&hunk.below)));
    let lines = blocks.iter().flat_map(|(_, lines)| lines).filter(|(_, line)| !line.is_empty());
    let common = lines.map(|(_, line)| indentation(line)).min().unwrap_or(0);
    // A new method at the left edge would seem to stand outside its `impl`.
    let margin = if hunk.adds_items { 0 } else { common };

    let place = with_code(&escape(&hunk.place));
    let mut html =
        format!("<div class=\"change\" {source}>\n<p class=\"file\">{file} {place}</p>\n");
    for (class, lines) in blocks.iter().filter(|(_, lines)| !lines.is_empty()) {
        html += &format!("<pre class=\"{class}\"><code class=\"language-rust\">");
        html.extend(lines.iter().map(|(mark, line)| row(*mark, line.get(margin..).unwrap_or(""))));
        html += "</code></pre>\n";
    }
    html + "</div>\n"
}

fn row(mark: LineChange, line: &str) -> String {
    // A line that is too long for the page hangs from its own indentation.
    let style = match indentation(line) {
        0 => String::new(),
        spaces => format!(" style=\"--indent:{spaces}\""),
    };
    let code = escape(line);
    match mark {
        LineChange::Kept => format!("<span class=\"line\"{style}>{code}</span>\n"),
        LineChange::Added => format!("<ins class=\"line\"{style}>{code}</ins>\n"),
        // Its line break is inside the tag, so that it leaves no empty line in a copy.
        LineChange::Removed => format!("<del class=\"line\"{style} data-code=\"{code}\"\n></del>"),
    }
}

/// Sets what stands between backticks as code.
fn with_code(text: &str) -> String {
    let piece = |(i, piece): (usize, &str)| match i % 2 {
        0 => piece.to_owned(),
        _ => format!("<b>{piece}</b>"),
    };
    text.split('`').enumerate().map(piece).collect()
}
