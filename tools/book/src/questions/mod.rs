//! Puts the questions in their pages.
//!
//! `{{#questions 6.1}}` asks those of a sitting. `{{#questions again}}` holds them all, with other
//! numbers and out of sight, for the scripts in `tools/book/pages/questions` to bring back.

mod html;
mod summary;

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use mdbook_preprocessor::book::Book;
use set_by_step_class::questions::{self, Question};

use crate::directives;
pub use summary::Summary;

pub fn expand(book: &mut Book, course: &Path) -> Result<()> {
    let all = read(&course.join("book"))?;
    directives::replace(book, "questions", |sitting| {
        if sitting == "again" {
            return Ok(html::waiting(&all));
        }
        let asked: Vec<&Question> = all.iter().filter(|one| one.sitting == sitting).collect();
        ensure!(!asked.is_empty(), "book/questions/{sitting} has no questions");
        Ok(html::sitting(sitting, &asked))
    })
}

/// Every question of the book in the folder `book`, in its order.
pub fn summaries(book: &Path) -> Result<Vec<Summary>> {
    Ok(read(book)?.iter().map(Summary::of).collect())
}

fn read(book: &Path) -> Result<Vec<Question>> {
    let folder = book.join("questions");
    let mut files = Vec::new();
    for entry in ignore::WalkBuilder::new(&folder).parents(false).build() {
        let path = entry?.into_path();
        if path.extension().is_some_and(|extension| extension == "toml") {
            let name = path.strip_prefix(&folder)?.to_string_lossy().replace('\\', "/");
            files.push((name, fs::read_to_string(&path)?));
        }
    }
    Ok(questions::read(files)?)
}
