//! The program: it turns events into moves, and hands the result to the view.

use set_by_step::raster::{Canvas, Point, Size};
use set_by_step::stage::{Button, Error, Event, Flag, Key, Program, Seed, Setup};

use super::flags::{self, DEAL, PASSES, SAFE, SOLVE, SURVEY, THRESHOLD};
use super::model::card::Rank;
use super::model::deal::Deal;
use super::model::game::{Game, Status};
use super::model::hint::Adviser;
use super::model::places::Place;
use super::model::rules::Move;
use super::model::shuffle::Options;
use super::view::layout::{self, AGAIN, DRAW, HINT, NEW_DEAL, OPTIONS, UNDO};
use super::view::menu::{self, Reply};
use super::view::notice::Notice;
use super::view::pointing::{self, Cursor};
use super::view::{Origin, Scene};

/// A game, and what the player is doing with it.
pub struct Pyramid {
    game: Game,
    adviser: Adviser,
    seed: Seed,
    origin: Origin,
    /// The options for the next deal.
    options: Options,
    menu_is_open: bool,
    notice: Notice,
    cursor: Cursor,
    pointer: Option<Point>,
}

impl Pyramid {
    fn new(seed: Seed, options: Options, given: Option<Deal>) -> Pyramid {
        let origin = if given.is_some() { Origin::File } else { Origin::Shuffle(seed, options) };
        Pyramid {
            game: Game::new(given.unwrap_or_else(|| options.deal(seed)), options.passes),
            adviser: Adviser::default(),
            seed,
            origin,
            options,
            menu_is_open: false,
            notice: Notice::Nothing,
            cursor: Cursor::default(),
            pointer: None,
        }
    }

    fn deal_next(&mut self) {
        let next = Pyramid::new(self.seed.next(), self.options, None);
        *self = Pyramid { pointer: self.pointer, ..next };
    }

    fn update_menu(&mut self, event: Event) {
        match menu::update(&mut self.options, event) {
            Reply::Stay => {}
            Reply::Close => self.menu_is_open = false,
            Reply::Deal => self.deal_next(),
        }
    }

    fn update_table(&mut self, event: Event) {
        if OPTIONS.is_pressed(event) {
            self.menu_is_open = true;
        } else if NEW_DEAL.is_pressed(event) {
            self.deal_next();
        } else if AGAIN.is_pressed(event) {
            self.game.restart();
            self.notice = Notice::Nothing;
        } else if UNDO.is_pressed(event) || event == Event::Key(Key::Backspace) {
            self.notice = if self.game.undo() { Notice::Nothing } else { Notice::NothingToUndo };
        } else if self.game.status() == Status::Playing {
            self.update_play(event);
        }
    }

    fn update_play(&mut self, event: Event) {
        let position = self.game.position();
        let on_stock = matches!(event, Event::Click(at) if layout::STOCK.contains(at));
        if DRAW.is_pressed(event) || (on_stock && position.stock().is_empty()) {
            self.notice = position.turn().map_or(Notice::NothingToDraw, |step| self.play(step));
        } else if HINT.is_pressed(event) {
            self.notice = Notice::Hint(self.adviser.hint(self.game.deal(), position));
        } else if let Some(place) = self.cursor.update(event, position) {
            self.notice = self.pick(place);
        }
    }

    fn pick(&mut self, place: Place) -> Notice {
        let deal = self.game.deal();
        match self.notice.selected() {
            _ if !self.game.position().free().contains(place) => Notice::Covered(place),
            _ if deal.card(place).rank == Rank::KING => self.play(Move::King(place)),
            Some(first) if first == place => Notice::Nothing,
            Some(first) if deal.partners(first).contains(place) => {
                self.play(Move::pair(first, place))
            }
            Some(first) => Notice::Mismatch { first, second: place },
            None => Notice::Selected(place),
        }
    }

    fn play(&mut self, step: Move) -> Notice {
        self.game.play(step);
        Notice::Nothing
    }

    fn scene(&self) -> Scene<'_> {
        let Pyramid { ref game, origin, options, menu_is_open, notice, pointer, .. } = *self;
        let cursor = self.cursor.place(game.position());
        Scene { game, origin, options, menu_is_open, notice, cursor, pointer }
    }
}

impl Program for Pyramid {
    const TITLE: &str = "Pyramid";
    const SIZE: Size = layout::WINDOW;
    const FLAGS: &[Flag] = &[SAFE, THRESHOLD, PASSES, DEAL, SOLVE, SURVEY];
    const KEYS: &[(&str, &str)] = pointing::KEYS;
    const BUTTONS: &[Button] = &[DRAW, UNDO, HINT, AGAIN, NEW_DEAL, OPTIONS];
    const MORE_HELP: &str = "\nA file of deals has 52 cards on each line, like 6d 5h Ah Td: the \
        pyramid from its tip,\nrow by row, and then the stock from its top.\n";

    fn start(setup: &Setup) -> Result<Pyramid, Error> {
        Ok(Pyramid::new(setup.seed, flags::options(setup)?, flags::given_deal(setup)?))
    }

    fn report(setup: &Setup) -> Result<Option<String>, Error> {
        flags::report(setup)
    }

    fn update(&mut self, event: Event) {
        match event {
            Event::Hover(at) => self.pointer = Some(at),
            _ if self.menu_is_open => self.update_menu(event),
            _ => self.update_table(event),
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.scene().draw(canvas);
    }

    fn describe(&self) -> String {
        self.scene().describe()
    }

    fn locate(&self, name: &str) -> Option<Point> {
        pointing::locate(&self.game, name)
    }
}
