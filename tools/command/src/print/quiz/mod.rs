//! A paper test for each student, from the book's questions, and then the keys.

mod block;
mod layout;
mod student;

use set_by_step::raster::{Point, point};
use set_by_step::stage::{Error, Seed, quoted};

use super::font::Font;
use super::page::{AREA, Item, Paper, PdfPage};
use block::Block;
use set_by_step_class::course::embedded;
use set_by_step_class::questions::{self, Asked, Question};
pub use student::Student;

/// The room that a page's heading takes.
const HEADING: f32 = 44.0;

/// The questions that `list` names: by their chapter, their sitting or their own name.
pub fn choose(list: &str) -> Result<Vec<Question>, Error> {
    const FOLDER: &str = "book/questions/";
    let file = |path: &str| (path[FOLDER.len()..].to_owned(), embedded::text(path));
    let mut all = questions::read(embedded::paths_in(FOLDER).map(file))?;

    let list = list.to_lowercase();
    let names: Vec<&str> = list.split([',', ' ']).filter(|name| !name.is_empty()).collect();
    let is_called = |question: &Question, name: &str| {
        let number = name.strip_prefix("step").unwrap_or(name);
        [question.chapter(), &question.sitting].contains(&number) || question.id == name
    };
    let unknown = names.iter().find(|name| !all.iter().any(|question| is_called(question, name)));
    if let Some(name) = unknown.or(names.is_empty().then_some(&"")) {
        let mut sittings: Vec<&str> = all.iter().map(|question| &*question.sitting).collect();
        sittings.dedup();
        return Err(Error::usage(format!(
            "there are no questions for {}. Give --only chapters, as in 1,2,3, or sittings: {}.",
            quoted(name),
            sittings.join(", ")
        )));
    }
    all.retain(|question| names.iter().any(|name| is_called(question, name)));
    Ok(all)
}

pub fn pages(
    paper: Paper,
    questions: &[Question],
    students: &[Student],
    seed: Seed,
) -> Vec<PdfPage> {
    let tests = questions::deal(questions, students.len(), seed);
    let mut pages = Vec::new();
    for (student, test) in students.iter().zip(&tests) {
        let blocks = (1..).zip(test).map(|(number, asked)| layout::question(number, asked));
        let mut sheets = sheets(paper, &student.heading, blocks);
        if student.needs_a_line {
            let at = |x: f32, y: f32| corner(paper) + point(x, y);
            let name = Item::words("Name", at(130.0, 12.0), 11.0, Font::Plain);
            sheets[0].items.extend([name, Item::Line(at(164.0, 18.0), at(400.0, 18.0))]);
        }
        pages.extend(sheets);
    }

    let keys = students.iter().zip(&tests).map(|(student, test)| {
        layout::key(&student.heading, &test.iter().map(Asked::key).collect::<Vec<_>>())
    });
    // The seed is only here, as whoever has it can print the keys.
    let heading = format!("Keys, for the teacher (seed {seed})");
    pages.extend(sheets(paper, &heading, keys.chain(layout::contents(questions))));
    pages
}

/// As many pages as the blocks need, each under `heading`. No block is split.
fn sheets(paper: Paper, heading: &str, blocks: impl Iterator<Item = Block>) -> Vec<PdfPage> {
    let mut bodies: Vec<Block> = Vec::new();
    for block in blocks {
        match bodies.last_mut() {
            Some(body) if HEADING + body.height + block.height <= AREA.height => body.add(block),
            _ => bodies.push(block),
        }
    }

    let (count, corner) = (bodies.len(), corner(paper));
    // A long name shrinks, to stay clear of the page's number.
    let size = ((AREA.width - 90.0) / Font::Screen.width(heading, 1.0)).min(18.0);
    let page = |(number, body): (usize, Block)| {
        let numbering = format!("Page {number} of {count}");
        let across = AREA.width - Font::Screen.width(&numbering, 9.0);
        let mut items = vec![
            Item::words(heading, corner + point(0.0, 10.0), size, Font::Screen),
            Item::words(numbering, corner + point(across, 12.0), 9.0, Font::Screen),
        ];
        items.extend(body.items.into_iter().map(|item| item.moved(corner + point(0.0, HEADING))));
        PdfPage { size: paper.upright(), items }
    };
    (1..).zip(bodies).map(page).collect()
}

fn corner(paper: Paper) -> Point {
    point(paper.area().x, paper.area().y)
}
