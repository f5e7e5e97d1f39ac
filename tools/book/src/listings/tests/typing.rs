//! Typing in the chapters' listings, in order, turns each blank program into its checkpoints.

use std::fs;
use std::sync::LazyLock;

use anyhow::Result;
use mdbook_preprocessor::book::{Book, Chapter};
use set_by_step_class::course::GrowingProgram;
use set_by_step_class::course::program::{Checkpoint, Files};

use super::reader::{copy_in, type_in};
use crate::course;
use crate::listings::{Cutter, change, expand};

static STEP_9: LazyLock<Files> =
    LazyLock::new(|| GrowingProgram::Game.history(course()).unwrap().pop().unwrap().files);

fn chapters() -> String {
    let names = GrowingProgram::ALL
        .into_iter()
        .flat_map(|program| (1..=program.last_step()).map(move |step| program.chapter(step)));
    let read = |name| fs::read_to_string(course().join(format!("book/src/{name}.md")));
    names.map(|name| read(name).unwrap()).collect()
}

/// A listing as the page has it, and the checkpoint that it leads to.
#[derive(Clone)]
struct Printed {
    checkpoint: String,
    html: String,
}

fn printed(program: GrowingProgram, history: &[Checkpoint]) -> Vec<Printed> {
    let mut cutter = Cutter::new(history);
    let print = |line: &str| {
        let html = change(line, program, &mut cutter, &STEP_9)?.expect(line);
        Some(Printed { checkpoint: line.trim().split([' ', '}']).nth(1)?.into(), html })
    };
    chapters().lines().filter_map(print).collect()
}

/// Goes from each checkpoint to the next by the listings alone.
fn type_along(history: &[Checkpoint], printed: &[Printed]) -> Result<(), String> {
    for (before, Checkpoint { name, files }) in history.iter().zip(&history[1..]) {
        let mut typed = before.files.clone();
        for listing in printed.iter().filter(|listing| listing.checkpoint == *name) {
            copy_in(&listing.html, &STEP_9, &mut typed);
            type_in(&listing.html, &mut typed).map_err(|fault| format!("at {name}: {fault}"))?;
        }
        if let Some(file) = files.keys().chain(typed.keys()).find(|&f| typed.get(f) != files.get(f))
        {
            return Err(format!("at {name}, the reader's {file} is not the book's"));
        }
    }
    Ok(())
}

#[test]
fn a_reader_who_types_along_arrives_at_each_checkpoint() {
    for (program, last) in GrowingProgram::ALL.into_iter().zip(["9", "pixel7"]) {
        let history = program.history(course()).unwrap();
        assert_eq!(history[history.len() - 1].name, last);
        assert_eq!(type_along(&history, &printed(program, &history)), Ok(()));
    }
}

#[test]
fn that_reader_would_miss_any_one_listing() {
    for program in GrowingProgram::ALL {
        let history = program.history(course()).unwrap();
        let printed = printed(program, &history);
        for left_out in 0..printed.len() {
            let mut rest = printed.clone();
            let Printed { checkpoint, html } = rest.remove(left_out);
            let at = history.iter().position(|other| other.name == checkpoint).unwrap();
            assert!(type_along(&history[at - 1..=at], &rest).is_err(), "nobody would miss {html}");
        }
    }
}

fn build(text: String) -> Result<Book> {
    let mut book = Book::new();
    book.push_item(Chapter::new("All", text, "all.md", Vec::new()));
    expand(&mut book, course())?;
    Ok(book)
}

#[test]
fn a_book_that_leaves_out_a_change_is_not_built() {
    for listing in
        ["{{#listing 3b inks}}", "{{#listing 9 solver}}", "{{#listing pixel4 tests/area}}"]
    {
        let fault = format!("{:#}", build(chapters().replace(listing, "")).unwrap_err());
        assert!(fault.contains("leaves out") && fault.ends_with(listing), "{fault}");
    }
}

#[test]
fn every_link_from_a_listing_leads_to_its_file() {
    let book = build(chapters() + "{{#whole-steps}}").unwrap();
    let pages: Vec<_> = book.chapters().collect();
    assert_eq!(pages.len(), 1 + 2 * (9 + 7));
    let links = pages[0].content.split("<a href=\"listings/").skip(1);
    for link in links.map(|rest| rest.split('"').next().unwrap()) {
        let (name, fragment) = link.split_once('#').unwrap();
        let page = pages.iter().find(|page| page.path.as_ref().unwrap().ends_with(name)).unwrap();
        let headings = page.content.lines().filter_map(|line| Some(line.split_once("## ")?.1));
        let mut fragments = headings.map(|title| title.replace(['/', '.'], "").replace(' ', "-"));
        assert!(fragments.any(|other| other == fragment), "{link}");
    }
}
