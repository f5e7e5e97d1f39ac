//! The whole state of the finished game, and how each event changes it.

use std::time::Duration;

use set_by_step::raster::Rect;
use set_by_step::set::view::{Look, Picker, TABLE, place_rect};
use set_by_step::set::{Card, first_cards};
use set_by_step::stage::{Error, Event, Key, Seed, Setup};

use super::board::Verdict;
use super::controls::{self, Order};
use super::date::Date;
use super::mode::Mode;
use super::motion::Motion;
use super::options::{self, DATE, FAMILIES, MODE, THEMES, other_than};
use super::round::Round;

/// What lies over the table. It hides the cards and stops the clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cover {
    Pause,
    Help,
}

pub struct App {
    pub round: Round,
    /// The games of the other modes, which wait where they were left.
    waiting: Vec<Round>,
    /// The seed that each mode starts from.
    first_seed: Seed,
    pub date: Date,
    pub look: Look,
    pub picker: Picker,
    pub cover: Option<Cover>,
    pub motion: Motion,
    /// Whether time has passed since the last click or key.
    time_flows: bool,
}

impl App {
    pub fn new(setup: &Setup) -> Result<App, Error> {
        let look = options::look(setup)?;
        let date = setup.value(DATE)?.unwrap_or(Date::from(setup.today));
        let usual_mode = if setup.has(DATE) { Mode::Daily } else { Mode::Classic };
        let mode = setup.value(MODE)?.unwrap_or(usual_mode);
        let first = first_cards(setup)?;
        mode.check(&first)?;
        Ok(App {
            round: Round::deal(mode, mode.seed(setup.seed, date), &first),
            waiting: Vec::new(),
            first_seed: setup.seed,
            date,
            look,
            picker: Picker::default(),
            cover: None,
            motion: Motion::default(),
            time_flows: false,
        })
    }

    pub fn follow(&mut self, event: Event) {
        match (event, controls::order(event)) {
            (Event::Tick(time), _) => self.tick(time),
            (_, Some(order)) => self.obey(order),
            (Event::Hover(_), _) => self.pick(event),
            _ if self.cover.is_some() && lifts_cover(event) => self.cover = None,
            _ if self.cover.is_some() || self.round.board.is_over() => {}
            (Event::Key(Key::Backspace), _) => self.picker.clear(),
            _ => self.pick(event),
        }
        if !matches!(event, Event::Hover(_)) {
            self.time_flows = matches!(event, Event::Tick(_));
        }
    }

    fn tick(&mut self, time: Duration) {
        self.motion.tick(time);
        if self.cover.is_none() {
            self.round.tick(time);
        }
    }

    fn obey(&mut self, order: Order) {
        let Look { family, theme, marks, .. } = &mut self.look;
        match order {
            Order::SwitchFamily => *family = other_than(*family, FAMILIES),
            Order::SwitchTheme => *theme = other_than(*theme, THEMES),
            Order::SwitchMarks => *marks = !*marks,
            Order::Pause if self.cover.is_none() && self.round.board.is_over() => {}
            Order::Pause => self.cover = self.cover.xor(Some(Cover::Pause)),
            Order::Help => self.cover = (self.cover != Some(Cover::Help)).then_some(Cover::Help),
            Order::Hint => {
                self.cover = None;
                self.round.give_hint();
            }
            Order::Undo => self.rearrange(|app| app.round.undo()),
            Order::NewGame => self.rearrange(|app| {
                app.round.start_over(app.round.mode.seed(app.round.seed.next(), app.date));
            }),
            Order::Play(mode) if mode == self.round.mode => self.cover = None,
            Order::Play(mode) => self.rearrange(|app| app.switch_to(mode)),
        }
    }

    fn switch_to(&mut self, mode: Mode) {
        let round = match self.waiting.iter().position(|round| round.mode == mode) {
            Some(index) => self.waiting.remove(index),
            None => Round::deal(mode, mode.seed(self.first_seed, self.date), &[]),
        };
        self.waiting.push(std::mem::replace(&mut self.round, round));
    }

    /// Makes a change to the table, and turns up the cards that it brings.
    fn rearrange(&mut self, change: impl FnOnce(&mut App)) {
        let before = self.round.board.table().to_vec();
        change(self);
        self.picker.clear();
        self.cover = None;
        self.animate(Motion { arriving: self.changes_since(&before), ..Motion::default() });
    }

    fn pick(&mut self, event: Event) {
        let selected = self.picker.selected().len();
        if let Some(places) = self.picker.update(event, self.round.board.table()) {
            self.claim(places);
        } else if self.picker.selected().len() != selected {
            self.round.news = None;
        }
    }

    fn claim(&mut self, places: [usize; 3]) {
        let before = self.round.board.table().to_vec();
        let mut motion = Motion::default();
        if self.round.claim(places) == Verdict::Set {
            let start = |place: usize| Some((before[place]?, place_rect(place, before.len())));
            motion.leaving = places.into_iter().filter_map(start).collect();
            motion.arriving = self.changes_since(&before);
            motion.celebrating = self.round.board.is_over();
        } else {
            motion.refused = places.to_vec();
        }
        self.animate(motion);
    }

    /// A script with no waits gets no animation: its picture would show only the first frame.
    fn animate(&mut self, motion: Motion) {
        self.motion = if self.time_flows { motion } else { Motion::default() };
    }

    /// The places that hold a card which they did not hold `before`.
    fn changes_since(&self, before: &[Option<Card>]) -> Vec<usize> {
        let table = self.round.board.table();
        let is_new =
            |&place: &usize| table[place].is_some() && before.get(place) != table.get(place);
        (0..table.len()).filter(is_new).collect()
    }
}

fn lifts_cover(event: Event) -> bool {
    match event {
        Event::Click(at) => Rect::new(0.0, 0.0, TABLE.width, TABLE.height).contains(at),
        _ => matches!(event, Event::Key(Key::Enter | Key::Space)),
    }
}
