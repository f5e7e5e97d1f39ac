//! The program: it turns events into picks, and lets time pass.

use std::time::Duration;

use set_by_step::raster::{Canvas, Point, Rect, Size, point};
use set_by_step::set::view::label;
use set_by_step::stage::{Button, Error, Event, Flag, Key, Program, Seed, Setup};

use super::flips::Flips;
use super::game::{Game, Place};
use super::layout::{Grid, neighbour};
use super::pictures::Family;
use super::view::{self, CELEBRATION, NEW_GAME, OTHER_GRID, OTHER_LAYOUT, OTHER_PICTURES};

pub const GRID: Flag =
    Flag::value("grid", "CxR", "Columns and rows, up to 24 cards (default: 4x4)");
pub const PICTURES: Flag = Flag::value("pictures", "NAME", "things (the default) or shapes");
pub const SCATTER: Flag = Flag::switch("scatter", "Scatter the cards instead of lining them up");

/// What the player can choose.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub grid: Grid,
    pub family: Family,
    pub is_scattered: bool,
}

impl Options {
    fn rects(self, seed: Seed) -> Vec<Rect> {
        // Other dice than the deal's, so that where a card lies tells nothing of its picture.
        if self.is_scattered { self.grid.scattered(seed.next()) } else { self.grid.lined_up() }
    }
}

/// A game, and all that the view needs to show it.
pub struct Concentration {
    pub game: Game,
    pub seed: Seed,
    pub options: Options,
    pub rects: Vec<Rect>,
    pub flips: Flips,
    pub since_the_win: Duration,
    /// The card that the mouse or the arrow keys are on.
    pub cursor: Option<Place>,
    pub pointer: Option<Point>,
    /// Whether time has passed since the last click or key.
    time_flows: bool,
}

impl Concentration {
    fn new(seed: Seed, options: Options, pointer: Option<Point>) -> Concentration {
        let game = Game::deal(options.grid.cards() / 2, seed);
        Concentration {
            flips: Flips::at_rest(&game),
            game,
            seed,
            options,
            rects: options.rects(seed),
            since_the_win: Duration::ZERO,
            cursor: None,
            pointer,
            time_flows: false,
        }
    }

    fn tick(&mut self, time: Duration) {
        // A missed pair starts to turn back when its pause ends, which may be within this tick.
        let paused = self.game.pause().unwrap_or(time).min(time);
        for part in [paused, time - paused] {
            self.flips.follow(&self.game, part);
            self.game.tick(part);
        }
        if self.game.is_won() {
            self.since_the_win = self.since_the_win.saturating_add(time);
        }
        self.time_flows = true;
    }

    fn obey(&mut self, event: Event) {
        let Concentration { seed, options, pointer, .. } = *self;
        if NEW_GAME.is_pressed(event) {
            *self = Concentration::new(seed.next(), options, pointer);
        } else if OTHER_GRID.is_pressed(event) {
            let grid = options.grid.next();
            *self = Concentration::new(seed, Options { grid, ..options }, pointer);
        } else if OTHER_PICTURES.is_pressed(event) {
            self.options.family = options.family.next();
        } else if OTHER_LAYOUT.is_pressed(event) {
            self.options.is_scattered = !options.is_scattered;
            self.rects = self.options.rects(seed);
        } else if let Some(place) = self.picked_by(event) {
            self.game.pick(place);
            // A script with no waits gets no animation: it would show only the first frame.
            if !self.time_flows {
                self.flips = Flips::at_rest(&self.game);
            }
        } else if let Some(direction) = direction_of(event) {
            let next = self.cursor.map_or(0, |place| neighbour(&self.rects, place, direction));
            self.cursor = Some(next);
        }
        self.time_flows = false;
    }

    fn picked_by(&self, event: Event) -> Option<Place> {
        match event {
            Event::Click(at) => self.place_at(at),
            Event::Key(Key::Char(letter)) => (0..self.rects.len()).find(|&p| label(p) == letter),
            Event::Key(Key::Enter | Key::Space) => self.cursor,
            _ => None,
        }
    }

    fn place_at(&self, at: Point) -> Option<Place> {
        self.rects.iter().position(|rect| rect.contains(at))
    }
}

fn direction_of(event: Event) -> Option<Point> {
    match event {
        Event::Key(Key::Left) => Some(point(-1.0, 0.0)),
        Event::Key(Key::Right) => Some(point(1.0, 0.0)),
        Event::Key(Key::Up) => Some(point(0.0, -1.0)),
        Event::Key(Key::Down) => Some(point(0.0, 1.0)),
        _ => None,
    }
}

impl Program for Concentration {
    const TITLE: &str = "Concentration";
    const SIZE: Size = view::WINDOW;
    const FLAGS: &[Flag] = &[GRID, PICTURES, SCATTER];
    const KEYS: &[(&str, &str)] = &[
        ("a, b, c, ...", "Uncover the card with that label"),
        ("arrows", "Move from card to card"),
        ("Enter, Space", "Uncover that card"),
    ];
    const BUTTONS: &[Button] = &[OTHER_GRID, OTHER_PICTURES, OTHER_LAYOUT, NEW_GAME];

    fn start(setup: &Setup) -> Result<Concentration, Error> {
        let options = Options {
            grid: setup.value(GRID)?.unwrap_or(Grid::USUAL),
            family: setup.value(PICTURES)?.unwrap_or(Family::Things),
            is_scattered: setup.has(SCATTER),
        };
        Ok(Concentration::new(setup.seed, options, None))
    }

    fn update(&mut self, event: Event) {
        match event {
            Event::Hover(at) => (self.cursor, self.pointer) = (self.place_at(at), Some(at)),
            Event::Tick(time) => self.tick(time),
            _ => self.obey(event),
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        view::draw(self, canvas);
    }

    fn describe(&self) -> String {
        view::describe(self)
    }

    fn locate(&self, name: &str) -> Option<Point> {
        let is_named = |&place: &Place| {
            let word = view::word_at(self, place).unwrap_or_default();
            [word, &label(place).to_string()].iter().any(|known| known.eq_ignore_ascii_case(name))
        };
        (0..self.rects.len()).find(is_named).map(|place| self.rects[place].centre())
    }

    // ANCHOR: next_change
    fn next_change(&self) -> Option<Duration> {
        let is_celebrating = self.game.is_won() && self.since_the_win < CELEBRATION;
        if is_celebrating || self.flips.are_moving(&self.game) {
            return Some(Duration::ZERO);
        }
        let clock = self.game.is_under_way().then(|| self.game.clock().next_change());
        clock.into_iter().chain(self.game.pause()).min()
    }
    // ANCHOR_END: next_change
}
