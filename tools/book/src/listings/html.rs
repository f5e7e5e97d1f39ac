//! Writes passages as HTML, for `tools/book/pages/listings.css` to dress.
//!
//! Each run of changed lines is a block of its own, so that its copy button takes nothing else.
//! The text of a removed line is an attribute, which is seen but can be neither selected nor copied.

use horrorshow::{Render, html, owned_html};

use super::hunk::{Hunk, LineChange};
use super::items::indentation;

/// A run of lines, and its class.
type Block = (&'static str, Vec<(LineChange, String)>);

/// The passages of one listing. There is no `link` to a file that has been deleted.
///
/// A blank line hands the page back to Markdown, so there is one only between passages.
pub fn listing(checkpoint: &str, file: &str, link: Option<String>, hunks: &[Hunk]) -> String {
    let passage = |hunk: &Hunk| {
        let blocks = blocks_of(hunk);
        // A new method at the left edge would seem to stand outside its `impl`.
        let margin = if hunk.adds_items { 0 } else { common_indentation(&blocks) };
        let passage = html! {
            div(class = "change", data-checkpoint = checkpoint, data-file = file) {
                : "\n";
                p(class = "file") {
                    : file_name(file, link.as_deref());
                    : " ";
                    : with_code(&hunk.place);
                }
                : "\n";
                @ for (class, lines) in &blocks {
                    pre(class = class) {
                        code(class = format!("language-{}", language(file))) {
                            @ for (change, line) in lines {
                                : row(*change, line.get(margin..).unwrap_or(""));
                            }
                        }
                    }
                    : "\n";
                }
            }
            : "\n";
        };
        passage.to_string()
    };
    hunks.iter().map(passage).collect::<Vec<_>>().join("\n")
}

/// What the book's styles call the language of `file`.
pub fn language(file: &str) -> &'static str {
    if file.ends_with(".rs") { "rust" } else { "text" }
}

/// What stands above a listing that shows no change.
pub fn caption(file: &str, link: Option<&str>) -> String {
    html! { p(class = "file") : file_name(file, link) }.to_string()
}

fn file_name(file: &str, link: Option<&str>) -> impl Render {
    owned_html! {
        @ if let Some(link) = link {
            a(href = link) : file;
        } else {
            span : file;
        }
    }
}

fn blocks_of(hunk: &Hunk) -> Vec<Block> {
    let kept = |lines: &[String]| lines.iter().map(|it| (LineChange::Kept, it.clone())).collect();
    let is_kept = |(change, _): &(LineChange, String)| *change == LineChange::Kept;
    let runs = hunk.changes.chunk_by(|upper, lower| is_kept(upper) == is_kept(lower));
    let runs = runs.map(|run| (if is_kept(&run[0]) { "between" } else { "edit" }, run.to_vec()));
    let mut blocks: Vec<Block> = vec![("above", kept(&hunk.above))];
    blocks.extend(runs);
    blocks.push(("below", kept(&hunk.below)));
    blocks.retain(|(_, lines)| !lines.is_empty());
    blocks
}

fn common_indentation(blocks: &[Block]) -> usize {
    let lines = blocks.iter().flat_map(|(_, lines)| lines).filter(|(_, line)| !line.is_empty());
    lines.map(|(_, line)| indentation(line)).min().unwrap_or(0)
}

fn row(change: LineChange, line: &str) -> impl Render {
    // A line that is too long for the page hangs from its own indentation.
    let spaces = indentation(line);
    let style = (spaces > 0).then(|| format!("--indent:{spaces}"));
    owned_html! {
        @ match change {
            LineChange::Kept => {
                span(class = "line", style ?= style.as_deref()) : line;
                : "\n";
            }
            LineChange::Added => {
                ins(class = "line", style ?= style.as_deref()) : line;
                : "\n";
            }
            // A line break after it would leave an empty line in a copy.
            LineChange::Removed => {
                del(class = "line", style ?= style.as_deref(), data-code = line);
            }
        }
    }
}

/// Sets what stands between backticks as code.
fn with_code(text: &str) -> impl Render {
    owned_html! {
        @ for (index, piece) in text.split('`').enumerate() {
            @ if index % 2 == 0 { : piece; } else { b : piece; }
        }
    }
}
