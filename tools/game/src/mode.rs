//! The four ways to play, and what each of them deals.

use std::str::FromStr;

use set_by_step::set::{Card, Fill, Game, shuffled_deck};
use set_by_step::stage::{Error, Seed, Setup};

use super::board::{Board, Goal};
use super::options::{DATE, MODE, SEED, choose};
use super::puzzle;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Classic,
    Junior,
    Puzzle,
    Daily,
}

impl Mode {
    pub const ALL: [Mode; 4] = [Mode::Classic, Mode::Junior, Mode::Puzzle, Mode::Daily];

    pub fn name(self) -> &'static str {
        ["classic", "junior", "puzzle", "daily"][self as usize]
    }

    /// The mode that the flags ask for.
    pub fn chosen(setup: &Setup) -> Result<Mode, Error> {
        let usual = if setup.has(DATE) { Mode::Daily } else { Mode::Classic };
        Ok(setup.value(MODE)?.unwrap_or(usual))
    }

    /// Why a flag that was given has no part in this mode's deal, if that is so.
    pub fn unused_flag(self, setup: &Setup) -> Option<&'static str> {
        match self {
            Mode::Daily => setup
                .has(SEED)
                .then_some("the date deals the daily puzzle, and --seed only the other modes."),
            _ => setup.has(DATE).then_some(
                "--date is only for the daily puzzle, and --mode has chosen another game.",
            ),
        }
    }

    // ANCHOR: deal
    /// Deals a game that starts with the cards in `first`.
    pub fn deal(self, seed: Seed, first: &[Card]) -> Board {
        let mut deck = shuffled_deck(seed, first);
        match self {
            Mode::Classic => {}
            Mode::Junior => deck.retain(|card| card.fill() == Fill::Solid),
            Mode::Puzzle | Mode::Daily if first.is_empty() => deck = puzzle::deal(seed),
            Mode::Puzzle | Mode::Daily => deck.truncate(Game::USUAL_SIZE),
        }
        Board::new(deck, self.goal())
    }
    // ANCHOR_END: deal

    pub fn goal(self) -> Goal {
        match self {
            Mode::Classic | Mode::Junior => Goal::EmptyTheDeck,
            Mode::Puzzle | Mode::Daily => Goal::FindEverySet,
        }
    }

    /// Refuses the cards of `--cards` if this mode cannot deal them.
    pub fn check(self, first: &[Card]) -> Result<(), Error> {
        let fault = match (self, first.iter().find(|card| card.fill() != Fill::Solid)) {
            _ if first.is_empty() => return Ok(()),
            (Mode::Daily, _) => {
                let fault =
                    "the date alone deals the daily puzzle. Use --cards with --mode puzzle.";
                return Err(Error::usage(fault));
            }
            (Mode::Junior, Some(card)) => {
                format!("{card} is not in the junior deck. Give --cards solid cards only.")
            }
            (Mode::Puzzle, _) if first.len() != Game::USUAL_SIZE => {
                format!("a puzzle has 12 cards, but --cards has {}. Give it twelve.", first.len())
            }
            (Mode::Puzzle, _) if puzzle::sets_among(first).is_empty() => {
                "the cards of --cards hold no set to find. Change one of them.".to_owned()
            }
            _ => return Ok(()),
        };
        Err(Error::failed(fault))
    }
}

impl FromStr for Mode {
    type Err = String;

    fn from_str(text: &str) -> Result<Mode, String> {
        choose(text, &Mode::ALL.map(|mode| (mode.name(), mode)))
    }
}
