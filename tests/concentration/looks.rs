//! Pictures, layouts and animation.

use set_by_step::raster::{Canvas, Ink, Size, point};
use set_by_step::stage::{Seed, Theme};
use set_by_step::testing::{assert_picture, pixel_at, play};

use super::example::game::Picture;
use super::example::layout::{Grid, TABLE};
use super::example::pictures::Family;
use super::example::program::{GRID, PICTURES, SCATTER};
use super::example::state::Concentration;
use super::playing::played;
use test_support::perfect_memory;

// ANCHOR: snapshot
#[test]
fn a_card_half_way_through_its_flip() {
    let script = "pick a \n pick o \n pick b \n wait 3000 \n pick c \n wait 150";
    assert_picture!("concentration", play::<Concentration>(1, script).picture(1.0));
}
// ANCHOR_END: snapshot

#[test]
fn a_win_in_each_family() {
    let win = |wait: u32| format!("{}wait {wait}", perfect_memory(24));
    assert_picture!("concentration-things", played(&[(GRID, "6x4")], &win(3000)).picture(1.0));
    let flags = [(GRID, "6x4"), (PICTURES, "shapes"), (SCATTER, "")];
    assert_picture!("concentration-shapes", played(&flags, &win(1000)).picture(1.0));
}

#[test]
fn a_card_turns_through_its_edge_and_a_miss_turns_back() {
    let near_the_side = Grid::USUAL.lined_up()[0].centre() + point(-56.0, 0.0);
    let seen = |script: &str| pixel_at(&played(&[], script).picture(1.0), near_the_side);
    let back = seen("");
    assert_eq!(seen("wait 1 \n pick a \n wait 100"), Theme::FELT.table.pixel());
    assert_eq!(seen("wait 1 \n pick a \n wait 200"), Theme::FELT.paper.pixel());
    assert_eq!(seen("pick a \n pick b \n wait 1100"), Theme::FELT.table.pixel());
    assert_eq!(seen("pick a \n pick b \n wait 1200"), back);
}

#[test]
fn the_pictures_of_a_family_differ_in_shape_and_in_name() {
    let silhouette = |family: Family, picture: Picture| -> Vec<bool> {
        let mut canvas = Canvas::new(Size::new(100.0, 100.0), 1.0);
        canvas.clear(Ink::WHITE);
        canvas.zoomed(point(50.0, 50.0), 1.0, |canvas| family.draw(canvas, picture));
        canvas.pixels().iter().map(|pixel| pixel & 0xFF < 0xE0).collect()
    };
    for family in Family::ALL {
        for (a, b) in (0..12).flat_map(|a| (0..a).map(move |b| (Picture(a), Picture(b)))) {
            let pixels = silhouette(family, a).into_iter().zip(silhouette(family, b));
            let differences = pixels.filter(|(a, b)| a != b).count();
            assert!(differences > 900, "{} and {}: {differences}", family.word(a), family.word(b));
            assert_ne!(family.word(a), family.word(b));
        }
    }
}

#[test]
fn scattered_cards_stay_on_the_table_and_never_overlap() {
    for grid in ["2x2", "2x6", "4x4", "4x6", "6x4"].map(|size| size.parse::<Grid>().unwrap()) {
        for rects in (0..50).map(|seed| grid.scattered(Seed(seed))) {
            assert_eq!(rects.len(), grid.cards());
            for (place, a) in rects.iter().enumerate() {
                assert!(TABLE.contains(point(a.x, a.y)));
                assert!(TABLE.contains(point(a.right(), a.bottom())));
                for b in &rects[..place] {
                    let is_beside = a.right() < b.x || b.right() < a.x;
                    assert!(is_beside || a.bottom() < b.y || b.bottom() < a.y, "{a:?} and {b:?}");
                }
            }
        }
    }
}
