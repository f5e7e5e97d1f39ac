//! Milestones 6 to 9.

use set_by_step::raster::{Canvas, Ink};
use set_by_step::set::view::{self, GAME_WINDOW, Panel, THEME};
use set_by_step::stage::Seed;
use set_by_step::stage::probe::Sight;

use super::other_game::{Slip, Variant};
use super::other_looks::{self, Draw};
use super::{Effort, assert_none, judge, not_as_expected, not_told, parts, verdict};
use crate::milestone::Milestone;
use crate::scoring;
use crate::stop::Stop;
use crate::subject::Subject;
use crate::verdict::{Status, Verdict};

fn with_slip(step: usize, look: Draw, slip: Slip) -> Verdict {
    judge(Milestone::ALL[step - 1], &Variant { step, look, slip: Some(slip) }, Effort::Explain)
        .unwrap()
}

/// A step, a slip, the parts that it still earns, and some of what the learner is told.
#[rustfmt::skip]
const SLIPS: &[(usize, Slip, &str, &str)] = &[
    (6, Slip::NeverLetsGo, "+-+++-", "`selected:` should be empty"),
    (6, Slip::ClampsClicks, "++-+++", "click -40 -40"),
    (6, Slip::SelectsHoles, "+++++-", "is on a hole, and should do nothing"),
    (6, Slip::NoLabels, "+-++++", "`locate` does not know it by that name"),
    (6, Slip::PicksOnHover, "+-++++", "`Event::Hover` should pick nothing."),
    (6, Slip::KeepsOneTaken, "+++-++", "should have been taken, but is still on the table."),
    (6, Slip::RunsOnFromTheTable, "------", "have run together. `seed:` has to start a line"),
    (6, Slip::HidesSelection, "++++-+", "The picture is the same before and after the last pick."),
    (6, Slip::HitsTooWidely, "+++++-", "just outside the left edge of 1RLD, but it selects 1RLD"),
    (6, Slip::HitsTooNarrowly, "+++++-", "just inside the left edge of 1RLD, but it selects nothing"),
    (6, Slip::DrawsNothing, "++++-+", "No card is drawn there."),
    (6, Slip::SwapsDigits, "++++-+", "its colour is drawn as"),
    (6, Slip::IgnoresFill, "++++-+", "looks just like 1RFD. The picture should show that they differ in fill."),
    (7, Slip::BiasedShuffle, "-++-+++", "With seed 1, at the start: These should be on the table"),
    (7, Slip::DealsFromTheEnd, "+--+-++", "Checking that what is taken is replaced"),
    (7, Slip::DealsBackwards, "-++-+++", "You deal from the wrong end of the deck."),
    (7, Slip::SameSeed, "+++-+++", "key 0 The key 0 has kept the same deal."),
    (7, Slip::RunsLinesTogether, "++--+++", "have run together. `found:` has to start a line"),
    (7, Slip::CountsCards, "++-++++", "`found:` should be \"1\", but is \"3\""),
    (8, Slip::IgnoresShape, "--++++", "These three fail in shape, so they stay"),
    (8, Slip::BlamesShape, "+-++++", "Yours names number and shape"),
    (8, Slip::BlamesOne, "+-++++", "should name that"),
    (8, Slip::NoLimit, "+++-++", "+ does nothing at 21 places"),
    (8, Slip::GrowsHoles, "+++-++", "when the deck is empty"),
    (8, Slip::ReplacesExtras, "++-+++", "key +"),
    (8, Slip::NeverLetsGo, "+++++-", "another lets it go"),
    (8, Slip::SelectsHoles, "+++++-", "is on a hole"),
    (8, Slip::DrawsTwelve, "++++-+", "in place 12, at (560, 66). No card is drawn there."),
    (8, Slip::RunsOffTheEdge, "++++--", "outside the window. The window needs room for 21 cards."),
    (9, Slip::TopsUpOnce, "+-+++", "With seed 4942"),
    (9, Slip::TopsUpOnlyAtFirst, "+-++-", "While the table has no set"),
    (9, Slip::MissesSets, "-++++", "`sets:` leaves out"),
    (9, Slip::EndsWithTheDeck, "++-++", "`status:` should be \"playing\""),
    (9, Slip::HitsTooWidely, "++++-", "just outside"),
];

#[test]
fn a_slip_in_a_game_is_named_and_costs_only_its_parts() {
    assert_none(SLIPS.iter().map(|&(step, slip, earned, complaint)| {
        let fault = not_as_expected(&with_slip(step, view::draw_card, slip), earned, complaint);
        fault.map(|fault| format!("{slip:?} in step {step}. {fault}"))
    }));
}

#[test]
fn every_game_rejects_no_cards_the_wrong_cards_and_stale_cards() {
    let tried = |step: usize| {
        let stale = if step == 6 { "and a hole look the same" } else { "looks just as it did" };
        let slips = [
            (Slip::DrawsBlanks, "The cards look the same"),
            (Slip::DrawsPlaces, "is drawn as"),
            (Slip::DrawsNeighbours, "is drawn as"),
            (Slip::DrawsFirstDeal, stale),
        ];
        slips.map(|(slip, complaint)| not_told(&with_slip(step, view::draw_card, slip), complaint))
    };
    assert_none((6..=9).flat_map(tried));
}

#[test]
fn the_wrong_cards_are_found_out_in_a_look_of_ones_own() {
    let looks: [(usize, Draw, &str); 3] = [
        (6, other_looks::own_shapes, "its number is drawn as"),
        (6, other_looks::code, "but says"),
        (7, other_looks::dots, "looks just"),
    ];
    assert_none(looks.map(|(step, look, complaint)| {
        not_told(&with_slip(step, look, Slip::DrawsNeighbours), complaint)
    }));
}

#[test]
fn every_game_accepts_a_look_of_its_own() {
    // Steps 7 and 8 look at the same kinds of table as step 9, so they share the looks out.
    let tried = |(nth, (name, look)): (usize, (&'static str, Draw))| {
        [6, 7 + nth % 2, 9].map(|step| {
            let verdict = verdict(step, &Variant { step, look, slip: None });
            (!verdict.is_pass()).then(|| format!("{name}, in step {step}: {}", verdict.detail))
        })
    };
    assert_none(other_looks::ALL.into_iter().enumerate().flat_map(tried));
}

#[test]
fn a_game_earns_nothing_of_the_next_milestone() {
    for step in 6..=8 {
        let next = verdict(step + 1, &Variant { step, look: view::draw_card, slip: None });
        // This one has had step 9's list of sets all along.
        let earned: Vec<_> = next.checks.iter().filter(|check| check.passed).collect();
        assert!(!next.is_pass() && (step == 8 || earned.is_empty()), "step {step}: {earned:?}");
    }
}

#[test]
fn a_fault_is_shown_by_the_shortest_script() {
    // Only one place cannot be let go of, which the referee meets late in a long script.
    let script = with_slip(7, view::draw_card, Slip::KeepsPlace10).script.unwrap();
    assert_eq!(script, "# A recording of seed 1 on day 0\npick k\npick 3BSD\n");
}

#[test]
fn after_a_first_sitting_what_is_explained_is_what_is_assigned_next() {
    let sittings = [
        (6, "+---", "no line that starts with `selected:`"),
        (7, "++---++", "no line that starts with `deck:`"),
        (8, "+---++", "`message:` should name that"),
    ];
    for (step, earned, complaint) in sittings {
        let verdict = with_slip(step, view::draw_card, Slip::HasHadOneSitting);
        assert_none([not_told(&verdict, complaint)]);
        assert!(parts(&verdict).starts_with(earned), "step {step}: {}", parts(&verdict));
    }
}

#[test]
fn a_cause_is_explained_before_its_symptoms() {
    let slips = [
        (9, Slip::RepeatsCards, "which uses a card more than once"),
        (7, Slip::DealsFromTheEnd, "You deal from the wrong end of the deck."),
    ];
    assert_none(
        slips.map(|(step, slip, cause)| not_told(&with_slip(step, view::draw_card, slip), cause)),
    );
}

/// A step, a slip, and the words that name its cause.
#[rustfmt::skip]
const CAUSES: &[(usize, Slip, &str)] = &[
    (6, Slip::Overlaps, "overlap"),
    (6, Slip::LocatesCorners, "but the middle of that card is at (64, 66)"),
    (6, Slip::LocatesAnything, "is not on the table, so `locate` should give `None`"),
    (6, Slip::FramesTheFirst, "but the card that changes in the picture is 1RLD, in place 0"),
    (6, Slip::FramesOnlyOne, "Every selected card has to show"),
    (6, Slip::HitsTheNext, "Do `locate` and the hit test agree"),
    (6, Slip::ClearsInTheLoop, "Clear the canvas once, before the loop"),
    (6, Slip::WritesInBlack, "so the window is black"),
    (6, Slip::KeepsSelection, "After a third card is picked, nothing is selected"),
    (7, Slip::StaysOver, "even when one is over"),
    (7, Slip::MiscountsTen, "`found:` should be \"10\""),
    (8, Slip::CutsOffAColumn, "is cut off by the window's edge"),
    (8, Slip::OverlapsAtFifteen, "overlap"),
    (8, Slip::LabelsTwelve, "by its label, \"m\""),
    (8, Slip::HitsTwelve, "The table has 15 places now"),
    (8, Slip::RefusesSets, "are a set, and were refused"),
    (8, Slip::RefusesSomeSets, "are a set, and were refused"),
    (8, Slip::ComparesNeighbours, "These three fail in fill"),
    (8, Slip::RemovesRising, "from the highest place to the lowest"),
    (8, Slip::IsOverAtEight, "`status:` should be \"playing\""),
    (9, Slip::RemovesRising, "from the highest place to the lowest"),
    (9, Slip::ListsOneLate, "`sets:` leaves out"),
    (9, Slip::NewGameIsNotToppedUp, "That goes for a first deal too."),
    (9, Slip::TopsUpOnlyAtFirst, "Look again after each set is taken."),
    (9, Slip::TopsUpOnce, "use `while`, not `if`"),
    (9, Slip::SearchesTwelve, "Does your search try every place"),
    (9, Slip::EndsWithTheDeck, "the deck is empty, and the table has no set"),
    (8, Slip::CountsMisses, "are no set, so they do not count"),
    (7, Slip::KeepsTheOldSeed, "Store `seed.next()`"),
];

#[test]
fn the_usual_slips_are_told_by_their_causes() {
    assert_none(CAUSES.iter().map(|&(step, slip, cause)| {
        let fault = not_told(&with_slip(step, view::draw_card, slip), cause);
        fault.map(|fault| format!("{slip:?} in step {step}. {fault}"))
    }));
}

#[test]
fn a_rule_that_refuses_sets_fails_its_own_part() {
    for slip in [Slip::RefusesSets, Slip::RefusesSomeSets] {
        let verdict = with_slip(8, view::draw_card, slip);
        assert!(parts(&verdict).starts_with('-'), "{slip:?}: {}", parts(&verdict));
        assert!(!verdict.detail.contains("been taken"), "{}", verdict.detail);
    }
}

/// Step 9, whose loop never ends in a game for which this is true of some description.
struct Hanging(fn(&str) -> bool);

impl Subject for Hanging {
    fn sights(&self, seed: Seed, script: &str) -> Result<Vec<Sight>, Stop> {
        let sights = Variant { step: 9, look: view::draw_card, slip: None }.sights(seed, script)?;
        match sights.iter().any(|sight| self.0(&sight.description)) {
            true => Err(Verdict::new(Status::Timeout, String::from("It was stopped.")).into()),
            false => Ok(sights),
        }
    }
}

#[test]
fn a_loop_that_deals_for_ever_is_put_down_to_the_dealing() {
    let has_grown = |text: &str| text.lines().any(|it| it.starts_with("table:") && it.len() > 66);
    for program in [Hanging(has_grown), Hanging(|text| text.contains("status: over"))] {
        let verdict = verdict(9, &program);
        let complaints = ["gets more cards by itself", "look at the loop that deals more cards"];
        assert_none(complaints.map(|complaint| not_told(&verdict, complaint)));
    }
    let verdict = verdict(9, &Hanging(|_| true));
    assert!(!verdict.is_pass() && !verdict.detail.contains("deals more"), "{}", verdict.detail);
}

#[test]
fn a_card_with_no_shapes_is_called_blank() {
    let verdict = with_slip(7, other_looks::dots, Slip::DrawsAShapeTooFew);
    assert_none([not_told(&verdict, "is blank")]);
}

#[test]
fn the_panel_has_a_dark_ground_on_a_felt_of_ones_own() {
    let drawn_on = |felt: Ink| {
        let mut canvas = Canvas::new(GAME_WINDOW, 1.0);
        canvas.clear(felt);
        Panel { found: 0, deck: 69, seed: Seed(1), message: "Hello", over: false }
            .draw(&mut canvas, None);
        canvas
    };
    let (ours, light) = (drawn_on(THEME.table), drawn_on(Ink::rgb(0xEEDDAA)));
    // Along the message and the seed, and then the button.
    for (y, xs) in [(582, 24..972), (532, 624..786)] {
        let row = y * ours.width() + xs.start..y * ours.width() + xs.end;
        assert!(ours.pixels()[row.clone()] == light.pixels()[row], "row {y}");
    }
}

/// `class grade --json` prints them, so a teacher's script may look one up.
#[test]
fn a_check_keeps_the_name_that_it_was_released_with() {
    let earlier = "what earlier milestones asked still holds";
    #[rustfmt::skip]
    let released = [
        (6, "a click selects a card, and another lets it go"),
        (6, "a click outside the cards does nothing"),
        (6, "any three cards are removed, and leave holes"),
        (7, "each seed gives the book's deal"),
        (7, "what is taken is replaced from the deck"),
        (7, "the key 0 deals the game with the next seed"),
        (7, "a game can be played to its end"),
        (8, "a miss takes nothing, and says which features fail"),
        (8, "+ gives three more cards, which are not replaced"),
        (8, "+ does nothing at 21 places, or when the deck is empty"),
        (9, "every set on the table is listed once"),
        (9, "a table with no set gets more cards by itself"),
        (7, earlier), (8, earlier), (9, earlier),
    ];
    let pictures = (6..=9).map(|step| (step, "the picture goes with the game"));
    assert_none(released.into_iter().chain(pictures).map(|(step, name)| {
        let checks = scoring::checks(Milestone::ALL[step - 1], |_| true);
        let is_there = checks.iter().any(|check| check.name == name);
        (!is_there).then(|| format!("game{step} has no check called {name:?}"))
    }));
}
