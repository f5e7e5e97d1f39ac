//! Steps 6 to 9 as somebody else might write them: cards are numbers, they lie in columns of three,
//! gaps are filled in the order of picking, and a large table closes up. It can make one slip.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};

use set_by_step::raster::{Canvas, Ink, Point, Rect, Size, Text, point};
use set_by_step::set::Card;
use set_by_step::stage::probe::{self, Sight};
use set_by_step::stage::{Dice, Error, Event, Key, Program, Seed, Session, Setup};

use super::other_looks::Draw;
use crate::stop::Stop;
use crate::subject::{Subject, stopped};
use crate::verdict::{Status, Verdict};

#[derive(Clone, Copy, Debug, PartialEq)]
#[rustfmt::skip]
pub enum Slip {
    NeverLetsGo, KeepsPlace10, ClampsClicks, SelectsHoles, NoLabels, PicksOnHover, KeepsOneTaken,
    HasHadOneSitting, RunsLinesTogether, RunsOnFromTheTable, DealsBackwards, RepeatsCards,
    BiasedShuffle, DealsFromTheEnd, SameSeed, CountsCards,
    IgnoresShape, BlamesShape, BlamesOne, NoLimit, GrowsHoles, ReplacesExtras,
    TopsUpOnce, TopsUpOnlyAtFirst, MissesSets, EndsWithTheDeck,
    HidesSelection, DrawsTwelve, RunsOffTheEdge, HitsTooWidely, HitsTooNarrowly,
    DrawsNothing, DrawsBlanks, DrawsPlaces, DrawsNeighbours, SwapsDigits, IgnoresFill, DrawsFirstDeal,
    CutsOffAColumn, Overlaps, OverlapsAtFifteen, LocatesCorners, LocatesAnything, LabelsTwelve,
    FramesTheFirst, FramesOnlyOne, HitsTwelve, HitsTheNext, ClearsInTheLoop, DrawsAShapeTooFew,
    WritesInBlack, RefusesSets, RefusesSomeSets, ComparesNeighbours, RemovesRising, KeepsSelection,
    ListsOneLate, MiscountsTen, NewGameIsNotToppedUp, IsOverAtEight, StaysOver,
    SearchesTwelve, CountsMisses, KeepsTheOldSeed,
}

/// Which program it is.
#[derive(Clone, Copy)]
pub struct Variant {
    pub step: usize,
    pub look: Draw,
    pub slip: Option<Slip>,
}

thread_local! {
    /// The variant for `start`, which can be given no argument of ours.
    static STARTING: Cell<Option<Variant>> = const { Cell::new(None) };
}

impl Subject for Variant {
    fn sights(&self, seed: Seed, script: &str) -> Result<Vec<Sight>, Stop> {
        STARTING.set(Some(*self));
        let mut session = Session::start::<Mine>(&Setup::new(seed))?;
        let sights = panic::catch_unwind(AssertUnwindSafe(|| probe::probe(&mut session, script)));
        let panicked = |words| Verdict::new(Status::Panic, words);
        let sights = sights.map_err(|it| panicked(*it.downcast::<String>().unwrap_or_default()))?;
        sights.map_err(|error| stopped(&error.to_string()))
    }
}

struct Mine {
    variant: Variant,
    seed: Seed,
    deck: Vec<usize>,
    table: Vec<Option<usize>>,
    first_deal: Vec<Option<usize>>,
    chosen: Vec<usize>,
    found: usize,
    message: String,
}

fn digits(card: usize) -> [usize; 4] {
    [27, 9, 3, 1].map(|worth| card / worth % 3)
}

fn code(card: usize) -> String {
    let letters = ["123", "RGB", "LSF", "DSO"].into_iter().zip(digits(card));
    letters.map(|(letters, digit)| &letters[digit..=digit]).collect()
}

impl Mine {
    fn new(variant: Variant, seed: Seed) -> Mine {
        let (mut deck, mut dice) =
            ((0..81).map(|n| n * 29 % 81).collect::<Vec<_>>(), Dice::new(seed));
        if variant.step > 6 {
            deck.sort();
            for place in 0..81 {
                let first = if variant.slip == Some(Slip::BiasedShuffle) { 0 } else { place };
                deck.swap(place, first + dice.roll(81 - first));
            }
        }
        if variant.slip == Some(Slip::DealsBackwards) {
            deck.reverse();
        }
        let table: Vec<Option<usize>> = deck.drain(..12).map(Some).collect();
        deck.truncate(if variant.step > 6 { 81 } else { 0 });
        let (first_deal, chosen, message) = (table.clone(), Vec::new(), String::new());
        let mut game = Mine { variant, seed, deck, table, first_deal, chosen, found: 0, message };
        game.top_up();
        game
    }

    fn has(&self, slip: Slip) -> bool {
        self.variant.slip == Some(slip)
    }

    fn faults(&self, cards: [usize; 3]) -> Vec<&'static str> {
        let [a, b, c] = cards.map(digits);
        let is_refused = self.has(Slip::RefusesSets)
            || (self.has(Slip::RefusesSomeSets) && (0..4).all(|f| a[f] != b[f]) && self.found > 0);
        if is_refused && (0..4).all(|f| (a[f] + b[f] + c[f]) % 3 == 0) {
            return vec!["fills"];
        }
        (0..if self.has(Slip::IgnoresShape) { 3 } else { 4 })
            .filter(|&f| (a[f] == b[f]) != (b[f] == c[f]) || (a[f] == c[f]) != (b[f] == c[f]))
            .filter(|&f| !(self.has(Slip::ComparesNeighbours) && f == 2 && a[f] == c[f]))
            .map(|f| ["Numbers", "colors", "fills", "shapes"][f])
            .collect()
    }

    fn sets(&self) -> Vec<[usize; 3]> {
        let (cards, mut sets) =
            (self.table.iter().flatten().copied().collect::<Vec<_>>(), Vec::new());
        for k in 0..cards.len() {
            for j in 0..k {
                sets.extend((0..j).map(|i| [cards[k], cards[i], cards[j]]));
            }
        }
        if self.has(Slip::SearchesTwelve) && cards.len() > 12 {
            sets.retain(|three| cards[..12].contains(&three[0]));
        }
        if self.has(Slip::RepeatsCards) {
            sets.extend(cards.iter().map(|&card| [card; 3]));
        }
        sets.retain(|&three| self.faults(three).is_empty());
        sets
    }

    fn more(&mut self) {
        let count = self.deck.len().min(3);
        self.table.extend(self.deck.drain(..count).map(Some));
        if self.has(Slip::GrowsHoles) {
            self.table.extend(vec![None; 3 - count]);
        }
    }

    fn top_up(&mut self) {
        while self.variant.step == 9 && self.sets().is_empty() && !self.deck.is_empty() {
            self.more();
            if self.has(Slip::TopsUpOnce) {
                break;
            }
        }
    }

    fn choose(&mut self, place: usize) {
        let is_stuck = self.has(Slip::NeverLetsGo) || (self.has(Slip::KeepsPlace10) && place == 10);
        match self.chosen.iter().position(|&other| other == place) {
            Some(at) if !is_stuck => drop(self.chosen.remove(at)),
            None if self.table[place].is_some() || self.has(Slip::SelectsHoles) => {
                self.chosen.push(place)
            }
            _ => {}
        }
        let [i, j, k] = self.chosen[..] else { return };
        self.chosen.drain(..if self.has(Slip::KeepsSelection) { 2 } else { 3 });
        let mut faults = self.faults([i, j, k].map(|place| self.table[place].unwrap_or(0)));
        faults.truncate(if self.has(Slip::BlamesOne) { 1 } else { 4 });
        let start =
            if self.has(Slip::BlamesShape) { "These shapes differ in" } else { "Look at the" };
        self.message = format!("{start} {}!", faults.join("/"));
        self.found += usize::from(self.has(Slip::CountsMisses) && !faults.is_empty());
        if self.variant.step < 8 || faults.is_empty() {
            self.take([i, j, k]);
        }
    }

    fn take(&mut self, places: [usize; 3]) {
        self.found += if self.has(Slip::CountsCards) { 3 } else { 1 };
        let is_large = self.table.len() > 12 && !self.has(Slip::ReplacesExtras);
        if is_large && self.has(Slip::RemovesRising) {
            let mut places = places;
            places.sort();
            for place in places {
                self.table.remove(place);
            }
            return self.top_up();
        }
        for place in places.into_iter().skip(usize::from(self.has(Slip::KeepsOneTaken))) {
            let end = if self.has(Slip::DealsFromTheEnd) { self.deck.len().max(1) - 1 } else { 0 };
            self.table[place] = (!is_large && !self.deck.is_empty()).then(|| self.deck.remove(end));
        }
        self.table.retain(|place| !is_large || place.is_some());
        if !self.has(Slip::TopsUpOnlyAtFirst) {
            self.top_up();
        }
    }

    fn rect(&self, place: usize) -> Rect {
        let pitch = match self.variant.slip {
            Some(Slip::RunsOffTheEdge) => 170.0,
            Some(Slip::CutsOffAColumn) => 132.0,
            Some(Slip::Overlaps) => 100.0,
            Some(Slip::OverlapsAtFifteen) if self.table.len() == 15 => 100.0,
            _ => 124.0,
        };
        Rect::new(10.0 + pitch * (place / 3) as f32, 30.0 + 95.0 * (place % 3) as f32, 108.0, 72.0)
    }

    /// The card that is drawn in `place`.
    fn shown(&self, place: usize) -> Option<Card> {
        let card = self.table[place];
        let change =
            |change: fn([usize; 4]) -> [usize; 4]| Some(Card::from_digits(change(digits(card?))));
        let index = match self.variant.slip {
            Some(Slip::SwapsDigits) => return change(|[a, b, c, d]| [a, c, b, d]),
            Some(Slip::IgnoresFill) => return change(|[a, b, _, d]| [a, b, 0, d]),
            Some(Slip::DrawsTwelve) if place >= 12 => None,
            Some(Slip::DrawsNothing) => None,
            Some(Slip::DrawsPlaces) => card.and(Some(place)),
            Some(Slip::DrawsNeighbours) => {
                card.and(self.table[(place + 1) % self.table.len()].or(card))
            }
            Some(Slip::DrawsFirstDeal) => *self.first_deal.get(place).unwrap_or(&card),
            _ => card,
        };
        index.map(Card::from_index)
    }
}

impl Program for Mine {
    const TITLE: &str = "Mine";
    const SIZE: Size = Size::new(880.0, 310.0);

    fn start(setup: &Setup) -> Result<Mine, Error> {
        Ok(Mine::new(STARTING.get().expect("`sights` has set it"), setup.seed))
    }

    fn update(&mut self, event: Event) {
        let has_room = self.table.len() < 21 || self.has(Slip::NoLimit);
        match event {
            Event::Hover(at) if self.has(Slip::PicksOnHover) => self.update(Event::Click(at)),
            Event::Key(Key::Char(key))
                if self.has(Slip::HasHadOneSitting) && (key == '+' || self.variant.step == 7) => {}
            _ if self.has(Slip::StaysOver) && self.table.iter().all(Option::is_none) => {}
            Event::Click(at) => {
                let is_clamped = self.has(Slip::ClampsClicks) && at.x < 0.0;
                let margin = match self.variant.slip {
                    Some(Slip::HitsTooWidely) => 7.0,
                    Some(Slip::HitsTooNarrowly) => -7.0,
                    _ => 0.0,
                };
                let is_hit =
                    |&place: &usize| is_clamped || self.rect(place).grown(margin).contains(at);
                let places = if self.has(Slip::HitsTwelve) { 12 } else { self.table.len() };
                let shift = usize::from(self.has(Slip::HitsTheNext));
                (0..places).find(is_hit).inspect(|&place| self.choose((place + shift) % places));
            }
            Event::Key(Key::Char('0')) if self.variant.step > 6 => {
                let seed = if self.has(Slip::SameSeed) { self.seed } else { self.seed.next() };
                let kept = if self.has(Slip::KeepsTheOldSeed) { self.seed } else { seed };
                *self = Mine { seed: kept, ..Mine::new(self.variant, seed) };
                if self.has(Slip::NewGameIsNotToppedUp) {
                    self.deck.splice(..0, self.table.drain(12..).flatten());
                }
            }
            Event::Key(Key::Char('+')) if self.variant.step == 8 && has_room => self.more(),
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        if !self.has(Slip::WritesInBlack) {
            canvas.clear(Ink::BLACK);
        }
        for place in 0..self.table.len() {
            if self.has(Slip::ClearsInTheLoop) {
                canvas.clear(Ink::BLACK);
            }
            let is_raised = match self.variant.slip {
                Some(Slip::HidesSelection) => false,
                Some(Slip::FramesTheFirst) => place < self.chosen.len(),
                Some(Slip::FramesOnlyOne) => self.chosen.first() == Some(&place),
                _ => self.chosen.contains(&place),
            };
            let rect = self.rect(place).moved(point(0.0, if is_raised { -8.0 } else { 0.0 }));
            let Some(card) = self.shown(place) else { continue };
            match self.variant.slip {
                Some(Slip::DrawsBlanks) => canvas.fill(&rect, Ink::WHITE),
                Some(Slip::DrawsAShapeTooFew) if card.digits()[0] == 0 => {
                    canvas.fill(&rect, Ink::WHITE)
                }
                Some(Slip::WritesInBlack) => {
                    canvas.stroke(&rect, 1.0, Ink::WHITE);
                    canvas.text(&card.to_string(), rect.centre(), Text::new(12.0, Ink::BLACK));
                }
                _ => (self.variant.look)(canvas, rect, card),
            }
            let label = format!("({})", (b'A' + place as u8) as char);
            canvas.text(
                &label,
                point(rect.x + 4.0, rect.y + 9.0),
                Text::new(9.0, Ink::rgb(0x808080)),
            );
        }
    }

    fn describe(&self) -> String {
        let at = |place: usize| self.table[place].map_or(String::from("--"), code);
        let table = (0..self.table.len()).map(at).collect::<Vec<_>>().join(" ");
        let selected = self.chosen.iter().rev().copied().map(at).collect::<Vec<_>>().join(" ");
        let mut sets: Vec<_> = self.sets().into_iter().map(|set| set.map(code).join("+")).collect();
        sets.truncate(if self.has(Slip::MissesSets) { 4 } else { usize::MAX });
        if self.has(Slip::ListsOneLate) && (9..30).contains(&self.deck.len()) {
            sets.truncate(1);
        }
        let is_over = match self.variant.step {
            8 if self.has(Slip::IsOverAtEight) => true,
            9 if self.has(Slip::EndsWithTheDeck) => self.deck.is_empty(),
            9 => sets.is_empty(),
            _ => self.table.iter().all(Option::is_none),
        };
        let Mine { seed, found, message, .. } = self;
        let found = if self.has(Slip::MiscountsTen) && *found == 10 { 9 } else { *found };
        let text = format!(
            "mood: fine\nselected: {selected}\ntable: {table}\nseed: {seed}\nfound: {found}\n\
             deck: {}\nmessage: {message}\nsets: {}\nstatus: {}\n",
            self.deck.len(),
            sets.join(" "),
            if is_over { "over" } else { "playing" },
        );
        match (self.variant.slip, self.variant.step) {
            (Some(Slip::RunsLinesTogether), _) => text.replace("\nfound", "found"),
            (Some(Slip::RunsOnFromTheTable), _) => text.replace("\nseed", "seed"),
            (Some(Slip::HasHadOneSitting), 6) => format!("table: {table}\n"),
            (Some(Slip::HasHadOneSitting), 7) => format!("table: {table}\nselected: {selected}\n"),
            (Some(Slip::HasHadOneSitting), _) => text.replace(message.as_str(), ""),
            _ => text,
        }
    }

    fn locate(&self, name: &str) -> Option<Point> {
        let is_named = |&place: &usize| {
            (name.as_bytes() == [b'a' + place as u8]
                && !self.has(Slip::NoLabels)
                && (place < 12 || !self.has(Slip::LabelsTwelve)))
                || self.table[place].map(code).as_deref() == Some(name)
        };
        let place = (0..self.table.len()).find(is_named);
        let rect = self.rect(place.or(self.has(Slip::LocatesAnything).then_some(0))?);
        Some(if self.has(Slip::LocatesCorners) { point(rect.x, rect.y) } else { rect.centre() })
    }
}
