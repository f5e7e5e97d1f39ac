//! Milestone 4.

use set_by_step::raster::Size;
use set_by_step::set::{Card, Family};

use super::{assert_none, not_as_expected, still, verdict};
use crate::verdict::Verdict;

fn verdict_on(text: String) -> Verdict {
    verdict(4, &still(Size::new(9.0, 9.0), text, |_| {}))
}

fn list(worths: [usize; 4]) -> String {
    let line = |(index, card): (usize, Card)| {
        let digits = worths.map(|worth| (index / worth % 3).to_string()).concat();
        format!("{index:02}: {digits} {card} {}\n", card.words(Family::Blocks))
    };
    Card::all().enumerate().map(line).collect()
}

#[test]
fn the_list_passes_with_any_line_ends() {
    let right = list([27, 9, 3, 1]);
    assert!(right.contains("\n66: 2110 3GSD three green striped rectangles\n"));
    for text in [right.clone(), right.trim_end().to_owned(), right.replace('\n', " \r\n")] {
        assert!(verdict_on(text).is_pass());
    }
}

#[test]
fn a_slip_in_the_list_is_named_and_costs_only_its_part() {
    let right = list([27, 9, 3, 1]);
    let slips = [
        (
            right.replace("\n0", "\n"),
            "-+++",
            "The index should have two figures, as `{index:02}` gives. For card 1,",
        ),
        (right.replace(": ", " "), "-+++", "a colon and a space"),
        (right.replace(" one", "  one"), "-+++", "with one space between them"),
        (right[..right.rfind("80:").unwrap()].to_owned(), "-+++", "has 80 lines"),
        (list([1, 3, 9, 27]), "+-++", "The digits are in the wrong order"),
        (list([27, 9, 9, 1]), "+-++", "The digit for fill is wrong. For card 3,"),
        (right.replace("D ", "R "), "++-+", "The code's letter for shape is wrong"),
        (right.replace("solid", "full"), "+++-", "The word for fill is wrong"),
        (
            right.replace("rectangles", "rectangle"),
            "+++-",
            "it is \"27: 1000 2RLD two red open rectangle\"",
        ),
        (right.replace('\n', ""), "----", "all one line"),
        (String::new(), "----", "return it, not print it"),
        (String::from("picture: Mine\n"), "----", "show_and_tell"),
    ];
    assert_none(slips.map(|(text, earned, told)| not_as_expected(&verdict_on(text), earned, told)));
}
