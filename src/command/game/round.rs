//! One game from its deal to its end: the board, with hints, undo and a clock.

use std::time::Duration;

use set_by_step::set::Card;
use set_by_step::stage::{Seed, Stopwatch};

use super::board::{Board, Goal, Verdict};
use super::mode::Mode;

// ANCHOR: hint
/// How much has been given away about the table as it now lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    Nothing,
    HowMany,
    OneCard,
    TwoCards,
}

impl Hint {
    fn next(self) -> Hint {
        match self {
            Hint::Nothing => Hint::HowMany,
            Hint::HowMany => Hint::OneCard,
            Hint::OneCard | Hint::TwoCards => Hint::TwoCards,
        }
    }
}
// ANCHOR_END: hint

/// What just happened. It is kept as a fact, not as words, because the words depend on the look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    Judged(Verdict, [Card; 3]),
    Replaced,
    Undone,
    Resumed,
    NothingToUndo,
}

#[derive(Clone, Debug)]
pub struct Round {
    pub mode: Mode,
    pub seed: Seed,
    pub board: Board,
    /// The board as it was before each set was found.
    history: Vec<Board>,
    /// An unfinished game that this one replaced, perhaps by a slip of the finger.
    left_behind: Option<Box<Round>>,
    pub hint: Hint,
    pub news: Option<News>,
    pub clock: Stopwatch,
    pub hints: usize,
    pub misses: usize,
}

impl Round {
    pub fn deal(mode: Mode, seed: Seed, first: &[Card]) -> Round {
        Round {
            mode,
            seed,
            board: mode.deal(seed, first),
            history: Vec::new(),
            left_behind: None,
            hint: Hint::Nothing,
            news: None,
            clock: Stopwatch::default(),
            hints: 0,
            misses: 0,
        }
    }

    /// Deals afresh. A game that was under way is kept, for undo to bring back.
    pub fn start_over(&mut self, seed: Seed) {
        let mut old = std::mem::replace(self, Round::deal(self.mode, seed, &[]));
        let older = old.left_behind.take();
        if !old.board.is_over() {
            self.left_behind = if old.history.is_empty() { older } else { Some(Box::new(old)) };
        }
        self.news = self.left_behind.is_some().then_some(News::Replaced);
    }

    pub fn tick(&mut self, time: Duration) {
        if !self.board.is_over() {
            self.clock.tick(time);
        }
    }

    // ANCHOR: claim
    pub fn claim(&mut self, places: [usize; 3]) -> Verdict {
        let before = self.board.clone();
        let verdict = self.board.claim(places);
        self.news = before.cards_at(places).map(|cards| News::Judged(verdict, cards));
        match verdict {
            Verdict::Set => {
                self.history.push(before);
                self.hint = Hint::Nothing;
            }
            Verdict::FoundBefore => {}
            Verdict::Miss => self.misses += 1,
        }
        verdict
    }
    // ANCHOR_END: claim

    // ANCHOR: undo
    /// Puts the last set back. The clock, the hints and the misses stay as they are.
    pub fn undo(&mut self) {
        if let Some(before) = self.history.pop() {
            self.board = before;
            self.hint = Hint::Nothing;
            self.news = Some(News::Undone);
        } else if let Some(old) = self.left_behind.take() {
            *self = Round { news: Some(News::Resumed), ..*old };
        } else {
            self.news = Some(News::NothingToUndo);
        }
    }
    // ANCHOR_END: undo

    pub fn give_hint(&mut self) {
        let next = match (self.hint.next(), self.mode.goal()) {
            // A puzzle shows all along how many sets are left.
            (Hint::HowMany, Goal::FindEverySet) => Hint::OneCard,
            (next, _) => next,
        };
        self.news = None;
        if next != self.hint && !self.board.is_over() {
            self.hint = next;
            self.hints += 1;
        }
    }

    /// The places that hints have given away. They all belong to one set.
    pub fn hinted(&self) -> Vec<usize> {
        let shown = match self.hint {
            Hint::Nothing | Hint::HowMany => 0,
            Hint::OneCard => 1,
            Hint::TwoCards => 2,
        };
        self.board.sets_left().into_iter().flatten().take(shown).collect()
    }

    /// The three stars of a game: what each is for, and whether it has been won.
    pub fn stars(&self) -> [(&'static str, bool); 3] {
        let over = self.board.is_over();
        [
            ("finished", over),
            ("no hints", over && self.hints == 0),
            ("no misses", over && self.misses == 0),
        ]
    }
}
