//! What the pages share. Each is one file, which needs nothing else and runs no script.

use horrorshow::helper::doctype;
use horrorshow::{Join, Raw, RenderOnce, Template, html, owned_html};

use super::text::turns_text_round;

const POLICY: &str = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";

/// A whole page.
pub fn page(title: &str, body: impl RenderOnce) -> String {
    let head = html! {
        meta(charset = "utf-8");
        meta(http-equiv = "Content-Security-Policy", content = POLICY);
        meta(name = "viewport", content = "width=device-width, initial-scale=1");
        meta(name = "color-scheme", content = "light dark");
        title: title;
        // A checkout on Windows may have carriage returns, which `rendered` would not let through.
        style: Join('\n', include_str!("page.css").lines().map(Raw));
    };
    rendered(html! {
        : doctype::HTML;
        html(lang = "en") {
            head: head;
            body { main { h1: title; : body } }
        }
        : '\n';
    })
}

/// Lines as a comment in a gradebook, which Moodle takes for HTML. In ASCII, it suits a file in any
/// encoding.
pub fn comment(lines: &[String]) -> String {
    let ascii = |c: char| if c.is_ascii() { c.to_string() } else { format!("&#{};", u32::from(c)) };
    rendered(Join(html! { br; }, lines)).chars().map(ascii).collect()
}

/// The HTML, with a visible sign for each character that could hide or reorder a student's text.
fn rendered(template: impl RenderOnce) -> String {
    let is_unsafe = |c: char| c.is_control() && !matches!(c, '\n' | '\t') || turns_text_round(c);
    template
        .into_string()
        .expect("a string takes all that is written")
        .replace(is_unsafe, "\u{FFFD}")
}

/// A list of texts, or nothing if there are none.
pub fn list(texts: &[String]) -> impl RenderOnce {
    owned_html! {
        @ if !texts.is_empty() {
            ul { @ for text in texts { li: with_breaks(text); } }
        }
    }
}

/// A table. Each of the `rows` is its `td` elements.
pub fn table(
    class: &str,
    headings: &[&str],
    rows: impl IntoIterator<Item: RenderOnce>,
) -> impl RenderOnce {
    owned_html! {
        table(class = class) {
            thead { tr { @ for heading in headings { th: heading; } } }
            @ for cells in rows { tr: cells; }
        }
    }
}

/// Text that keeps its lines. Where the compiler points at some code, they are not wrapped either.
pub fn preformatted(text: &str) -> impl RenderOnce {
    let is_quoting = text.lines().any(|line| line.trim_start().starts_with("--> "));
    owned_html! { pre(class ?= is_quoting.then_some("quoting"), tabindex = 0): text.trim_end(); }
}

/// `contents`, folded away under a line of text.
pub fn folded(summary: &str, contents: impl RenderOnce) -> impl RenderOnce {
    owned_html! { details { summary: with_breaks(summary); : contents } }
}

/// Lets a long path go on in the next line.
fn with_breaks(text: &str) -> impl RenderOnce {
    Join(html! { : "/"; wbr; }, text.split('/'))
}

#[test]
fn a_comment_is_ascii_and_a_students_text_stays_text() {
    let lines = ["<b>é & \"".to_owned(), "\u{1B}\u{202E}".to_owned()];
    assert_eq!(comment(&lines), "&lt;b&gt;&#233; &amp; &quot;<br>&#65533;&#65533;");
}
