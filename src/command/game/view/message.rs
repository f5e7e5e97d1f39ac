//! The line beneath the table: what just happened, or what to do next.

use set_by_step::set::view::label;
use set_by_step::set::{Card, Family, Feature, Game, Miss};

use super::super::app::{App, Cover};
use super::super::board::{Goal, Verdict};
use super::super::counted;
use super::super::round::{Hint, News, Round};

pub fn message(app: &App) -> String {
    let round = &app.round;
    match (app.cover, round.news) {
        (Some(_), _) if round.board.is_over() => "Press Space to go back.".into(),
        (Some(Cover::Pause), _) => "The clock is stopped.".into(),
        (Some(Cover::Help), _) => "The clock is stopped. Press Space to play on.".into(),
        _ if round.board.is_over() => match round.mode.goal() {
            Goal::EmptyTheDeck => "The deck is empty and no set is left: game over.".into(),
            Goal::FindEverySet => "You have found every set.".into(),
        },
        (None, Some(news)) => report(news, round, app.look.family),
        (None, None) => hint(round).unwrap_or_else(|| task(round).into()),
    }
}

fn report(news: News, round: &Round, family: Family) -> String {
    match news {
        News::Judged(verdict, cards) => match Miss::of(cards) {
            Some(miss) => miss.reason(family),
            None if verdict == Verdict::FoundBefore => "You already have that set.".into(),
            None => format!("{} {}", praise(cards), task(round)),
        },
        News::Replaced => "A new game. Undo brings back the one that you left.".into(),
        News::Undone => "The last set is back, to be found again.".into(),
        News::Resumed => "Here is the game that you left.".into(),
        News::NothingToUndo => "There is no set to put back.".into(),
    }
}

fn praise([a, b, _]: [Card; 3]) -> &'static str {
    if Feature::ALL.into_iter().all(|feature| a.digit(feature) != b.digit(feature)) {
        "Well spotted: a set with nothing in common!"
    } else {
        "That is a set!"
    }
}

fn hint(round: &Round) -> Option<String> {
    let labels: Vec<char> = round.hinted().into_iter().map(label).collect();
    Some(match labels[..] {
        [a] => format!("Hint: card {a} is in a set. Ask again for another card."),
        [a, b] => format!("Hint: cards {a} and {b} are in a set. Which card completes it?"),
        _ if round.hint == Hint::HowMany => {
            let sets = counted(round.board.sets_left().len(), "set");
            format!("Hint: this table holds {sets}. Ask again for a card.")
        }
        _ => return None,
    })
}

fn task(round: &Round) -> &'static str {
    let is_fresh = round.board.found().is_empty();
    match round.mode.goal() {
        Goal::FindEverySet if is_fresh => "Find every set. A card may be in more than one.",
        _ if round.board.table().len() > Game::USUAL_SIZE => {
            "Extra cards are out, because a table had no set. Find one."
        }
        _ if is_fresh => "Find a set: click three cards, or type their letters.",
        _ => "Find the next one.",
    }
}
