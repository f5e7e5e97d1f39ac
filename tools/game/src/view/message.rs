//! The line beneath the table: what just happened, or what to do next.

use set_by_step::set::view::label;
use set_by_step::set::{Card, Family, Feature, Game, Miss};

use crate::app::App;
use crate::board::{Goal, Verdict};
use crate::controls::Screen;
use crate::layout::Layout;
use crate::mode::Mode;
use crate::players::{Call, Player};
use crate::round::{Hint, News};
use crate::words::{counted, listed};

const EXTRA_CARDS: &str = "Extra cards are out, because a table had no set.";

pub fn message(app: &App) -> String {
    let round = &app.round;
    let shows_keys = app.device.has_keyboard;
    match (app.screen(), round.news, round.call) {
        (Screen::Table, Some(news), Some(call)) => {
            format!("{} {} has called Set.", report(app, news), call.player)
        }
        (Screen::Table, Some(news), None) => report(app, news),
        (Screen::Table, None, Some(call)) => format!("{} has called Set. Show it!", call.player),
        (Screen::Table, None, None) => hint(app).unwrap_or_else(|| task(app)),
        (Screen::End, ..) if app.layout() == Layout::Upright && round.mode == Mode::Daily => {
            what_next(app)
        }
        (Screen::End, ..) => match round.mode.goal() {
            Goal::EmptyTheDeck => "The deck is empty and no set is left: game over.".into(),
            Goal::FindEverySet => "You have found every set.".into(),
        },
        (Screen::Menu, Some(News::PlayersChanged), _) => report(app, News::PlayersChanged),
        _ if round.board.is_over() && shows_keys => "Press Space to go back.".into(),
        _ if round.board.is_over() => "The game is over.".into(),
        (Screen::Help, ..) if shows_keys => "The clock is stopped. Press Space to play on.".into(),
        _ => "The clock is stopped.".into(),
    }
}

/// The title of the end screen.
pub fn outcome(app: &App) -> String {
    let board = &app.round.board;
    match board.scores.leaders(app.players)[..] {
        [] if board.goal() == Goal::FindEverySet => "Puzzle solved".into(),
        [] if board.table().iter().all(Option::is_none) => "A clean sweep".into(),
        [] => "Well played".into(),
        [winner] => format!("{winner} wins"),
        [first, second] => format!("{first} and {second} tie"),
        _ => "A tie".into(),
    }
}

/// What the end screen suggests.
pub fn what_next(app: &App) -> String {
    let press = |key: char, button: &str| match app.layout() {
        Layout::Wide if app.device.has_keyboard => format!("Press {key}"),
        _ => format!("Tap {button}"),
    };
    let puzzle = match app.dealer.has_unfinished_puzzle() {
        true => "to go back to your own",
        false => "for another puzzle now",
    };
    match app.round.mode {
        Mode::Daily => format!("There is a new one every day. {} {puzzle}.", press('3', "Puzzle")),
        _ if app.device.has_keyboard => "Press 0 for a new game.".into(),
        _ if app.layout() == Layout::Upright => "Tap Again for a new game.".into(),
        _ => "Tap New game to play again.".into(),
    }
}

fn report(app: &App, news: News) -> String {
    match news {
        News::Judged { verdict, cards, caller } => judgement(app, verdict, cards, caller),
        News::OutOfTime(player) => format!("Out of time: {player} loses a point."),
        News::NoCall => format!("Call Set first: {}.", how_to_call(app)),
        News::PlayersChanged if app.players.are_several() => rules_of_calling(app),
        News::PlayersChanged => "One player, with no need to call.".into(),
        News::NewDay if app.dealer.is_out_of_date(&app.round) => {
            "It is a new day. Finish this puzzle, or choose Daily for today's.".into()
        }
        News::NewDay => "It is a new day, with a new puzzle. Undo brings back the last.".into(),
        News::Replaced => "A new game. Undo brings back the one that you left.".into(),
        News::CallUndone => "The call is taken back.".into(),
        News::PenaltyUndone => "The lost point is given back.".into(),
        News::SetUndone => "The last set is back, to be found again.".into(),
        News::Resumed => "Here is the game that you left.".into(),
        News::NothingToUndo => "There is no set to put back.".into(),
    }
}

fn judgement(app: &App, verdict: Verdict, cards: [Card; 3], caller: Option<Player>) -> String {
    let mut sentences = vec![match Miss::of(cards) {
        Some(miss) => miss.reason(app.look.family),
        None if verdict == Verdict::FoundBefore => "You already have that set.".into(),
        None => why_a_set(cards, app.look.family),
    }];
    match (verdict, caller) {
        (Verdict::Set, Some(player)) => sentences.push(format!("A point for {player}.")),
        (Verdict::Miss, Some(player)) => sentences.push(format!("{player} loses a point.")),
        _ => {}
    }
    if verdict == Verdict::Set && has_extra_cards(app) {
        sentences.push(EXTRA_CARDS.into());
    }
    sentences.join(" ")
}

fn why_a_set([a, b, _]: [Card; 3], family: Family) -> String {
    let (mut same, mut different) = (Vec::new(), Vec::new());
    for feature in Feature::ALL {
        let (name, value) = (feature.name(), feature.values(family)[a.digit(feature)]);
        if a.digit(feature) == b.digit(feature) {
            same.push(format!("{name} ({value})"));
        } else {
            different.push(name.to_owned());
        }
    }
    let (same, different) = (listed(&same), listed(&different));
    if same.is_empty() {
        format!("Well spotted: a set with nothing in common! All different in {different}.")
    } else {
        format!("That is a set! All the same in {same}; all different in {different}.")
    }
}

fn hint(app: &App) -> Option<String> {
    let labels: Vec<char> = app.round.hinted().into_iter().map(label).collect();
    let shows_letters = app.device.has_keyboard || app.layout() == Layout::Wide;
    Some(match labels[..] {
        [a] if shows_letters => format!("Hint: card {a} is in a set. Ask again for another card."),
        [a, b] if shows_letters => {
            format!("Hint: cards {a} and {b} are in a set. Which card completes it?")
        }
        [_] => "Hint: the marked card is in a set. Ask again for another card.".into(),
        [_, _] => "Hint: the marked cards are in a set. Which card completes it?".into(),
        _ if app.round.hint == Hint::HowMany => {
            let sets = counted(app.round.board.sets_left().len(), "set");
            format!("Hint: this table holds {sets}. Ask again for a card.")
        }
        _ => return None,
    })
}

fn task(app: &App) -> String {
    let is_fresh = app.round.board.found().is_empty();
    match app.round.mode.goal() {
        _ if app.players.are_several() => rules_of_calling(app),
        Goal::FindEverySet if is_fresh => "Find every set. A card may be in more than one.".into(),
        _ if has_extra_cards(app) => format!("{EXTRA_CARDS} Find one."),
        _ if !is_fresh => "Find the next one.".into(),
        _ if app.device.has_keyboard => {
            "Find a set: click three cards, or type their letters.".into()
        }
        _ => "Find a set, and tap its three cards.".into(),
    }
}

fn rules_of_calling(app: &App) -> String {
    let (call, seconds) = (how_to_call(app), Call::TIME.as_secs());
    format!(
        "When you see a set, {call}, and then show it within {seconds} seconds. \
         A set wins a point. A miss, or no answer, loses one."
    )
}

fn how_to_call(app: &App) -> &'static str {
    if app.device.has_keyboard { "press your key" } else { "tap your name" }
}

fn has_extra_cards(app: &App) -> bool {
    app.round.board.table().len() > Game::USUAL_SIZE
}
