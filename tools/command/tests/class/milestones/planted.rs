//! Slips planted in the book's own program, and the words that name their causes.

use super::{Checked, check_with};
use test_support::Project;

/// A step; a file, some right text in it and what that becomes; and some of what is then said.
type Slip = (usize, [&'static str; 3], &'static str);

#[rustfmt::skip]
const IN_PICTURES: [Slip; 12] = [
    (1, ["layout.rs", "row as f32 * (CARD.height + GAP)", "row as f32 * 135.0"], "The second row is 1 too high."),
    (1, ["main.rs", "0..PLACES", "1..PLACES"], "There is none in place 0"),
    (1, ["layout.rs", "place / COLUMNS", "place / ROWS"], "some lie on top of others"),
    (2, ["shapes.rs", "point(21.0, 24.0)", "point(21.0, 42.0)"], "corner at (21, 42), which should be at (21, 24)"),
    (2, ["main.rs", "rect.centre()", "set_by_step::raster::point(rect.x, rect.y)"], "the card's corner, and not its middle"),
    (2, ["shapes.rs", "point(-26.0, 0.0), point(26.0, 0.0)", "point(-52.0, 0.0), point(52.0, 0.0)"], "should be at (-26, 0) (26, 0)"),
    (3, ["inks.rs", "1.0 / 3.0", "(1 / 3) as f32"], "The stripes are missing"),
    (3, ["face.rs", "[number, colour, fill, shape]", "[number, fill, colour, shape]"], "colour and fill have changed places"),
    (4, ["card.rs", "index / 9 % 3", "index / 3 % 3"], "The digit for colour is wrong."),
    (4, ["card.rs", "number == 0", "number == 1"], "Two or three shapes take an s, and one does not."),
    (5, ["face.rs", "OUTLINE_WIDTH * zoom", "OUTLINE_WIDTH"], "outline is 4, and should be 2.13. That is the size for a large card"),
    (5, ["face.rs", "(offset.x * zoom).round()", "offset.x * zoom"], "but not rounded"),
];

#[rustfmt::skip]
const IN_GAMES: [Slip; 4] = [
    (6, ["main.rs", "    fn locate(", "}\nimpl App {\n    fn unused("], "has no `locate` method"),
    (7, ["picker.rs", "self.selected.clear();", "self.selected.remove(3);"], "It panicked"),
    (8, ["table.rs", "card.digits()", "Card::from_index(label as usize - 97).digits()"], "is drawn as"),
    (9, ["table.rs", "draw_card(canvas, rect, card.digits());", ""], "No card is drawn there."),
];

#[test]
#[ignore = "it compiles a program for each slip"]
fn the_message_names_the_cause_of_each_slip() {
    let project = Project::new();
    let told_wrongly = |&(step, change, complaint): &Slip| {
        let Checked { passes, detail, .. } = check_with(&project, step, change);
        println!("{change:?}\n{detail}\n");
        (passes || !detail.contains(complaint)).then_some(change)
    };
    let faults: Vec<_> = IN_PICTURES.iter().chain(&IN_GAMES).filter_map(told_wrongly).collect();
    assert!(faults.is_empty(), "{faults:?}");
}
