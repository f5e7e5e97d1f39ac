//! A page asks for what the build makes with a line of its own, such as `{{#exercises step3}}`.

use anyhow::{Context, Result};
use mdbook_preprocessor::book::{Book, Chapter, SectionNumber};

/// What `line` asks of the directive called `name`, if it is that directive.
pub fn argument<'a>(line: &'a str, name: &str) -> Option<&'a str> {
    let inside = line.trim().strip_prefix("{{#")?.strip_suffix("}}")?;
    let (found, argument) = inside.split_once(' ').unwrap_or((inside, ""));
    (found == name).then(|| argument.trim())
}

/// Replaces each directive called `name` by what `make` gives for its argument.
pub fn replace(
    book: &mut Book,
    name: &str,
    mut make: impl FnMut(&str) -> Result<String>,
) -> Result<()> {
    replace_lines(book, |line| argument(line, name).map(&mut make))
}

/// Replaces each line for which `make` gives something, in the order that they are read.
pub fn replace_lines(
    book: &mut Book,
    mut make: impl FnMut(&str) -> Option<Result<String>>,
) -> Result<()> {
    each_chapter(book, |chapter| {
        let mut content = String::new();
        for line in chapter.content.lines() {
            match make(line) {
                Some(made) => content += made.context(line.to_owned())?.trim_end(),
                None => content += line,
            }
            content.push('\n');
        }
        chapter.content = content;
        Ok(())
    })
}

/// Changes each chapter in turn, and stops at the first failure, which then names its page.
pub fn each_chapter(
    book: &mut Book,
    mut change: impl FnMut(&mut Chapter) -> Result<()>,
) -> Result<()> {
    let mut outcome = Ok(());
    book.for_each_chapter_mut(|chapter| {
        if outcome.is_ok() {
            let page = chapter.path.clone().unwrap_or_default();
            outcome = change(chapter).with_context(|| format!("book/src/{}", page.display()));
        }
    });
    outcome
}

/// Adds a page that has no file in `book/src`, folded below `parent` in the contents.
pub fn add_below(parent: &mut Chapter, title: &str, path: &str, text: String) {
    let parents = [&parent.parent_names[..], std::slice::from_ref(&parent.name)].concat();
    let mut page = Chapter::new(title, text, path, parents);
    // The numbers are never shown, but mdBook nests the contents by their length.
    let number = page.number.insert(parent.number.clone().unwrap_or(SectionNumber::new([0])));
    number.push(parent.sub_items.len() as u32 + 1);
    parent.sub_items.push(page.into());
}
