//! Cuts the book's listings from the growing program.
//!
//! | A page writes | and gets |
//! |---|---|
//! | `{{#listing 6d picker Picker toggle}}` | what checkpoint 6d changes in those items of `picker.rs` |
//! | `{{#listing 6d picker}}` | what it changes there that has not been shown |
//! | `{{#excerpt 6 picker toggle}}` | items as they stand, which nobody types in |
//! | `{{#whole-step 6}}` | links to the step's whole program, and its whole difference |
//! | `{{#whole-steps}}` | a table of those pages, which also go below this one in the contents |

mod cutter;
mod diff;
mod edit;
mod html;
mod hunk;
mod items;
mod pages;
mod request;
#[cfg(test)]
mod tests;

use std::path::Path;

use anyhow::Result;
use mdbook_preprocessor::book::Book;

use crate::{directives, program};
use cutter::Cutter;
use request::Request;

/// Fills in every listing. It fails if the chapters leave out any change to the program.
pub fn expand(book: &mut Book, course: &Path) -> Result<()> {
    let history = program::history(course)?;
    let mut cutter = Cutter::new(&history);
    directives::replace(book, "listing", |asked| cutter.show(&Request::parse(asked)?))?;
    cutter.finish()?;
    directives::replace(book, "excerpt", |asked| {
        pages::excerpt(&Request::parse(asked)?, &history)
    })?;
    directives::replace(book, "whole-step", |step| Ok(pages::links(step)))?;

    directives::each_chapter(book, |chapter| {
        if chapter.content.lines().any(|line| directives::argument(line, "whole-steps").is_some()) {
            for page in pages::whole_steps(&history) {
                directives::add_below(chapter, &page.title, &page.path, page.text);
            }
        }
        Ok(())
    })?;
    directives::replace(book, "whole-steps", |_| Ok(pages::table(&history)))
}
