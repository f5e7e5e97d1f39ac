//! Fills the pages with all that can be made from the sources, before mdBook reads them.

use std::io;

use anyhow::Result;
use mdbook_preprocessor::book::Book;
use mdbook_preprocessor::{Preprocessor, PreprocessorContext};

use crate::{directives, exercises, listings, pages, questions, sources};

/// The preprocessor that `book.toml` calls `course`.
pub struct Course;

impl Preprocessor for Course {
    fn name(&self) -> &str {
        "course"
    }

    fn run(&self, context: &PreprocessorContext, mut book: Book) -> Result<Book> {
        let course = context.root.join("..");
        pages::write_joined(&course)?;
        listings::expand(&mut book, &course)?;
        questions::expand(&mut book, &course)?;
        let exercises = course.join("book/exercises");
        directives::replace(&mut book, "exercises", |chapter| match chapter {
            "table" => Ok(exercises::table(&exercises)?),
            _ => Ok(exercises::list(&exercises, chapter)?),
        })?;
        sources::add_pages(&mut book, &course)?;
        Ok(book)
    }
}

/// Does the same for `mdbook build`, which sends the book and takes it back as JSON.
pub fn answer_mdbook() -> Result<()> {
    let (context, book) = mdbook_preprocessor::parse_input(io::stdin().lock())?;
    Ok(serde_json::to_writer(io::stdout().lock(), &Course.run(&context, book)?)?)
}
