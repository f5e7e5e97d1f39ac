//! The game for a screen reader: all that the picture shows, and no more.

use set_by_step::set::view::label;
use set_by_step::stage::{Key, Speech};

use super::covers::RULE;
use super::deal_name;
use super::message::{message, outcome, what_next};
use super::panel::counters;
use crate::app::{App, Change};
use crate::board::Goal;
use crate::controls::Screen;
use crate::options::{FAMILIES, THEMES, name_of};
use crate::round::News;
use crate::words::listed;

pub fn speak(app: &App) -> Speech {
    let (board, controls) = (&app.round.board, app.controls());
    let mut speech = Speech::new(&news(app));
    if controls.screen == Screen::Table {
        let hinted = app.round.hinted();
        for (place, card) in board.table().iter().enumerate() {
            let Some(card) = card else { continue };
            let mark = if hinted.contains(&place) { ", hinted" } else { "" };
            let (key, words) = (Key::Char(label(place)), card.words(app.look.family) + mark);
            speech = speech.card(key, &words, app.picker.selected().contains(&place));
        }
    }
    for (order, button) in controls.buttons() {
        if controls.has_its_key(order) {
            speech = speech.drawn_button(&button);
        }
    }
    facts(app).iter().fold(speech, |speech, fact| speech.fact(fact))
}

/// What the last move came to.
fn news(app: &App) -> String {
    let (look, message) = (&app.look, message(app));
    let named = |places: &[usize]| -> String {
        let names: Vec<String> = places.iter().map(|&place| name(app, place)).collect();
        names.join("; ")
    };
    let hinted = app.round.hinted();
    match (&app.change, app.screen()) {
        (Some(Change::Look), _) => format!(
            "The shapes are {}, the theme is {}, and the marks are {}.",
            name_of(look.family, FAMILIES),
            name_of(look.theme, THEMES),
            if look.marks { "on" } else { "off" }
        ),
        (_, Screen::Help) => format!("How to play. {RULE}"),
        (_, Screen::Menu) => format!("Menu, {}. {message}", app.players.label()),
        (_, Screen::Pause) => format!("Paused. {message}"),
        (_, Screen::End) => format!("{}. {message}", outcome(app)),
        (Some(Change::Selection(place)), _) if app.picker.selected().contains(place) => {
            format!("Selected {}.", name(app, *place))
        }
        (Some(Change::Selection(place)), _) => format!("Deselected {}.", name(app, *place)),
        (Some(Change::NoSelection), _) => "No card is selected.".into(),
        (Some(Change::Cursor(place)), _) => format!("On {}.", name(app, *place)),
        (Some(Change::Mode), _) => format!("The {} game. {message}", app.round.mode.name()),
        (Some(Change::Deal), _) => format!("A new deal: {}. {message}", deal_name(app)),
        // A whole new table is too much to listen to at once, and can be read card by card.
        (Some(Change::Cards(places)), _) if places.len() > 9 => {
            format!("{message} The cards are those of {}.", deal_name(app))
        }
        (Some(Change::Cards(places)), _) if !places.is_empty() => {
            format!("{message} New cards: {}.", named(places))
        }
        _ if app.round.news.is_none() && !hinted.is_empty() => {
            format!("{message} Marked: {}.", named(&hinted))
        }
        _ if app.round.news == Some(News::PlayersChanged) => {
            format!("{}. {message}", app.players.label())
        }
        _ => message,
    }
}

fn name(app: &App, place: usize) -> String {
    let card = app.round.board.table()[place];
    let words = card.map_or("an empty place".into(), |card| card.words(app.look.family));
    format!("{}, {words}", label(place))
}

fn facts(app: &App) -> Vec<String> {
    let (round, board) = (&app.round, &app.round.board);
    let mut facts = vec![format!("The {} game, {}", round.mode.name(), deal_name(app))];
    facts.extend(counters(app).map(|(caption, value)| match caption {
        "time" => format!("Time {value}"),
        _ => format!("{value} {caption}"),
    }));
    for (player, _) in app.players.callers() {
        facts.push(format!("{player} has {}", board.scores.of(player)));
    }
    if app.screen() == Screen::Table && board.goal() == Goal::FindEverySet {
        for set in board.found() {
            let places = (0..board.table().len())
                .filter(|&place| board.table()[place].is_some_and(|card| set.contains(&card)));
            let letters: Vec<String> = places.map(|place| label(place).into()).collect();
            facts.push(format!("Found: {}", listed(&letters)));
        }
    }
    if app.screen() == Screen::End {
        let won = round.stars().into_iter().filter(|&(_, won)| won);
        let stars: Vec<String> = won.map(|(reason, _)| reason.into()).collect();
        facts.extend((!app.players.are_several()).then(|| format!("Stars: {}", listed(&stars))));
        facts.push(what_next(app));
    }
    facts
}
