//! `--solve`, and the reading of deals.

use set_by_step::stage::{Dice, Seed};

use crate::example::model::deal::Deal;
use crate::example::model::notation::{read_deals, write_deal};
use crate::pyramid;
use crate::referee::Referee;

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
        format!("# A deal\n\ndeal: {deal} # the first\n"),
    ] {
        assert_eq!(read_deals(&variant), read_deals(&deal), "{variant}");
    }
    assert_eq!(write_deal(&read_deals(&deal).unwrap()[0]), deal);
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
