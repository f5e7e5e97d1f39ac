//! How the game looks, as a picture and as text.

use std::time::Duration;

use set_by_step::raster::{Canvas, Ink, Rect, Size, Text, circle, point};
use set_by_step::set::view::label;
use set_by_step::stage::{Button, Dice, Key, Seed, Theme, draw_counter};

use super::game::Place;
use super::program::Concentration;

pub const WINDOW: Size = Size::new(996.0, 612.0);
/// How long the cards dance after a win.
pub const CELEBRATION: Duration = Duration::from_secs(3);

const THEME: Theme = Theme::FELT;
const BACK: Ink = Ink::rgb(0x33707A);
const SMALL: Text = Text::new(14.0, THEME.quiet_text);

pub const OTHER_GRID: Button = button(368.0, "Cards", '1');
pub const OTHER_PICTURES: Button = button(416.0, "Pictures", '2');
pub const OTHER_LAYOUT: Button = button(464.0, "Layout", '3');
pub const NEW_GAME: Button = button(512.0, "New game", '0');

const fn in_panel(y: f32, height: f32) -> Rect {
    Rect::new(752.0, y, 220.0, height)
}

const fn button(y: f32, label: &'static str, key: char) -> Button {
    Button { rect: in_panel(y, 40.0), label, key: Key::Char(key) }
}

pub fn draw(state: &Concentration, canvas: &mut Canvas) {
    let celebration = state.since_the_win.div_duration_f32(CELEBRATION).min(1.0);
    canvas.clear(THEME.table);
    for (place, rect) in state.rects.iter().enumerate() {
        let rect = rect.moved(point(0.0, -hop(celebration, rect.x / WINDOW.width)));
        if state.cursor == Some(place) {
            canvas.stroke(&rect.grown(6.0).rounded(16.0), 2.0, THEME.text);
        }
        canvas.squeezed(rect.centre().x, state.flips.width(place), |canvas| {
            draw_card(state, canvas, place, rect);
        });
    }
    draw_panel(state, canvas);
    if celebration > 0.0 && celebration < 1.0 {
        draw_streamers(canvas, celebration);
    }
}

fn draw_card(state: &Concentration, canvas: &mut Canvas, place: Place, rect: Rect) {
    let (middle, letter) = (rect.centre(), label(place).to_string());
    if state.flips.shows_face(place) {
        canvas.fill(&rect.rounded(10.0), THEME.paper);
        canvas.zoomed(middle, rect.width / 130.0, |canvas| {
            state.options.family.draw(canvas, state.game.cards()[place]);
        });
    } else {
        let inner = rect.grown(-8.0).rounded(5.0);
        canvas.fill(&rect.rounded(10.0), BACK);
        canvas.stripe(&inner, 8.0, 0.25, THEME.text.faded(0.12));
        canvas.stroke(&inner, 2.0, THEME.text.faded(0.4));
        canvas.fill(&circle(middle, 20.0), THEME.well);
        canvas.text(&letter, middle, Text::new(20.0, THEME.text).bold().centred());
    }
    if state.game.turned().contains(&place) {
        canvas.stroke(&rect.rounded(10.0), 6.0, THEME.accent);
    }
}

/// How high a card is, in a wave that crosses the table twice. `across` is where the card lies.
fn hop(celebration: f32, across: f32) -> f32 {
    let phase = (4.0 * (2.0 * celebration).fract() - 4.0 * across).clamp(0.0, 1.0);
    56.0 * phase * (1.0 - phase)
}

/// The same dice on every frame give each streamer its own path down the window.
fn draw_streamers(canvas: &mut Canvas, celebration: f32) {
    const INKS: [Ink; 3] = [THEME.accent, Ink::rgb(0x7CD8F5), Ink::rgb(0xFF8A70)];
    let mut dice = Dice::new(Seed(0));
    for ink in INKS.into_iter().cycle().take(90) {
        let start = point(dice.roll(WINDOW.width as usize) as f32, -20.0 - dice.roll(600) as f32);
        let fall = point(dice.roll(200) as f32 - 100.0, 1260.0 + dice.roll(500) as f32);
        let at = start + fall * celebration;
        canvas.line(&[at, at + point(dice.roll(17) as f32 - 8.0, 14.0)], 6.0, ink);
    }
}

fn draw_panel(state: &Concentration, canvas: &mut Canvas) {
    let Concentration { game, options, seed, pointer, .. } = state;
    let pairs = format!("{} of {}", game.pairs_found(), game.cards().len() / 2);
    draw_counter(canvas, &THEME, in_panel(24.0, 64.0), "pairs", &pairs);
    draw_counter(canvas, &THEME, in_panel(96.0, 64.0), "moves", &game.moves().to_string());
    draw_counter(canvas, &THEME, in_panel(168.0, 64.0), "time", &game.clock().to_string());
    if game.is_won() {
        let banner = in_panel(256.0, 88.0);
        canvas.fill(&banner.rounded(14.0), THEME.accent);
        canvas.text("You win!", banner.centre(), Text::new(36.0, THEME.well).bold().centred());
    }

    for (button, value) in [
        (OTHER_GRID, options.grid.to_string().as_str()),
        (OTHER_PICTURES, options.family.name()),
        (OTHER_LAYOUT, layout_name(state)),
        (NEW_GAME, ""),
    ] {
        button.draw(canvas, &THEME, *pointer);
        let end = point(button.rect.right() - 12.0, button.rect.centre().y);
        canvas.text(value, end, SMALL.right_aligned());
    }
    canvas.text(&message(state), point(24.0, 586.0), Text::new(16.0, THEME.text));
    canvas.text(&format!("seed {seed}"), point(972.0, 586.0), SMALL.right_aligned());
}

fn layout_name(state: &Concentration) -> &'static str {
    if state.options.is_scattered { "scattered" } else { "rows" }
}

/// What the card in `place` shows, if it is up.
pub fn word_at(state: &Concentration, place: Place) -> Option<&'static str> {
    state.game.is_up(place).then(|| state.options.family.word(state.game.cards()[place]))
}

fn turned_words(state: &Concentration) -> Vec<&'static str> {
    state.game.turned().iter().filter_map(|&place| word_at(state, place)).collect()
}

fn message(state: &Concentration) -> String {
    let game = &state.game;
    match turned_words(state)[..] {
        [] if game.is_won() => {
            format!("Every pair, in {} moves and {}.", game.moves(), game.clock())
        }
        [] => "Turn a card.".to_owned(),
        [first] => format!("Where is the other {first}?"),
        [first, .., second] => format!("The {first} and the {second} do not match."),
    }
}

pub fn describe(state: &Concentration) -> String {
    let Concentration { game, options, seed, .. } = state;
    let word = |place: Place| word_at(state, place).unwrap_or("??");
    let table: Vec<&str> = (0..game.cards().len()).map(word).collect();
    let cursor = state.cursor.map(|place| ("cursor", format!("{} {}", label(place), word(place))));
    let lines = [
        ("table", table.join(" ")),
        ("selected", turned_words(state).join(" ")),
        ("moves", game.moves().to_string()),
        ("pairs", game.pairs_found().to_string()),
        ("time", game.clock().to_string()),
        ("status", if game.is_won() { "won" } else { "playing" }.to_owned()),
        ("grid", options.grid.to_string()),
        ("pictures", options.family.name().to_owned()),
        ("layout", layout_name(state).to_owned()),
        ("seed", seed.to_string()),
        ("message", message(state)),
    ];
    lines.into_iter().chain(cursor).map(|(name, value)| format!("{name}: {value}\n")).collect()
}
