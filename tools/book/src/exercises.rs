//! The book's lists of exercises, in Markdown. They are read from disk, so that they follow an edit.

use std::path::Path;

use set_by_step::stage::Error;

use set_by_step_class::tasks::{Catalogue, Exercise, place_in_the_book};

/// Each exercise of `chapter`, such as `step1`, under a heading. `folder` is `book/exercises`.
pub fn list(folder: &Path, chapter: &str) -> Result<String, Error> {
    let mut exercises = in_order(folder)?;
    exercises.retain(|exercise| exercise.id.starts_with(chapter));
    if exercises.is_empty() {
        return Err(Error::failed(format!("no exercise has an ID that starts with {chapter:?}.")));
    }
    let entries: String = exercises.into_iter().map(entry).collect();
    Ok(format!("[Doing the exercises](exercises.md) tells how to get and check these.\n{entries}"))
}

/// A table of all the exercises in `folder`.
pub fn table(folder: &Path) -> Result<String, Error> {
    let row = |exercise: &Exercise| {
        let notes = ["KIND", "MINUTES", "IN THE BOOK"].map(|label| exercise.notes(label).concat());
        format!("| `{}` | {} |\n", exercise.id, notes.join(" | "))
    };
    let rows: String = in_order(folder)?.into_iter().map(row).collect();
    Ok(format!("| Exercise | Kind | Minutes | Answer in the book |\n|---|---|---|---|\n{rows}"))
}

fn in_order(folder: &Path) -> Result<Vec<&'static Exercise>, Error> {
    let mut exercises = Catalogue::from(Vec::new()).with_folder(folder)?.exercises();
    exercises.sort_by_key(|exercise| place_in_the_book(exercise.id));
    Ok(exercises)
}

fn entry(exercise: &Exercise) -> String {
    let (id, title, task) = (exercise.id, exercise.title(), exercise.task());
    let (kind, minutes) = (exercise.notes("KIND").concat(), exercise.minutes());
    let mut text = format!("\n### {title}\n\n`{id}`: {kind}, about {minutes} minutes.\n\n{task}\n");
    let picture = |name: &str, alt: &str, caption: &str| {
        format!("\n![{alt} for \"{title}\"](generated/exercise-{name}.png)\n\n*{caption}*\n")
    };
    if let Some(fault) = exercise.notes("THE BUG SHOWS").first() {
        let caption = format!("As it is handed out: {fault}.");
        text += &picture(&format!("{id}-fault"), "What the bug draws", &caption);
        text += &picture(id, "What a right answer draws", "Once it is mended.");
    } else if exercise.checks().contains(&format!("generated/exercise-{id}.png")) {
        text += &picture(id, "What a right answer draws", "What a right answer draws.");
    }
    text
}

#[test]
fn the_book_lists_what_the_command_hands_out() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../book/exercises");
    let ids = |all: Vec<&'static Exercise>| all.into_iter().map(|one| one.id).collect::<Vec<_>>();
    assert_eq!(ids(in_order(&folder).unwrap()), ids(Catalogue::ours().exercises()));

    let step1 = list(&folder, "step1").unwrap();
    assert_eq!((step1.matches("\n### ").count(), step1.matches("\n![").count()), (3, 4));
    assert!(step1.contains("`step1c_square`: find the bug, about 10 minutes."));
    assert!(table(&folder).unwrap().contains("\n| `step1c_square` | find the bug | 10 |  |\n"));
    assert!(list(&folder, "step0").is_err());
}
