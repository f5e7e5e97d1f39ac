//! What a student is told about an answer that compiles.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::{after, assert_told};

/// One run serves all these tests.
#[rustfmt::skip]
static VERDICTS: LazyLock<BTreeMap<String, [String; 2]>> = LazyLock::new(|| {
    after(&[
        ["step2d_wander", "let middle = card.centre() + offset;", "let middle = card.centre();\nmiddle + offset;"],
        ["step8a_is_set", "(a + b + c) % 3 == 0", "dbg!(cards, a + b + c).1 % 3 == 0"],
        ["step9a_third", "    Card::from", "println!(\"{a} {b}\"); if a.index() == 70 { return a }\nCard::from"],
        ["step4a_digits", "[index / 27,", "[[0, 1, 2, 2][index / 27 + index / 79 * 2],"],
        ["step4b_any_deck", "digits.reverse();", "while index == 5 { print!(\"{index:999}\") }\ndigits.reverse();"],
        ["capstone2_chain", "self.allows(places)).collect()", "self.allows(places)).skip(1).collect()"],
    ])
});

#[test]
fn a_sum_that_is_thrown_away_is_pointed_out() {
    let phrases = ["pixels differ", "middle + offset;", "x += "];
    assert_told(&VERDICTS["step2d_wander"], "wrong answer", &phrases);
}

#[test]
fn a_right_answer_passes_with_a_dbg_left_in() {
    assert_told(&VERDICTS["step8a_is_set"], "pass", &[]);
}

#[test]
fn a_wrong_answer_shows_only_what_the_failing_call_printed() {
    let verdict = &VERDICTS["step9a_third"];
    assert_told(verdict, "wrong answer", &["completing_card(3GFS, 1RLD) should be"]);
    assert!(verdict[1].ends_with("In that call, it printed:\n3GFS 1RLD"), "{}", verdict[1]);
}

#[test]
fn a_panic_names_its_line_and_its_input() {
    let phrases = ["It panicked at exercises/step4a_digits.rs:", "The call was digits(79)."];
    assert_told(&VERDICTS["step4a_digits"], "panic", &phrases);
}

#[test]
fn a_loop_with_no_end_names_its_input() {
    assert_told(
        &VERDICTS["step4b_any_deck"],
        "too much output",
        &["The call was digits(5, 4, 3)."],
    );
}

#[test]
fn a_capstone_says_which_parts_pass() {
    let parts = "So far, part 1 passes, part 2 does not, part 3 passes.";
    assert_told(&VERDICTS["capstone2_chain"], "wrong answer", &[parts]);
}
