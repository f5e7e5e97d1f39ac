//! What is on the pages.

use std::collections::BTreeSet;

use set_by_step::raster::Rect;
use set_by_step::set::view::label;
use set_by_step::set::{Card, Family, Fill, all_sets};

use super::printout::{Printout, black_faces};
use test_support::{Run, has_tool};

/// The puzzle that the game deals for `seed`.
fn on_screen(seed: u64) -> Vec<Option<Card>> {
    Run::new("set-by-step").args(["--mode", "puzzle"]).seed(seed).describe().table()
}

/// The cards that a PDF's pages ask for, in order.
fn cards_in(source: &str) -> Vec<Card> {
    let code = |line: &str| line.strip_prefix('/')?.strip_suffix(" Do")?.parse().ok();
    source.lines().filter_map(code).collect()
}

/// The colours that a PDF fills with.
fn inks_in(source: &str) -> BTreeSet<&str> {
    source.lines().filter_map(|line| line.strip_suffix(" rg")).collect()
}

#[test]
fn the_deck_has_each_card_once_and_starts_with_the_junior_deck() {
    let cards = cards_in(&Printout::of("cards").source());
    assert_eq!((cards.len(), cards.iter().collect::<BTreeSet<_>>().len()), (81, 81));
    assert!(cards[..27].iter().all(|card| card.fill() == Fill::Solid));
}

#[test]
fn the_pages_have_the_size_of_the_paper() {
    for (arguments, size, pages) in [
        ("cards", "841.89 595.28", 9),
        ("cards --paper Letter", "792 612", 9),
        ("puzzles --paper A4", "595.28 841.89", 2),
        ("puzzles --paper letter --count 5", "612 792", 7),
    ] {
        let source = Printout::of(arguments).source();
        assert_eq!(source.matches(&format!("/MediaBox [0 0 {size}]")).count(), pages);
    }
}

#[test]
fn the_copier_style_uses_black_alone() {
    assert_eq!(inks_in(&Printout::of("cards").source()).len(), 3);
    assert_eq!(inks_in(&Printout::of("cards --copier").source()), ["0 0 0"].into());
}

#[test]
fn a_seed_always_gives_the_same_file_with_the_games_puzzle() {
    let source = Printout::of("puzzles --seed 7 --count 2").source();
    assert!(source == Printout::of("puzzles --seed 7 --count 2").source());
    let printed: Vec<Option<Card>> = cards_in(&source).into_iter().map(Some).collect();
    assert_eq!(printed[..24], [on_screen(7), on_screen(8)].concat());

    let answers = |seed: u64| {
        let table = on_screen(seed);
        all_sets(&table).into_iter().flatten().map(move |place| table[place])
    };
    assert_eq!(printed[24..], answers(7).chain(answers(8)).collect::<Vec<_>>());
}

#[test]
fn all_81_cards_can_be_read_from_a_black_and_white_copy() {
    if !has_tool("pdftoppm") {
        return;
    }
    let (width, height) = (84.0 / 25.4 * 72.0, 56.0 / 25.4 * 72.0);
    let (left, top) = (396.0 - 1.5 * width, 306.0 - 1.5 * height);
    let (printout, faces) =
        (Printout::of("cards --copier --paper letter"), black_faces(Family::Classic));
    let mut read = Vec::new();
    for page in (1..=9).map(|page| printout.photocopy(page)) {
        for (column, row) in (0..9).map(|i| ((i % 3) as f32, (i / 3) as f32)) {
            let rect = Rect::new(left + column * width, top + row * height, width, height);
            read.push(page.read_card(rect, &faces));
        }
    }
    assert_eq!(read, cards_in(&printout.source()));
}

#[test]
fn a_puzzle_can_be_read_from_a_black_and_white_copy() {
    if !has_tool("pdftoppm") {
        return;
    }
    let page =
        Printout::of("puzzles --seed 9 --copier --family blocks --paper letter").photocopy(1);
    let faces = black_faces(Family::Blocks);
    for (place, card) in on_screen(9).into_iter().enumerate() {
        let (column, row) = ((place % 3) as f32, (place / 3) as f32);
        let rect = Rect::new(54.0 + 172.5 * column, 142.0 + 119.5 * row, 159.0, 106.0);
        assert_eq!(Some(page.read_card(rect, &faces)), card);
    }
}

#[test]
fn no_ink_is_within_9_mm_of_the_edge() {
    if !has_tool("pdftoppm") {
        return;
    }
    for paper in ["a4", "letter"] {
        let puzzles = format!("puzzles --count 4 --seed {}", u64::MAX);
        for (subject, page) in [("cards", 1), (&puzzles, 1), (&puzzles, 5)] {
            let margin =
                Printout::of(&format!("{subject} --paper {paper}")).photocopy(page).margin();
            assert!(margin > 9.0 / 25.4 * 72.0, "{subject} on {paper}: {margin} points");
        }
    }
}

#[test]
fn the_key_has_a_page_of_its_own_with_the_letters_of_each_set() {
    if !has_tool("pdftotext") {
        return;
    }
    let pages = Printout::of("puzzles --seed 7").text();
    assert!(pages[0].contains("Puzzle 7") && !pages[0].contains("Answers"));
    let key: String = pages[1].split_whitespace().collect();
    let letters = key.strip_prefix("Answerstopuzzle7").unwrap().chars().collect::<Vec<char>>();
    let expected = all_sets(&on_screen(7)).into_iter().map(|set| set.map(label));
    assert_eq!(letters.as_chunks().0.iter().copied().collect::<BTreeSet<_>>(), expected.collect());
}
