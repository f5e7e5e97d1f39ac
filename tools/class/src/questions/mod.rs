//! The questions that end each sitting: `book/questions` has a file for each.
//!
//! The book's tool shows them in its pages, and `print quiz` on paper. Neither compiles anything.
//! A file works its answers out from its values, and the book's tests prove them with rustc.

mod asking;
mod file;
mod filled;
mod gaps;
mod picture;

use std::collections::BTreeMap;

use set_by_step::stage::Error;

pub use asking::{Asked, IN_THE_BOOK, deal, letter};
pub use filled::{Answer, Choice, FilledQuestion, Kind};
pub use picture::{Drawn, Picture};

/// One question, in all its versions.
pub struct Question {
    /// What readers' answers are stored under, so it must never change.
    pub id: String,
    /// A chapter's number, such as `3`, or a part of one, such as `6.2`.
    pub sitting: String,
    /// The first is the chapter's, and the second is for when the question comes back.
    pub versions: Vec<FilledQuestion>,
}

/// Reads questions, in the book's order. Each file is its path within `book/questions`, such as
/// `4/2-moved-card.toml`, and its text.
pub fn read(files: impl IntoIterator<Item = (String, String)>) -> Result<Vec<Question>, Error> {
    files
        .into_iter()
        .collect::<BTreeMap<_, _>>()
        .iter()
        .map(|(path, text)| Question::read(path, text))
        .collect()
}

impl Question {
    fn read(path: &str, text: &str) -> Result<Question, Error> {
        let read = || {
            let names = path.strip_suffix(".toml").and_then(|stem| {
                let (sitting, name) = stem.split_once('/')?;
                Some((sitting.to_owned(), name.split_once('-')?.1.to_owned()))
            });
            let (sitting, id) = names.ok_or("name it as in 4/2-moved-card.toml")?;
            Ok(Question { id, sitting, versions: versions(&text.replace("\r\n", "\n"))? })
        };
        read().map_err(|fault: String| Error::failed(format!("book/questions/{path}: {fault}.")))
    }

    /// The number of the chapter that asks it.
    pub fn chapter(&self) -> &str {
        self.sitting.split_once('.').map_or(&self.sitting, |(chapter, _)| chapter)
    }
}

/// A version for each combination of the values, but for those that make two choices the same.
fn versions(text: &str) -> Result<Vec<FilledQuestion>, String> {
    let mut combinations = vec![BTreeMap::new()];
    for (name, numbers) in file::values(text)? {
        let mut longer = Vec::new();
        for number in numbers {
            for mut values in combinations.iter().cloned() {
                values.insert(name.clone(), number);
                longer.push(values);
            }
        }
        combinations = longer;
    }

    let mut versions = Vec::new();
    for values in combinations {
        versions.push(file::version(&gaps::fill(text, &values)?)?);
    }
    versions.retain(FilledQuestion::has_distinct_choices);
    if versions.is_empty() {
        return Err("two of its choices are the same, whatever the values".into());
    }
    Ok(versions)
}
