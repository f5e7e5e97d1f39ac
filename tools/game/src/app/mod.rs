//! The whole state of the finished game, and how each event changes it.

mod orders;
mod picking;

use std::time::Duration;

use set_by_step::raster::Point;
use set_by_step::set::Card;
use set_by_step::set::view::{Look, Picker};
use set_by_step::stage::{
    Day, Device, DoubleClick, Error, Escape, Event, Key, Program, Rules, Setup,
};

use super::controls::{Controls, Order, Screen};
use super::dealer::Dealer;
use super::layout::Layout;
use super::motion::Motion;
use super::options::{self, PLAYERS};
use super::players::Players;
use super::round::{News, Round};

/// A change that the picture shows and the message does not, so that it has to be said aloud.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    Selection(usize),
    NoSelection,
    Cursor(usize),
    Look,
    Mode,
    Deal,
    /// These places hold other cards.
    Cards(Vec<usize>),
}

pub struct App {
    pub round: Round,
    pub dealer: Dealer,
    pub players: Players,
    pub look: Look,
    pub device: Device,
    pub picker: Picker,
    pub pointer: Option<Point>,
    /// The pause, the help or the menu, if one is open.
    pub cover: Option<Screen>,
    pub motion: Motion,
    pub change: Option<Change>,
    pub rules: Rules,
    double_click: DoubleClick,
    /// Whether time has passed since the last click or key.
    time_flows: bool,
}

impl App {
    pub fn new(setup: &Setup) -> Result<App, Error> {
        let look = options::look(setup)?;
        let players = setup.value(PLAYERS)?.unwrap_or(Players::ONE);
        let (dealer, round) = Dealer::start(setup)?;
        Ok(App {
            round,
            dealer,
            players,
            look,
            device: Device::LAPTOP,
            picker: Picker::default(),
            pointer: None,
            cover: None,
            motion: Motion::default(),
            change: None,
            rules: App::RULES,
            double_click: DoubleClick::default(),
            time_flows: false,
        })
    }

    pub fn layout(&self) -> Layout {
        if self.device.is_upright { Layout::Upright } else { Layout::Wide }
    }

    pub fn screen(&self) -> Screen {
        self.cover.unwrap_or(if self.round.board.is_over() { Screen::End } else { Screen::Table })
    }

    pub fn controls(&self) -> Controls {
        let (layout, screen) = (self.layout(), self.screen());
        Controls { layout, screen, mode: self.round.mode, players: self.players, rules: self.rules }
    }

    pub fn follow(&mut self, event: Event) {
        match event {
            _ if self.double_click.swallows(event) => {}
            Event::Tick(time) => self.tick(time),
            Event::Hover(at) => {
                self.pointer = Some(at);
                self.pick(event);
            }
            Event::Click(_) | Event::Key(_) => self.press(event),
            _ => {}
        }
    }

    pub fn close_cover(&mut self) -> Escape {
        self.change = None;
        self.cover.take().map_or(Escape::Unused, |_| Escape::Used)
    }

    pub fn set_device(&mut self, device: Device) {
        (self.device, self.pointer, self.motion) = (device, None, Motion::default());
        if self.cover == Some(Screen::Menu) && !device.is_upright {
            self.cover = Some(Screen::Pause);
        }
    }

    /// Yesterday's puzzle gives way to today's, unless it is half solved.
    pub fn set_today(&mut self, today: Day) {
        self.dealer.set_today(today);
        if !self.dealer.is_out_of_date(&self.round) {
            return;
        }
        if self.round.board.found().is_empty() || self.round.board.is_over() {
            self.dealer.deal_next(&mut self.round);
            self.picker.clear();
            self.motion = Motion::default();
        }
        (self.round.news, self.change) = (Some(News::NewDay), None);
    }

    fn tick(&mut self, time: Duration) {
        self.motion.tick(time);
        self.time_flows = true;
        if self.cover.is_none() {
            let call = self.round.call;
            self.round.tick(time);
            if call.is_some() && self.round.call.is_none() {
                self.picker.clear();
                self.change = None;
            }
        }
    }

    /// Follows a click or a key.
    fn press(&mut self, event: Event) {
        let (screen, order) = (self.screen(), self.controls().order(event));
        self.change = None;
        match order {
            Some(order) => self.obey(order),
            None if self.cover.is_some() && self.lifts_cover(event) => self.cover = None,
            None if screen != Screen::Table => {}
            None if event == Event::Key(Key::Backspace) => {
                self.picker.clear();
                self.change = Some(Change::NoSelection);
            }
            None => self.pick(event),
        }
        if self.screen() != screen || order == Some(Order::NewGame) {
            self.double_click.expect_after(event);
        }
        self.time_flows = false;
    }

    fn lifts_cover(&self, event: Event) -> bool {
        match event {
            // A finger that just misses one of the menu's buttons has not asked to leave.
            Event::Click(at) => {
                self.cover != Some(Screen::Menu) && self.layout().table().contains(at)
            }
            _ => matches!(event, Event::Key(Key::Enter | Key::Space)),
        }
    }

    /// Starts `motion`, and turns up each card that is not where it was `before`.
    fn animate(&mut self, before: &[Option<Card>], motion: Motion) {
        let table = self.round.board.table();
        let is_new =
            |&place: &usize| table[place].is_some() && before.get(place) != table.get(place);
        let arriving: Vec<usize> = (0..table.len()).filter(is_new).collect();
        self.change = Some(Change::Cards(arriving.clone()));
        // A script with no waits gets no animation: its picture would show only the first frame.
        self.motion =
            if self.time_flows { Motion { arriving, ..motion } } else { Motion::default() };
    }
}
