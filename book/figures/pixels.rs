//! Part two's pictures. Each is what its checkpoint's own code draws.
//!
//! A page asks for one by showing `generated/pixel2b.png`, or `generated/pixel2b-close.png`.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::sync::LazyLock;

use set_by_step::raster::Canvas;
use set_by_step::stage::{Dice, Seed};
use set_by_step_class::course::GrowingProgram;
use set_by_step_class::course::program::Checkpoint;
use test_support::project_path;

use super::Figure;
use crate::bundle::{Bundle, output_of};
use crate::page::Page;

const CLOSE: &str = "-close";

pub fn figures() -> Vec<Figure> {
    let figure = |name: String| {
        Figure::picture(&name.clone(), move || match name.strip_suffix(CLOSE) {
            Some(checkpoint) => enlarged(checkpoint),
            None => picture(&name),
        })
    };
    names().into_iter().map(figure).collect()
}

/// The names of the pictures that the pages show.
fn names() -> BTreeSet<String> {
    let text: String = Page::all().into_iter().map(|page| page.text).collect();
    let names = text.split("generated/").filter_map(|rest| Some(rest.split_once(".png")?.0));
    names
        .filter(|name| GrowingProgram::of(name) == GrowingProgram::Pixels)
        .map(str::to_owned)
        .collect()
}

/// What a checkpoint draws. It has to end a step, or be shown by a page.
pub fn picture(checkpoint: &str) -> Canvas {
    static ALL: LazyLock<BTreeMap<String, (usize, Vec<u32>)>> = LazyLock::new(run_them_all);
    let (width, pixels) = ALL.get(checkpoint).expect("a page names a checkpoint that is not there");
    Canvas::from_pixels(*width, pixels)
}

fn run_them_all() -> BTreeMap<String, (usize, Vec<u32>)> {
    let names = names();
    let is_shown = |at: &Checkpoint| names.iter().any(|it| it.trim_end_matches(CLOSE) == at.name);
    let mut checkpoints = GrowingProgram::Pixels.history(&project_path("")).unwrap();
    checkpoints.retain(|at| at.number() > 0 && (at.ends_a_step() || is_shown(at)));

    let blocks: String = checkpoints.iter().map(saving).collect();
    let main = format!("fn main() {{ let folder = std::env::args().nth(1).unwrap(); {blocks} }}");
    let bundle = Bundle::with(&checkpoints, &main);
    bundle.compile(&["--allow=unused"]).unwrap_or_else(|errors| panic!("{errors}"));
    output_of(bundle.program().arg(bundle.0.path())).unwrap();

    let read = |Checkpoint { name, .. }: Checkpoint| {
        let bytes = fs::read(bundle.0.path().join(&name)).unwrap();
        let mut numbers = bytes.as_chunks().0.iter().map(|&number| u32::from_ne_bytes(number));
        (name, (numbers.next().unwrap() as usize, numbers.collect()))
    };
    checkpoints.into_iter().map(read).collect()
}

/// The cards of the pictures from step 6 on, by their indices.
pub fn deck(seed: u64) -> Vec<usize> {
    let mut deck: Vec<usize> = (0..81).collect();
    Dice::new(Seed(seed)).shuffle(&mut deck);
    deck
}

/// A block of code that saves the checkpoint's width, and then its pixels.
fn saving(checkpoint: &Checkpoint) -> String {
    let name = checkpoint.name.as_str();
    let events = match name {
        "pixel6a" => String::new(),
        "pixel6c" => format!("app.update(Event::Deal(vec!{:?}));", deck(2)),
        "pixel6d" => "app.update(Event::Tick(std::time::Duration::from_secs(83)));".into(),
        "pixel6e" => "app.update(Event::Press(' '));".into(),
        _ => "app.update(Event::Press('b')); app.update(Event::Press('g'));".into(),
    };
    let is_shuffled = !["pixel6a", "pixel6b"].contains(&name);
    let drawing = match checkpoint.number() {
        ..6 => "let frame = picture();".into(),
        _ => format!(
            "let (mut app, mut frame) = (App::new(&{:?}), Frame::new(WIDTH, HEIGHT));
            {events} app.draw(&mut frame);",
            if is_shuffled { deck(1) } else { (0..81).collect() }
        ),
    };
    format!(
        "{{ use at_{name}::pixels::*; {drawing}
        let mut bytes = (WIDTH as u32).to_ne_bytes().to_vec();
        for pixel in frame.pixels() {{ bytes.extend_from_slice(&pixel.to_ne_bytes()); }}
        std::fs::write(folder.clone() + \"/{name}\", bytes).unwrap(); }}"
    )
}

/// The top of a shape, with each pixel as a square. It is an X, but in step 4 an oval, whose edge
/// has every slope.
fn enlarged(checkpoint: &str) -> Canvas {
    const ZOOM: usize = 10;
    let picture = picture(checkpoint);
    let left = if checkpoint.starts_with("pixel4") { 478 } else { 256 };
    let (top, width, height) = (46, 56 * ZOOM, 32 * ZOOM);
    let pixel = |i: usize| {
        picture.pixels()[(top + i / width / ZOOM) * picture.width() + left + i % width / ZOOM]
    };
    Canvas::from_pixels(width, &(0..width * height).map(pixel).collect::<Vec<u32>>())
}
