//! Selections that show somewhere other than on their cards.

use set_by_step::raster::{Canvas, Ink, Point, Rect, Text, circle, point};
use set_by_step::set::{Card, view};
use set_by_step::stage::Seed;
use set_by_step::stage::probe::Sight;

use super::other_game::{Slip, Variant};
use super::{assert_none, not_as_expected, still, verdict};
use crate::stop::Stop;
use crate::subject::Subject;

/// Step 6, which shows each selection only by this. It is given the card's index among those
/// selected, its place, and the card.
struct Marking(fn(&mut Canvas, usize, usize, Card));

impl Subject for Marking {
    fn sights(&self, seed: Seed, script: &str) -> Result<Vec<Sight>, Stop> {
        let game = Variant { step: 6, look: view::draw_card, slip: Some(Slip::HidesSelection) };
        let mut sights = game.sights(seed, script)?;
        for sight in &mut sights {
            let codes = |name: &str| {
                let line = sight.description.lines().find_map(|line| line.strip_prefix(name));
                line.unwrap().split_whitespace()
            };
            let marks = still(sight.size, String::new(), |canvas| {
                for (nth, code) in codes("selected:").enumerate() {
                    let place = codes("table:").position(|other| other == code).unwrap();
                    self.0(canvas, nth, place, code.parse().unwrap());
                }
            });
            sight.calls.extend(marks.calls);
        }
        Ok(sights)
    }
}

/// The point that is `down` below the middle of a place.
fn below(place: usize, down: f32) -> Point {
    point(64.0 + 124.0 * (place / 3) as f32, 66.0 + 95.0 * (place % 3) as f32 + down)
}

fn dot(canvas: &mut Canvas, at: Point) {
    canvas.fill(&circle(at, 4.0), Ink::WHITE);
}

fn write(canvas: &mut Canvas, words: &str, at: Point) {
    canvas.text(words, at, Text::new(12.0, Ink::WHITE).centred());
}

#[test]
fn a_selection_may_show_beside_its_card_or_in_a_tray() {
    let right = [
        Marking(|canvas, _, place, _| dot(canvas, below(place, 42.0))),
        // This one is nearer to the next card.
        Marking(|canvas, _, place, _| dot(canvas, below(place, 53.0))),
        Marking(|canvas, _, place, _| write(canvas, "picked", below(place, -44.0))),
        Marking(|canvas, nth, _, card| write(canvas, &card.to_string(), below(9 + nth, 44.0))),
        Marking(|canvas, nth, _, card| {
            view::draw_card(canvas, Rect::new(500.0, 30.0 + 95.0 * nth as f32, 54.0, 36.0), card);
        }),
        Marking(|canvas, _, place, _| dot(canvas, point(20.0 + 40.0 * place as f32, 300.0))),
    ];
    assert_none(right.iter().enumerate().map(|(nth, program)| {
        let verdict = verdict(6, program);
        (!verdict.is_pass()).then(|| format!("Number {nth}: {}", verdict.detail))
    }));
}

#[test]
fn a_mark_beside_the_wrong_card_fails() {
    let (which, wrong) = ("It has to show which.", "the card that changes in the picture is");
    let slips = [
        (Marking(|canvas, nth, _, _| dot(canvas, below(nth, 42.0))), which),
        (Marking(|canvas, nth, _, _| write(canvas, "picked", below(nth, 44.0))), which),
        (Marking(|canvas, _, place, _| dot(canvas, below((place + 1) % 12, 42.0))), wrong),
        (Marking(|canvas, _, at, _| write(canvas, "*", below(at % 4 * 3 + at / 4, 44.0))), wrong),
    ];
    assert_none(
        slips.map(|(program, told)| not_as_expected(&verdict(6, &program), "++++-+", told)),
    );
}
