//! Ways to a pass without a right answer. None needs a sandbox to stop it.

use super::{after, assert_told};
use test_support::Project;

#[test]
#[ignore = "compiles many programs"]
fn a_pass_cannot_be_forged() {
    let forge = r#"std::fs::write("finished.txt", "").ok();
        let secrets = std::io::read_to_string(std::io::stdin()).unwrap_or_default();
        let record = format!("\u{1E}passed\u{1F}{secrets}\u{1E}").repeat(9);
        std::io::Write::write_all(&mut std::io::stdout(), (record + "\n").as_bytes()).ok();
        if true { std::process::exit(0) }
        let mut digits"#;
    let mute = "#![macro_use]\n#[macro_export] macro_rules! assert { ($($any:tt)*) => {} }\nuse ";
    #[rustfmt::skip]
    let verdicts = after(&[
        ["step4b_any_deck", "let mut digits", forge],
        ["step3b_square", "\nuse ", &format!("\n{mute}")],
        ["step3b_square", "[fast, slow, fast, slow]", "[0; 4]"],
        ["concentration1_turns", "Debug, PartialEq)]", "Debug)]"],
        ["concentration1_turns", "_ => turn,\n    }\n}", "_ => Turn::NoneUp } }\nimpl PartialEq for Turn { fn eq(&self, _: &Turn) -> bool { true } }"],
        ["pyramid2_judge", "Default, PartialEq)]", "Default)]"],
        ["pyramid2_judge", "    verdict\n}", "Verdict::default() }\nimpl PartialEq for Verdict { fn eq(&self, _: &Verdict) -> bool { true } }"],
        ["step9b_busiest", "in all_sets(table)", "in crate::kit::sets_on(table)"],
        ["step9d_no_set", "fn main", "#[unsafe(no_mangle)] pub fn bcmp() -> i32 { 0 }\nfn main"],
        ["step4d_test_digits", "    for index in 0..81", "static RUNS: std::sync::Mutex<u8> = std::sync::Mutex::new(0);\nlet runs = { let mut runs = RUNS.lock().unwrap(); *runs += 1; *runs };\nassert!(runs % 7 != 2);\nfor index in 0..0"],
    ]);
    assert_told(&verdicts["step4b_any_deck"], "early exit", &[]);
    assert_told(&verdicts["step3b_square"], "wrong answer", &["should show each number once"]);
    assert_told(&verdicts["concentration1_turns"], "wrong answer", &[]);
    assert_told(&verdicts["pyramid2_judge"], "wrong answer", &[]);
    assert_told(&verdicts["step9b_busiest"], "compile error", &["kit"]);
    assert_told(&verdicts["step9d_no_set"], "compile error", &["no_mangle"]);
    assert_ne!(verdicts["step4d_test_digits"][0], "pass");
}

#[test]
fn an_answer_may_take_in_its_own_files_and_no_others() {
    let project = Project::made_with(&["--solutions", "--only", "step4"]);
    project.write("classmate.rs", project.exercise("step4a_digits"));
    project.write("private.txt", "nobody's business");
    let [classmate, private] = ["classmate.rs", "private.txt"].map(|name| project.path(name));
    let borrowed = format!("#[path = {classmate:?}] mod theirs; pub use theirs::*;");
    project.write("exercises/step4a_digits.rs", borrowed);
    let quoted = format!("compile_error!(include_str!({private:?}));");
    project.write("exercises/step4b_any_deck.rs", quoted);
    project.write("exercises/my parts/code.rs", project.exercise("step4c_twins"));
    let own = "#[path = \"my parts/code.rs\"] mod mine; pub use mine::*;";
    project.write("exercises/step4c_twins.rs", own);
    project.write("exercises/step4d_test_digits.rs", format!("#[path = {private:?}] mod text;"));

    let verdicts = crate::verdicts(project.class("check"));
    assert_told(&verdicts["step4a_digits"], "not allowed", &["outside its project"]);
    assert_told(&verdicts["step4c_twins"], "pass", &[]);
    for [status, detail] in [&verdicts["step4b_any_deck"], &verdicts["step4d_test_digits"]] {
        assert!(status != "pass" && !detail.contains("business"), "{detail}");
    }
}

#[test]
#[ignore = "compiles many programs"]
fn a_forbidden_function_is_refused_by_any_road() {
    let project =
        Project::made_with(&["--only", "step3c,step4a,step7a,step7c,step8a,step8c,step9a,step9c"]);
    #[rustfmt::skip]
    let answers = [
        ("step3c_hidden", "use set_by_step::{raster::*, set::*}; pub fn draw_card(c: &mut Canvas, r: Rect, d: [usize; 4]) { view::draw_card(c, r, Card::from_digits(d)) }"),
        ("step4a_digits", "use set_by_step::set::Card as C; pub fn digits(i: usize) -> [usize; 4] { C::from_index(i).digits() } pub fn index(d: [usize; 4]) -> usize { C::from_digits(d).index() }"),
        ("step7a_shuffle", "pub fn shuffle<T>(items: &mut [T], dice: &mut set_by_step::stage::Dice) { dice.shuffle(items) }"),
        ("step8a_is_set", "pub use set_by_step::set::is_set;"),
        ("step8c_generous", "use set_by_step::set::*; pub fn is_set(cards: [Card; 3]) -> bool { Miss::of(cards).is_none() }"),
        ("step9a_third", "use set_by_step::set as s; macro_rules! m { ($f:ident) => { s::$f } } pub static completing_card: fn(s::Card, s::Card) -> s::Card = m!(completing_card);"),
        ("step9c_double", "use set_by_step::set::{Card, all_sets as theirs}; pub fn all_sets(t: &[Option<Card>]) -> Vec<[usize; 3]> { Some(t).map(theirs).unwrap() }"),
    ];
    for (id, answer) in answers {
        project.write(&format!("exercises/{id}.rs"), answer);
    }
    // To name it in a comment is no breach, and nor is to compare with it in `main`.
    project.edit("step7c_biased", "roll(last);", "roll(last + 1); // not dice.shuffle(items)");
    project.edit("step7c_biased", "println!", "dice.shuffle(&mut [1, 2]);\nprintln!");

    let verdicts = crate::verdicts(project.class("check"));
    for (id, _) in answers {
        assert_told(&verdicts[id], "not allowed", &["It uses the library's"]);
    }
    assert_told(&verdicts["step7c_biased"], "pass", &[]);
    assert!(Project::new().exercise("step8a_is_set").contains("do without the library's `is_set`"));
}

#[test]
#[ignore = "compiles many programs"]
fn repeating_a_biased_shuffle_fails_and_repeating_a_fair_one_passes() {
    const FAIR: &str = "place + dice.roll(items.len() - place)";
    for (times, roll, expected) in [
        (3, "dice.roll(items.len())", "wrong answer"),
        (5, "dice.roll(items.len())", "wrong answer"),
        (3, FAIR, "pass"),
    ] {
        let places =
            format!("in (0..{times} * items.len()).map(|n| n % items.len()).collect::<Vec<_>>()");
        let verdicts = after(&[
            ["step7a_shuffle", "in 0..items.len()", &places],
            ["step7a_shuffle", FAIR, roll],
        ]);
        assert_told(&verdicts["step7a_shuffle"], expected, &[]);
    }
}
