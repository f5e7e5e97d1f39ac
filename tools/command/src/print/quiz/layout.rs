//! How a question looks on paper, and how its key does.

use set_by_step::raster::{Rect, point};

use super::block::Block;
use crate::print::font::Font;
use crate::print::page::{AREA, Item};
use set_by_step_class::questions::{Answer, Asked, Drawn, Kind, Picture, Question, letter};

/// The room for a question's number, and for a choice's letter.
const NUMBER: f32 = 20.0;
const LETTER: f32 = 14.0;
/// Where the choices start, beside the widest code.
const CHOICES: f32 = 300.0;
/// The side of a box to write a letter in.
const BOX: f32 = 22.0;
/// A picture's size on paper, as a share of its own.
const PICTURE_ZOOM: f32 = 0.46;

/// The words, then the code beside the choices, and a box for each letter of the answer.
pub fn question(number: usize, asked: &Asked) -> Block {
    let Asked { version, shown, .. } = asked;
    let boxes = asked.key().len() as f32 * BOX;
    let prompt = Block::paragraph(&version.prompt(), AREA.width - NUMBER - boxes - 12.0);
    let mut block = prompt.labelled(format!("{number}."), NUMBER);
    let top = block.height.max(BOX) + 4.0;
    block.put(Block::code(&version.code), point(NUMBER, top));

    let mut choices = Block::default();
    for (position, &index) in shown.iter().enumerate() {
        let lettered = |face: Block| face.labelled(letter(position), LETTER).spaced(4.0);
        if version.kind() == Kind::Order {
            let line = format!("`{}`", version.lines[index]);
            choices.add(lettered(Block::paragraph(&line, AREA.width)));
        } else if let Answer::Draws(picture) = &version.choices[index].answer {
            let face = lettered(drawing(picture));
            let across = (position % 2) as f32 * (AREA.width - CHOICES + 10.0) / 2.0;
            let at = point(across, (position / 2) as f32 * face.height);
            choices.put(face, at);
        } else {
            let label = version.label(&version.choices[index]);
            choices.add(lettered(Block::paragraph(&label, AREA.width - CHOICES - LETTER)));
        }
    }
    let under_the_code = point(NUMBER, block.height + 6.0);
    let is_order = version.kind() == Kind::Order;
    block.put(choices, if is_order { under_the_code } else { point(CHOICES, top) });

    for box_number in 1..=asked.key().len() {
        let x = AREA.width - box_number as f32 * BOX;
        block.items.push(Item::Frame(Rect::new(x + 2.0, -2.0, BOX - 2.0, BOX - 2.0), 3.0));
    }
    block.items.push(Item::Line(point(0.0, -8.0), point(AREA.width, -8.0)));
    block.spaced(16.0)
}

fn drawing(Picture(marks): &Picture) -> Block {
    let small = |rect: Rect| {
        let [x, y, width, height] = [rect.x, rect.y, rect.width, rect.height];
        let [x, y, width, height] = [x, y, width, height].map(|length| length * PICTURE_ZOOM);
        Rect::new(x, y, width, height)
    };
    let whole = small(Rect::new(0.0, 0.0, Picture::SIZE.width, Picture::SIZE.height));
    let mut items = vec![Item::Frame(whole, 0.0)];
    for &mark in marks {
        match mark {
            Drawn::Outline(rect) => items.push(Item::Frame(small(rect), 0.0)),
            Drawn::Card(card, rect) => items.extend(Item::framed_card(card, small(rect))),
        }
    }
    Block { items, height: whole.height + 2.0 }
}

/// A student's name, and under it their answers in columns of ten.
pub fn key(name: &str, answers: &[String]) -> Block {
    let size = (AREA.width / Font::Screen.width(name, 1.0)).min(10.0);
    let items = vec![Item::words(name, point(0.0, 6.0), size, Font::Screen)];
    let mut block = Block { items, height: 0.0 };
    for (index, answer) in answers.iter().enumerate() {
        let at = point((index % 10) as f32 * AREA.width / 10.0, (1 + index / 10) as f32 * 13.0);
        let entry = Block::paragraph(&format!("`{answer}`"), AREA.width);
        block.put(entry.labelled(format!("{}.", index + 1), 16.0), at);
    }
    block.spaced(8.0)
}

/// What each question is about, and where it is taught.
pub fn contents(questions: &[Question]) -> impl Iterator<Item = Block> {
    (1..).zip(questions).map(|(number, Question { id, sitting, versions })| {
        let about = format!("{}, from sitting {sitting} (`{id}`)", versions[0].title);
        Block::paragraph(&about, AREA.width - NUMBER).labelled(format!("{number}."), NUMBER)
    })
}
