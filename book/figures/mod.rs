//! Every picture and every quoted output in the book, as the code that makes it.
//!
//! `cargo test --test book` compares them with the files in `book/src/generated`, and
//! `cargo refresh-book` writes those files.

mod behind;
mod chart;
mod classroom;
mod concentration;
mod game;
mod interactive;
mod milestones;
mod own_game;
pub mod pixels;
mod print;
mod pyramid;
mod simulate;
mod sketch;
mod solve;
mod steps;
mod terminal;

use std::path::Path;

use set_by_step::raster::{Canvas, Size};
use set_by_step::stage::Theme;

/// All the figures, a module to each part of the book.
pub fn all() -> Vec<Figure> {
    let parts = [
        behind::figures(),
        classroom::figures(),
        concentration::figures(),
        game::figures(),
        milestones::figures(),
        interactive::figures(),
        own_game::figures(),
        pixels::figures(),
        print::figures(),
        pyramid::figures(),
        simulate::figures(),
        solve::figures(),
        steps::figures(),
        terminal::figures(),
    ];
    parts.into_iter().flatten().collect()
}

/// A file in `book/src/generated`, and how to make it.
pub struct Figure {
    pub file: String,
    pub make: Box<dyn Fn() -> Content>,
}

pub enum Content {
    Picture(Box<Canvas>),
    Text(String),
    /// A PDF, with a picture of it under the same name. Poppler's pixels depend on the machine,
    /// so the picture is made again only when the PDF has changed.
    Printout {
        pdf: Vec<u8>,
        preview: Box<dyn FnOnce(&Path) -> Canvas>,
    },
}

impl Figure {
    /// `name.png`.
    fn picture(name: &str, make: impl Fn() -> Canvas + 'static) -> Figure {
        Figure {
            file: format!("{name}.png"),
            make: Box::new(move || Content::Picture(make().into())),
        }
    }

    /// `name.png`, drawn on the felt, so that it reads the same in a light and a dark theme.
    fn diagram(name: &str, size: Size, draw: impl Fn(&mut Canvas) + 'static) -> Figure {
        Figure::picture(name, move || {
            let mut canvas = Canvas::new(size, 2.0);
            canvas.clear(Theme::FELT.table);
            draw(&mut canvas);
            canvas
        })
    }

    /// A text file. `file` has its own ending: `.txt` for output, `.md` for part of a page.
    fn text(file: &str, make: impl Fn() -> String + 'static) -> Figure {
        Figure { file: file.to_owned(), make: Box::new(move || Content::Text(make())) }
    }
}
