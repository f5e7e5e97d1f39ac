//! The game as lines, for `--describe`. It gives the sets away, so a screen reader gets `speech`.

use set_by_step::set::view::label;

use super::message::message;
use crate::app::App;
use crate::controls::Screen;
use crate::date::Date;
use crate::mode::Mode;
use crate::options::{FAMILIES, THEMES, name_of};

pub fn describe(app: &App) -> String {
    let (round, board) = (&app.round, &app.round.board);
    let screen = match app.screen() {
        Screen::Table => "table",
        Screen::End => "end",
        Screen::Pause => "pause",
        Screen::Help => "help",
        Screen::Menu => "menu",
    };
    let mut facts = vec![
        ("deck", board.cards_in_deck().to_string()),
        ("found", board.found().len().to_string()),
        ("status", if board.is_over() { "over" } else { "playing" }.to_owned()),
        ("seed", round.seed.to_string()),
        ("message", message(app)),
        ("mode", round.mode.name().to_owned()),
        ("screen", screen.to_owned()),
        ("time", round.clock.to_string()),
        ("hints", round.hints.to_string()),
        ("misses", round.misses.to_string()),
        ("stars", round.stars().iter().filter(|&&(_, won)| won).count().to_string()),
        ("family", name_of(app.look.family, FAMILIES).to_owned()),
        ("theme", name_of(app.look.theme, THEMES).to_owned()),
        ("marks", if app.look.marks { "on" } else { "off" }.to_owned()),
    ];
    if round.mode == Mode::Daily {
        facts.push(("date", Date::of_seed(round.seed).to_string()));
    }
    if app.players.are_several() {
        let score = |(player, _)| format!("{player}={}", board.scores.of(player));
        let call = round.call.map(|call| format!("{} {}", call.player, call.seconds_left()));
        facts.push(("scores", app.players.callers().map(score).collect::<Vec<_>>().join(" ")));
        facts.push(("call", call.unwrap_or_default()));
    }
    let lines = facts.into_iter().map(|(name, value)| format!("{name}: {value}\n"));
    describe_cards(app) + &lines.collect::<String>()
}

fn describe_cards(app: &App) -> String {
    let board = &app.round.board;
    if app.cover.is_some() {
        let backs = |count: usize| vec!["??"; count].join(" ");
        let (table, selected) = (backs(board.table().len()), backs(app.picker.selected().len()));
        return format!("table: {table}\nselected: {selected}\nsets: ??\nhinted: ??\n");
    }
    let sets = board.sets_left().into_iter().filter_map(|places| board.cards_at(places));
    let sets: Vec<String> = sets.map(|[a, b, c]| format!("{a}+{b}+{c}")).collect();
    let hinted: Vec<String> = app.round.hinted().into_iter().map(|p| label(p).into()).collect();
    let picker = app.picker.describe(board.table());
    format!("{picker}sets: {}\nhinted: {}\n", sets.join(" "), hinted.join(" "))
}
