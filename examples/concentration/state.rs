//! The whole state, and how each event changes it.

use std::time::Duration;

use set_by_step::raster::{Point, Rect, point};
use set_by_step::set::view::label;
use set_by_step::stage::{Device, DoubleClick, Event, Key, Seed};

use super::buttons::{Order, buttons};
use super::flips::Flips;
use super::game::{Game, Place};
use super::layout::{Grid, neighbour, squeezed_upright};
use super::pictures::Family;

/// What the player can choose.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub grid: Grid,
    pub family: Family,
    pub is_scattered: bool,
}

/// What the last click or key came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    Nothing,
    FirstCard(Place),
    SecondCard { first: Place, second: Place },
    AlreadyUp(Place),
    CursorOn(Place),
    OtherLook,
    Replaced,
    BroughtBack,
    NothingToUndo,
}

/// A game, and all that the view needs to show it.
pub struct Concentration {
    pub game: Game,
    pub seed: Seed,
    pub options: Options,
    /// The game before this one, which may have been left by a slip of the finger.
    left_behind: Option<(Game, Seed, Grid)>,
    pub news: News,
    pub device: Device,
    pub rects: Vec<Rect>,
    pub flips: Flips,
    pub since_the_win: Duration,
    /// The card that the mouse or the arrow keys are on.
    pub cursor: Option<Place>,
    pub pointer: Option<Point>,
    double_click: DoubleClick,
    /// Whether time has passed since the last click or key.
    time_flows: bool,
}

impl Concentration {
    pub fn new(seed: Seed, options: Options) -> Concentration {
        let game = Game::deal(options.grid.cards() / 2, seed);
        let mut state = Concentration {
            flips: Flips::at_rest(&game),
            game,
            seed,
            options,
            left_behind: None,
            news: News::Nothing,
            device: Device::LAPTOP,
            rects: Vec::new(),
            since_the_win: Duration::ZERO,
            cursor: None,
            pointer: None,
            double_click: DoubleClick::default(),
            time_flows: false,
        };
        state.lay_out();
        state
    }

    /// Works out where the cards lie.
    pub fn lay_out(&mut self) {
        // Other dice than the deal's, so that where a card lies tells nothing of its picture.
        let (grid, seed) = (self.options.grid, self.seed.next());
        self.rects = match (self.options.is_scattered, self.device.is_upright) {
            (false, false) => grid.lined_up(),
            (false, true) => grid.lined_up_upright(),
            (true, false) => grid.scattered(seed),
            (true, true) => grid.scattered(seed).into_iter().map(squeezed_upright).collect(),
        };
    }

    pub fn follow(&mut self, event: Event) {
        match event {
            _ if self.double_click.swallows(event) => {}
            Event::Hover(at) => (self.cursor, self.pointer) = (self.place_at(at), Some(at)),
            Event::Tick(time) => self.tick(time),
            Event::Click(_) | Event::Key(_) => self.press(event),
            _ => {}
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

    fn press(&mut self, event: Event) {
        let pressed = buttons(self.device).into_iter().find(|(_, button)| button.is_pressed(event));
        if let Some((order, _)) = pressed {
            self.news = self.obey(order);
            self.lay_out();
            if matches!(order, Order::NewGame | Order::Undo) {
                self.double_click.expect_after(event);
            }
        } else if let Some(place) = self.picked_by(event) {
            self.news = self.pick(place);
        } else if let Some(direction) = direction_of(event) {
            let next = self.cursor.map_or(0, |place| neighbour(&self.rects, place, direction));
            (self.cursor, self.news) = (Some(next), News::CursorOn(next));
        }
        self.time_flows = false;
    }

    fn obey(&mut self, order: Order) -> News {
        let Options { grid, family, is_scattered } = self.options;
        match order {
            Order::NewGame => return self.deal(self.seed.next(), grid),
            Order::OtherGrid => return self.deal(self.seed, grid.next()),
            Order::Undo => return self.undo(),
            Order::OtherPictures => self.options.family = family.next(),
            Order::OtherLayout => self.options.is_scattered = !is_scattered,
        }
        News::OtherLook
    }

    fn deal(&mut self, seed: Seed, grid: Grid) -> News {
        let (old_game, old_seed, old_grid) =
            self.swap(Game::deal(grid.cards() / 2, seed), seed, grid);
        // On the way through the sizes, the game to keep is the one that was being played.
        if old_game.has_begun() || !self.has_game_to_go_back_to() {
            self.left_behind = Some((old_game, old_seed, old_grid));
        }
        News::Replaced
    }

    /// The two games change places, so that not even this can lose one.
    fn undo(&mut self) -> News {
        let Some((game, seed, grid)) = self.left_behind.take() else { return News::NothingToUndo };
        self.left_behind = Some(self.swap(game, seed, grid));
        News::BroughtBack
    }

    /// Whether undo would bring back a game in which a card has been turned.
    pub fn has_game_to_go_back_to(&self) -> bool {
        self.left_behind.as_ref().is_some_and(|(game, ..)| game.has_begun())
    }

    /// Puts another game on the table, and gives the one that was there.
    fn swap(&mut self, game: Game, seed: Seed, grid: Grid) -> (Game, Seed, Grid) {
        use std::mem::replace;
        (self.flips, self.since_the_win, self.cursor) =
            (Flips::at_rest(&game), Duration::ZERO, None);
        let old_game = replace(&mut self.game, game);
        (old_game, replace(&mut self.seed, seed), replace(&mut self.options.grid, grid))
    }

    fn pick(&mut self, place: Place) -> News {
        let news = match self.game.turned() {
            _ if self.game.is_up(place) => News::AlreadyUp(place),
            &[first] => News::SecondCard { first, second: place },
            _ => News::FirstCard(place),
        };
        self.game.pick(place);
        // A script with no waits gets no animation: it would show only the first frame.
        if !self.time_flows {
            self.flips = Flips::at_rest(&self.game);
        }
        news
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
