//! What the pages share. Each is one file, which needs nothing else and runs no script.

use super::text::turns_text_round;

/// `text`, made safe to stand between tags or in a quoted attribute.
pub fn escaped(text: &str) -> String {
    let mut safe = String::new();
    for c in text.chars() {
        match c {
            '&' => safe += "&amp;",
            '<' => safe += "&lt;",
            '>' => safe += "&gt;",
            '"' => safe += "&quot;",
            '\n' | '\t' => safe.push(c),
            _ if c.is_control() || turns_text_round(c) => safe.push(char::REPLACEMENT_CHARACTER),
            _ => safe.push(c),
        }
    }
    safe
}

/// A whole page. `title` is text, and `body` is HTML.
pub fn page(title: &str, body: &str) -> String {
    let (title, style) = (escaped(title), include_str!("page.css"));
    format!(
        r#"<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>{title}</title>
<style>
{style}</style>
<main>
<h1>{title}</h1>
{body}</main>
</html>
"#
    )
}

/// A list of texts, or nothing if there are none.
pub fn list<'a>(texts: impl IntoIterator<Item = &'a String>) -> String {
    // A long path may go on in the next line.
    let item = |text: &String| format!("<li>{}</li>\n", escaped(text).replace('/', "/<wbr>"));
    let items: String = texts.into_iter().map(item).collect();
    if items.is_empty() { items } else { format!("<ul>\n{items}</ul>\n") }
}

/// A table. The headings are text, and the cells are HTML.
pub fn table(class: &str, headings: &[&str], rows: &[Vec<String>]) -> String {
    let head: String = headings.iter().map(|text| format!("<th>{}</th>", escaped(text))).collect();
    let row = |cells: &Vec<String>| format!("<tr><td>{}</td></tr>\n", cells.join("</td><td>"));
    let body: String = rows.iter().map(row).collect();
    format!("<table class=\"{class}\">\n<thead><tr>{head}</tr></thead>\n{body}</table>\n")
}

/// Text that keeps its lines. Where the compiler points at some code, they are not wrapped either.
pub fn preformatted(text: &str) -> String {
    let is_quoting = text.lines().any(|line| line.trim_start().starts_with("--> "));
    let class = if is_quoting { " class=\"quoting\"" } else { "" };
    format!("<pre{class} tabindex=\"0\">{}</pre>\n", escaped(text.trim_end()))
}

/// `html`, folded away under a line of text.
pub fn folded(summary: &str, html: &str) -> String {
    let summary = escaped(summary).replace('/', "/<wbr>");
    format!("<details><summary>{summary}</summary>\n{html}</details>\n")
}
