//! Gives a page to each file of the project that a caption names, and links the caption to it.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use horrorshow::html;
use mdbook_preprocessor::book::{Book, Chapter};
use regex::{Captures, Regex};

use crate::directives::{add_below, each_chapter};

const TITLE: &str = "Source files";

/// Adds the pages at the end of the book, folded under a list of them.
pub fn add_pages(book: &mut Book, course: &Path) -> Result<()> {
    // A caption that is a link already starts with a tag.
    let caption = Regex::new(r#"(?m)^(<p class="file">)([^<\s]+)"#)?;
    let mut files = BTreeSet::new();
    each_chapter(book, |chapter| {
        let linked = caption.replace_all(&chapter.content, |found: &Captures| {
            let file = &found[2];
            files.insert(file.to_owned());
            let link = html! { a(href = format!("source/{file}.html")) : file };
            format!("{}{link}", &found[1])
        });
        chapter.content = linked.into_owned();
        Ok(())
    })?;

    let mut list = Chapter::new(TITLE, contents(&files), "source/files.md", Vec::new());
    for file in &files {
        let text = fs::read_to_string(course.join(file))
            .with_context(|| format!("cannot read {file}, which a caption names"))?;
        add_below(&mut list, file, &format!("source/{file}.md"), page(file, &text));
    }
    book.push_item(list);
    Ok(())
}

fn contents(files: &BTreeSet<String>) -> String {
    let links: String = files.iter().map(|file| format!("- [{file}]({file}.md)\n")).collect();
    format!(
        "# {TITLE}\n\nThese are the files that the book quotes from, each one whole.\n\n{links}"
    )
}

fn page(file: &str, text: &str) -> String {
    let ending = file.rsplit('.').next().unwrap_or_default();
    // The book's styles know Rust only by its full name.
    let language = if ending == "rs" { "rust" } else { ending };
    let lines = text.lines().filter(|line| !line.trim_start().starts_with("// ANCHOR"));
    let code: String = lines.map(|line| format!("{line}\n")).collect();
    // The fence is longer than any in a doc comment.
    format!("# {file}\n\n``````{language}\n{code}``````\n")
}
