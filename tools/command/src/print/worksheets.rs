//! A sheet for each puzzle, and then the answer key on pages of its own.

use set_by_step::raster::{Point, Rect, point};
use set_by_step::set::Card;
use set_by_step::set::view::{CARD, label};
use set_by_step::stage::Seed;

use super::font::Font;
use super::page::{Item, Paper, PdfPage};
use super::puzzle;

const ANSWERS_TO_A_PAGE: usize = 4;

const TASK: [&str; 3] = [
    "These twelve cards hold six sets. Write down the letters of each set.",
    "Three cards are a set when each of number, colour, fill and shape is the same on all three,",
    "or different on all three. A card may be in more than one set.",
];

pub fn pages(paper: Paper, seeds: &[Seed]) -> Vec<PdfPage> {
    let (size, area) = (paper.upright(), paper.area());
    let sheets = seeds.iter().map(|&seed| sheet(area, seed));
    let key = seeds.chunks(ANSWERS_TO_A_PAGE).map(|some| answers(area, some));
    sheets.chain(key).map(|items| PdfPage { size, items }).collect()
}

fn sheet(area: Rect, seed: Seed) -> Vec<Item> {
    let at = |x: f32, y: f32| point(area.x + x, area.y + y);
    let mut items = vec![
        Item::words(format!("Puzzle {seed}"), at(0.0, 10.0), 20.0, Font::Bold),
        Item::words("Name", at(312.0, 12.0), 11.0, Font::Plain),
        Item::Line(at(346.0, 18.0), at(area.width, 18.0)),
    ];
    for (row, line) in TASK.into_iter().enumerate() {
        items.push(Item::words(line, at(0.0, 44.0 + 16.0 * row as f32), 11.0, Font::Plain));
    }

    let cell =
        |i: usize, top: f32, pitch: f32| at(172.5 * (i % 3) as f32, top + pitch * (i / 3) as f32);
    for (place, card) in puzzle::deal(seed).into_iter().enumerate() {
        let corner = cell(place, 98.0, 119.5);
        items.extend(framed(card, corner, 159.0));
        items.push(Item::words(label(place), corner + point(7.0, 11.0), 13.0, Font::Bold));
    }
    for set in 0..puzzle::SETS {
        let corner = cell(set, 588.0, 48.0);
        let number = format!("{}.", set + 1);
        items.push(Item::words(number, corner + point(7.0, 18.0), 13.0, Font::Bold));
        for x in [28.0, 68.0, 108.0] {
            items.push(Item::Frame(Rect::new(corner.x + x, corner.y, 36.0, 36.0), 4.0));
        }
    }

    let footer = format!("Set by Step. On a screen: set-by-step --mode puzzle --seed {seed}");
    items.push(Item::words(footer, at(0.0, area.height - 5.0), 9.0, Font::Plain));
    items
}

fn answers(area: Rect, seeds: &[Seed]) -> Vec<Item> {
    let mut items = Vec::new();
    for (row, &seed) in seeds.iter().enumerate() {
        let cards = puzzle::deal(seed);
        let top = area.y + 180.0 * row as f32;
        let heading = format!("Answers to puzzle {seed}");
        items.push(Item::words(heading, point(area.x, top + 6.0), 14.0, Font::Bold));

        for (i, places) in puzzle::sets_among(&cards).into_iter().enumerate() {
            let (column, row) = ((i / 3) as f32, (i % 3) as f32);
            let start = point(area.x + 262.0 * column, top + 22.0 + 49.0 * row);
            let [a, b, c] = places.map(label);
            let letters = format!("{a} {b} {c}");
            items.push(Item::words(letters, start + point(0.0, 22.0), 13.0, Font::Bold));
            for (place, x) in places.into_iter().zip([38.0, 107.0, 176.0]) {
                items.extend(framed(cards[place], start + point(x, 0.0), 66.0));
            }
        }
    }
    items
}

/// A card of this width, with an edge.
fn framed(card: Card, corner: Point, width: f32) -> [Item; 2] {
    let rect = Rect::new(corner.x, corner.y, width, width * CARD.height / CARD.width);
    Item::framed_card(card, rect)
}
