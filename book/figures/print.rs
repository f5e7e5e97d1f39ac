//! The printed pages, from the real command.

use std::fs;
use std::ops::RangeInclusive;
use std::path::Path;
use std::process::Command;

use set_by_step::raster::{Canvas, Ink, Rect, Size};
use set_by_step::stage::Theme;

use super::{Content, Figure};
use test_support::Run;

/// The felt round the pages, in pixels.
const GAP: usize = 36;

pub fn figures() -> Vec<Figure> {
    vec![
        printout("print-cards", "cards", 5..=5),
        printout("print-puzzles", "puzzles --seed 7 --count 4 --copier", 4..=5),
        printout("print-quiz", "quiz --only 2 --count 6 --seed 7", 6..=7),
        Figure::text("print-help.txt", || Run::new("set-by-step").args(["print", "-h"]).stdout()),
    ]
}

/// `name.pdf`, and some of its pages in `name.png`.
fn printout(name: &str, arguments: &'static str, pages: RangeInclusive<u32>) -> Figure {
    let make = move || {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("out.pdf");
        let print = Run::new("set-by-step").args(["print"]).args(arguments.split(' '));
        print.args(["--pdf"]).args([&path]).stdout();
        let pages = pages.clone();
        let preview = Box::new(move |pdf: &Path| side_by_side(pdf, pages));
        Content::Printout { pdf: fs::read(path).unwrap(), preview }
    };
    Figure { file: format!("{name}.pdf"), make: Box::new(make) }
}

fn side_by_side(pdf: &Path, pages: RangeInclusive<u32>) -> Canvas {
    let pages: Vec<Canvas> = pages.map(|number| page(pdf, number)).collect();
    let (width, height) = (pages[0].width(), pages[0].height());
    let size = Size::new((pages.len() * (width + GAP) + GAP) as f32, (height + 2 * GAP) as f32);
    let mut canvas = Canvas::new(size, 1.0);
    canvas.clear(Theme::FELT.table);
    for (n, page) in pages.iter().enumerate() {
        // The rasterizer draws no images, so each pixel is a square.
        for (i, &pixel) in page.pixels().iter().enumerate() {
            let (x, y) = (GAP + n * (width + GAP) + i % width, GAP + i / width);
            canvas.fill(&Rect::new(x as f32, y as f32, 1.0, 1.0), Ink::rgb(pixel));
        }
    }
    canvas
}

fn page(pdf: &Path, number: u32) -> Canvas {
    let mut poppler = Command::new("pdftoppm");
    poppler.args(format!("-png -r 108 -f {number} -l {number}").split(' ')).arg(pdf);
    let output = poppler.output().expect("a picture of a PDF needs Poppler's pdftoppm");
    Canvas::from_png(&output.stdout).unwrap()
}
