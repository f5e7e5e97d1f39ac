//! What others have found, in per cent.

use set_by_step_game::simulation::Rules;

pub const SOURCES: &str = "\
Published: the first deal is Knuth's exact count (SETSET-ALL). Figures in play
are from a billion games by Steve Sprang (github.com/sprang/marmoset).
";

/// First deals with no set.
pub fn first_deal_without_set(rules: Rules) -> Option<f64> {
    match (rules.features, rules.table) {
        (4, 12) => Some(3.230_198),
        (4, 15) => Some(0.036_469),
        _ => None,
    }
}

/// Tables of so many cards that hold no set, in the course of a game.
pub fn without_set(rules: Rules, cards: usize) -> Option<f64> {
    let figures = [(6, 97.455), (9, 48.084), (12, 6.661), (15, 1.122), (18, 0.007)];
    look_up(&figures, rules, cards)
}

/// Games that end with so many cards on the table.
pub fn cards_left(rules: Rules, cards: usize) -> Option<f64> {
    let figures = [(0, 1.223), (3, 0.0), (6, 46.829), (9, 44.505), (12, 7.367), (15, 0.077)];
    look_up(&figures, rules, cards)
}

fn look_up(figures: &[(usize, f64)], rules: Rules, cards: usize) -> Option<f64> {
    let &(_, figure) = figures.iter().find(|&&(size, _)| size == cards)?;
    (rules == Rules::USUAL).then_some(figure)
}
