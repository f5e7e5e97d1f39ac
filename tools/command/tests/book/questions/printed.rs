//! Thirty tests from the real command, read back from their pages and marked by the compiler.

use std::collections::BTreeSet;
use std::fs;
use std::process::Command;

use set_by_step::stage::Seed;

use super::QUESTIONS;
use super::model::{self, Answer, Asked, Drawn, IN_THE_BOOK, Kind, letter};
use super::proof::Proof;
use test_support::{Run, has_tool};

const STUDENTS: usize = 30;

/// Poppler finds spaces of its own, so texts are compared without any.
fn squeezed(text: &str) -> String {
    text.chars().filter(|&letter| !letter.is_whitespace() && letter != '`').collect()
}

/// All the words of a question, in the order that they are written on the page.
fn words(number: usize, Asked { version, shown, .. }: &Asked) -> String {
    let mut words = format!("{number}.{}{}", version.prompt(), version.code);
    for (position, &index) in shown.iter().enumerate() {
        words.push(letter(position));
        words += &match version.kind() {
            Kind::Order => version.lines[index].clone(),
            Kind::Draws => String::new(),
            _ => version.label(&version.choices[index]),
        };
    }
    squeezed(&words)
}

/// The codes of the cards in a question's pictures, in the order that they are drawn.
fn cards(Asked { version, shown, .. }: &Asked) -> Vec<String> {
    let marks = shown.iter().flat_map(|&index| match &version.choices[index].answer {
        Answer::Draws(picture) => picture.0.clone(),
        _ => Vec::new(),
    });
    marks
        .filter_map(
            |mark| if let Drawn::Card(card, _) = mark { Some(card.to_string()) } else { None },
        )
        .collect()
}

/// What a student who had a compiler would write.
fn worked_out(proof: &Proof, Asked { version, shown, .. }: &Asked) -> String {
    let right: Vec<usize> = match version.kind() {
        Kind::Order => proof.working_orders(version).concat(),
        _ => (0..shown.len())
            .filter(|&index| proof.holds(version, &version.choices[index].answer))
            .collect(),
    };
    right.iter().map(|index| letter(shown.iter().position(|one| one == index).unwrap())).collect()
}

#[test]
#[ignore = "compiles every version of every question"]
fn thirty_printed_tests_have_thirty_right_keys() {
    let proof = Proof::of(QUESTIONS.iter().flat_map(|question| &question.versions));
    proof.assert_holds(&QUESTIONS, usize::MAX);
    if !has_tool("pdftotext") {
        return;
    }

    let folder = tempfile::tempdir().unwrap();
    let (roster, pdf) = (folder.path().join("class.txt"), folder.path().join("quiz.pdf"));
    let names: Vec<String> = (0..STUDENTS).map(|number| format!("Zoë Ł{number:02}")).collect();
    fs::write(&roster, names.join("\n")).unwrap();
    let chapters: Vec<&str> = QUESTIONS.iter().map(model::Question::chapter).collect();
    let print =
        Run::new("set-by-step").args(["print", "quiz", "--only", &chapters.join(",")]).seed(7);
    print.args(["--roster"]).args([&roster]).args(["--pdf"]).args([&pdf]).stdout();
    let text = Command::new("pdftotext").arg("-raw").arg(&pdf).arg("-").output().unwrap().stdout;
    let pages: Vec<String> = str::from_utf8(&text).unwrap().split('\x0c').map(squeezed).collect();
    let under = |heading: &str| -> String {
        pages.iter().filter(|page| page.starts_with(&squeezed(heading))).cloned().collect()
    };

    let tests = model::deal(&QUESTIONS, STUDENTS, Seed(7));
    let (keys, mut different) = (under("Keys, for the teacher"), BTreeSet::new());
    for (name, test) in names.iter().zip(&tests) {
        let (paper, mut key) = (under(name), String::new());
        for (number, asked) in (1..).zip(test) {
            assert!(paper.contains(&words(number, asked)), "{name} lacks {}", words(number, asked));
            key += &format!("{number}.{}", worked_out(&proof, asked));
        }
        assert!(keys.contains(&(squeezed(name) + &key)), "{name} should have {key}");
        different.insert(key);
    }
    assert_eq!(different.len(), STUDENTS);

    let source = String::from_utf8_lossy(&fs::read(pdf).unwrap()).into_owned();
    let drawn = source.lines().filter_map(|line| line.strip_prefix('/')?.strip_suffix(" Do"));
    assert_eq!(
        drawn.collect::<Vec<_>>(),
        tests.iter().flatten().flat_map(cards).collect::<Vec<_>>()
    );
}

#[test]
fn neighbours_get_other_numbers_and_nobody_gets_the_books() {
    let tests = model::deal(&QUESTIONS, STUDENTS, Seed(7));
    let text = |version: &model::FilledQuestion| (version.code.clone(), version.lines.clone());
    for (index, question) in QUESTIONS.iter().enumerate() {
        for four in tests.windows(4) {
            let dealt = four.iter().map(|test| test[index].version);
            let seen: BTreeSet<_> =
                dealt.chain(&question.versions[..IN_THE_BOOK]).map(text).collect();
            assert_eq!(seen.len(), 4 + IN_THE_BOOK, "{}", question.id);
        }
    }
}

#[test]
fn a_student_who_joins_the_end_of_the_roster_changes_nobody_elses_test() {
    let words = |students: usize| -> Vec<String> {
        let tests = model::deal(&QUESTIONS, students, Seed(7));
        tests[..3].iter().flatten().map(|asked| words(1, asked)).collect()
    };
    assert_eq!(words(3), words(4));
}
