//! Takes the place of `src/main.rs` in a web page, which has no window: it plays `App`.

use std::cell::RefCell;
use std::time::Duration;

use set_by_step::raster::{Canvas, Rect, Size};
use set_by_step::stage::{Dice, Error, Event, Key, Program, Seed, Setup};

/// The game, behind the library's interface.
pub struct Page {
    /// An `App` may need to change itself in order to draw.
    app: RefCell<pixels::App>,
    seed: Seed,
    played: Duration,
}

fn shuffled_deck(seed: Seed) -> Vec<usize> {
    let mut deck: Vec<usize> = (0..81).collect();
    Dice::new(seed).shuffle(&mut deck);
    deck
}

impl Program for Page {
    const TITLE: &str = "Pixels";
    const SIZE: Size = Size::new(pixels::WIDTH as f32, pixels::HEIGHT as f32);
    const KEYS: &[(&str, &str)] =
        &[("a to u", "select a card"), ("space", "hold to see the sets"), ("0", "new game")];

    fn start(setup: &Setup) -> Result<Page, Error> {
        let app = RefCell::new(pixels::App::new(&shuffled_deck(setup.seed)));
        Ok(Page { app, seed: setup.seed, played: Duration::ZERO })
    }

    fn update(&mut self, event: Event) {
        let event = match event {
            Event::Click(at) => pixels::Event::Click(pixels::Point { x: at.x, y: at.y }),
            Event::Key(Key::Char('0')) => {
                (self.seed, self.played) = (self.seed.next(), Duration::ZERO);
                pixels::Event::Deal(shuffled_deck(self.seed))
            }
            Event::Key(Key::Char(character)) => pixels::Event::Press(character),
            Event::Key(Key::Space) => pixels::Event::Press(' '),
            Event::KeyUp(Key::Space) => pixels::Event::Release(' '),
            Event::KeyUp(Key::Char(character)) => pixels::Event::Release(character),
            Event::Tick(passed) => {
                self.played += passed;
                pixels::Event::Tick(passed)
            }
            _ => return,
        };
        self.app.get_mut().update(event);
    }

    fn draw(&self, canvas: &mut Canvas) {
        let mut frame = pixels::Frame::new(pixels::WIDTH, pixels::HEIGHT);
        self.app.borrow_mut().draw(&mut frame);
        let whole = Rect::new(0.0, 0.0, Page::SIZE.width, Page::SIZE.height);
        canvas.picture(&Canvas::from_pixels(pixels::WIDTH, frame.pixels()), whole);
    }

    fn describe(&self) -> String {
        self.app.borrow().describe()
    }

    /// The clock shows whole seconds.
    fn next_change(&self) -> Option<Duration> {
        Some(Duration::from_secs(self.played.as_secs() + 1) - self.played)
    }
}

/// Plays the game.
pub fn main() {
    set_by_step::stage::play::<Page>();
}
