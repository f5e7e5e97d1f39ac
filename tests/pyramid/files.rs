//! `--solve`, and the reading of deals.

use set_by_step::stage::{Dice, Seed};

use super::example::model::deal::Deal;
use super::example::model::notation::{read_deals, write_deal};
use super::pyramid;
use super::referee::Referee;

fn deals(count: usize) -> Vec<String> {
    let mut dice = Dice::new(Seed(3));
    (0..count).map(|_| write_deal(&Deal::shuffled(&mut dice))).collect()
}

#[test]
fn each_deal_gets_a_line_and_the_referee_accepts_every_win() {
    let deals = deals(100);
    let mut winnable = Vec::new();
    for passes in 1..=3 {
        let run = pyramid(&format!("--solve - --passes {passes}"));
        let answers = run.input(deals.join("\n")).stdout();
        assert_eq!(answers.lines().count(), deals.len());
        for (deal, answer) in deals.iter().zip(answers.lines()).filter(|(_, a)| *a != "unwinnable")
        {
            let mut referee = Referee::new(deal, passes);
            answer
                .strip_prefix("winnable ")
                .unwrap()
                .split(' ')
                .for_each(|step| referee.play(step));
            assert!(referee.is_won());
        }
        winnable.push(deals.len() - answers.matches("unwinnable").count());
    }
    assert!(winnable.is_sorted() && winnable[0] < winnable[2] && winnable[2] < 100, "{winnable:?}");
}

#[test]
fn a_deal_is_read_however_it_is_written() {
    let deal = deals(1).remove(0);
    for variant in [
        deal.to_uppercase(),
        deal.to_lowercase(),
        deal.replace('T', "10"),
        deal.replace(' ', ", "),
        deal.replace(' ', "\t"),
        deal.replace('h', "♥"),
        deal.replace(' ', ""),
        format!("# A deal\n\ndeal: {deal} # the first\n"),
    ] {
        assert_eq!(read_deals(&variant), read_deals(&deal), "{variant}");
    }
    assert_eq!(write_deal(&read_deals(&deal).unwrap()[0]), deal);
}

/// `deal` with so many cards on each line.
fn on_lines(deal: &str, lengths: &[usize]) -> String {
    let mut cards = deal.split_whitespace();
    lengths
        .iter()
        .map(|&length| cards.by_ref().take(length).collect::<Vec<_>>().join(" ") + "\n")
        .collect()
}

const TRIANGLE: [usize; 9] = [1, 2, 3, 4, 5, 6, 7, 0, 24];
const SHAPES: [&[usize]; 6] =
    [&[52], &[28, 24], &TRIANGLE, &[1, 2, 3, 4, 5, 6, 7, 12, 12], &[13; 4], &[1; 52]];

#[test]
fn deals_of_every_shape_can_follow_one_another() {
    let deals = deals(2);
    for (first, second) in SHAPES.iter().flat_map(|first| SHAPES.map(|second| (first, second))) {
        let text = on_lines(&deals[0], first) + &on_lines(&deals[1], second);
        assert_eq!(read_deals(&text), read_deals(&deals.join("\n")), "{text}");
    }
    let labelled = on_lines(&deals[0], &[28, 24]).replacen('\n', "\nStock: ", 1);
    assert_eq!(read_deals(&format!("Pyramid: {labelled}")), read_deals(&deals[0]));
}

#[test]
fn the_saved_triangle_is_one_winnable_deal() {
    let answer = pyramid("--solve tests/pyramid/triangle.txt").stdout();
    assert!(answer.starts_with("winnable ") && answer.lines().count() == 1, "{answer}");
}

#[test]
fn a_description_is_read_back_as_its_deal() {
    let description = pyramid("--seed 4").describe();
    assert_eq!(write_deal(&read_deals(&description.0).unwrap()[0]), description.get("deal"));
}

#[test]
fn a_short_deal_does_not_borrow_from_the_next() {
    let deal = deals(1).remove(0);
    // The next deal starts with the very card that this one lacks.
    let (short, last) = deal.rsplit_once(' ').unwrap();
    for (shape, place) in
        [(SHAPES[0], "line 1"), (SHAPES[1], "lines 1 to 2"), (SHAPES[2], "lines 1 to 9")]
    {
        for next in &SHAPES[..3] {
            let text = on_lines(short, shape) + &on_lines(&format!("{last} {short}"), next);
            let error = read_deals(&text).unwrap_err().to_string();
            assert!(error.starts_with(&format!("{place}: {last} is missing")), "{error}");
        }
    }
}

#[test]
fn lines_that_could_mean_another_deal_are_refused() {
    let deal = deals(1).remove(0);
    for shape in [&[24, 28][..], &[7, 6, 5, 4, 3, 2, 1, 24], &[1, 2, 3, 5, 4, 6, 7, 24]] {
        let error = read_deals(&on_lines(&deal, shape)).unwrap_err().to_string();
        assert!(error.contains("not the rows of a pyramid"), "{error}");
    }
}

#[test]
fn a_fault_is_named_with_its_line() {
    let deal = deals(1).remove(0);
    for (faulty, complaint) in [
        (deal.replace("Qs", ""), "line 2: Qs is missing"),
        (deal.replace("Qs", "7h"), "line 2: 7h is there more than once, and Qs is missing"),
        (deal.replace("Qs", "1s"), "line 2: \"1s\" is not a card"),
    ] {
        let message = pyramid("--solve -").input(format!("{deal}\n{faulty}")).error(1);
        assert!(message.contains(complaint), "{message}");
    }
    assert!(pyramid("--solve -").error(1).contains("no deal"));
}

#[test]
fn a_bad_flag_is_named() {
    for (flags, complaint) in [
        ("--safe maybe", "off, count or solve"),
        ("--passes 0", "from 1 to 50"),
        ("--threshold 3", "from 4 to 8"),
        ("--survey 0", "from 1 to 100000"),
        ("--survey 5 --solve -", "Choose one"),
    ] {
        assert!(pyramid(flags).error(2).contains(complaint), "{flags}");
    }
}
