//! The game's own flags, and the looks that they choose between.

use std::str::FromStr;

use set_by_step::raster::Ink;
use set_by_step::set::view::Look;
use set_by_step::set::{CARDS_FLAG, Family};
use set_by_step::stage::{Error, Flag, Setup, Theme};

pub(crate) const MODE: Flag =
    Flag::value("mode", "NAME", "classic (the default), junior, puzzle or daily");
pub(crate) const DATE: Flag =
    Flag::value("date", "YYYY-MM-DD", "Play the daily puzzle of this date");
/// `--family`, which `print` takes too.
pub const FAMILY: Flag =
    Flag::value("family", "NAME", "The shapes: classic (the default) or blocks");
pub(crate) const THEME: Flag = Flag::value("theme", "NAME", "dark (the default) or light");
/// `--marks`, which `print` takes too.
pub const MARKS: Flag = Flag::switch("marks", "Also show each colour by a mark");
pub(crate) const PLAYERS: Flag = Flag::value("players", "N", "1 (the default) to 4, at one screen");
pub(crate) const FLAGS: &[Flag] = &[MODE, DATE, PLAYERS, FAMILY, THEME, MARKS, CARDS_FLAG];
/// Every program has this flag. We only ask whether it was given.
pub(crate) const SEED: Flag = Flag::value("seed", "N", "");

pub(crate) const DARK: Theme = Theme::FELT;
pub(crate) const LIGHT: Theme = Theme {
    table: Ink::rgb(0xECE7DA),
    well: Ink::rgb(0xDDD6C4),
    text: Ink::rgb(0x1F3036),
    quiet_text: Ink::rgb(0x47585D),
    accent: Ink::rgb(0x9A5B00),
    paper: Ink::WHITE,
    paper_text: DARK.paper_text,
};

/// The names of a setting's two values. The first is the default.
type Pair<T> = [(&'static str, T); 2];

pub(crate) const FAMILIES: Pair<Family> =
    [("classic", Family::Classic), ("blocks", Family::Blocks)];
pub(crate) const THEMES: Pair<Theme> = [("dark", DARK), ("light", LIGHT)];

/// The look that the flags ask for.
pub fn look(setup: &Setup) -> Result<Look, Error> {
    let family = setup.value(FAMILY)?.map_or(FAMILIES[0].1, |Named(family)| family);
    let theme = setup.value(THEME)?.map_or(THEMES[0].1, |Named(theme)| theme);
    Ok(Look { family, theme, marks: setup.has(MARKS), ..Look::STEPS })
}

/// The value that is called `text`, in either letter case.
pub fn choose<T: Copy>(text: &str, choices: &[(&str, T)]) -> Result<T, String> {
    let chosen = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(text));
    chosen.map(|&(_, value)| value).ok_or_else(|| {
        let names: Vec<&str> = choices.iter().map(|&(name, _)| name).collect();
        format!("expected {}", names.join(" or "))
    })
}

pub(crate) fn name_of<T: PartialEq>(value: T, pair: Pair<T>) -> &'static str {
    if value == pair[0].1 { pair[0].0 } else { pair[1].0 }
}

pub(crate) fn other_than<T: PartialEq>(value: T, [(_, first), (_, second)]: Pair<T>) -> T {
    if value == first { second } else { first }
}

/// Only the library may implement `FromStr` for its own types, so we do it for a wrapper.
struct Named<T>(T);

impl FromStr for Named<Family> {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        choose(text, &FAMILIES).map(Named)
    }
}

impl FromStr for Named<Theme> {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        choose(text, &THEMES).map(Named)
    }
}
