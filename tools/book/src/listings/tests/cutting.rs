//! How changes are cut into listings, on small programs made up for the purpose.

use set_by_step::stage::{Dice, Seed};
use set_by_step_class::course::program::{Checkpoint, Files};

use super::reader::type_in;
use crate::listings::{Cutter, Request};

const OLD: &str = "\
use std::fmt;

const A: u8 = 1;
const GONE: u8 =
    2;

impl Card {
    fn one(&self) {
        first();
        if self.ok() {
            second(\"<b>\");
        }
    }
}

fn main() {}
";

const NEW: &str = "\
//! Cards.

use std::fmt;

const A: u8 = 1;
const B: [u8; 1] = [
    2, // Two.
];

impl Card {
    /// Comes first;
    fn zero() {}

    fn one(&self) {
        first();
        if self.ok() {
            third(&self);
        }
    }
}

impl fmt::Display for Card {
    fn fmt() {}

    fn two() {}
}

fn main() {}
";

const CHANGED: [&str; 7] = ["use", "GONE", "B", "zero", "Card.one", "fmt", "two"];

fn files(text: &str) -> Files {
    Files::from_iter((!text.is_empty()).then(|| ("src/card.rs".to_owned(), text.to_owned())))
}

/// The listings of a chapter that shows these items in turn, and its faults.
fn cut(old: &str, new: &str, items: &[&str]) -> (Vec<String>, Vec<String>) {
    let history = [("0", old), ("1", new)]
        .map(|(name, text)| Checkpoint { name: name.into(), files: files(text) });
    let (mut cutter, mut listings, mut faults) = (Cutter::new(&history), Vec::new(), Vec::new());
    for item in items {
        match cutter.show(&Request::parse(&format!("1 card {item}")).unwrap()) {
            Ok(listing) => listings.push(listing),
            Err(fault) => faults.push(fault.to_string()),
        }
    }
    faults.extend(cutter.finish().err().map(|fault| fault.to_string()));
    (listings, faults)
}

#[test]
fn items_can_be_shown_in_any_order_coming_or_going() {
    let (mut dice, mut items) = (Dice::new(Seed(1)), CHANGED);
    for (old, new) in [(OLD, NEW), (NEW, OLD)].repeat(50) {
        dice.shuffle(&mut items);
        let (listings, faults) = cut(old, new, &items);
        assert_eq!(faults, [""; 0]);
        let mut typed = files(old);
        listings.iter().for_each(|listing| type_in(listing, &mut typed).unwrap());
        assert_eq!(typed, files(new), "{items:?}");
    }
}

#[test]
fn a_caption_gives_the_file_and_the_place() {
    let one_more = OLD.replace("    }\n}\n", "    }\n\n    fn two() {}\n}\n");
    for (old, new, item, place) in [
        (OLD, NEW, "use", "in the opening lines, add"),
        (OLD, NEW, "GONE", "remove <b>GONE</b>"),
        (OLD, NEW, "B", "add after <b>GONE</b>"),
        (OLD, NEW, "zero", "add at the start of <b>impl Card</b>"),
        (OLD, NEW, "one", "in <b>one</b>, replace"),
        (OLD, NEW, "two", "add after <b>impl Card</b>"),
        (OLD, &OLD.replace("u8 = 1", "u8 = 3"), "A", "replace <b>A</b>"),
        (OLD, &one_more, "two", "in <b>impl Card</b>, add after <b>one</b>"),
        ("", NEW, "main", "a new file"),
    ] {
        let caption =
            format!("<a href=\"listings/program1.md#srccardrs\">src/card.rs</a> {place}<");
        let listing = &cut(old, new, &[item]).0[0];
        assert!(listing.contains(&caption), "{listing}");
    }
    let mut typed = files(OLD);
    type_in(&cut(OLD, "", &[""]).0[0], &mut typed).unwrap();
    assert_eq!(typed, Files::new());
}

#[test]
fn a_new_method_keeps_its_indentation() {
    let old = "impl Card {\n    fn a() {}\n\n    fn b() {}\n\n    fn d() {}\n\n    fn e() {}\n}\n";
    let new = old.replace("    fn d", "    fn c() {}\n\n    fn d");
    let listing = &cut(old, &new, &["c"]).0[0];
    assert!(
        listing.contains(">    fn c() {}</ins>") && !listing.contains("impl Card {"),
        "{listing}"
    );
}

#[test]
fn a_listing_loses_its_common_indentation_and_its_code_stays_text() {
    let listing = &cut(OLD, NEW, &["one"]).0[0];
    assert!(listing.contains(">    first();<"), "{listing}");
    assert!(listing.contains("second(&quot;&lt;b&gt;&quot;);"), "{listing}");
}

#[test]
fn surroundings_grow_until_they_fit_only_one_place() {
    let half = "    a();\n    b();\n".repeat(3);
    let old = format!("fn main() {{\n{half}{half}}}\n");
    let new = format!("fn main() {{\n{half}    c();\n{half}}}\n");
    let listing = &cut(&old, &new, &[""]).0[0];
    let mut typed = files(&old);
    type_in(listing, &mut typed).unwrap();
    assert_eq!(typed, files(&new));

    let twice = &mut files(&old.repeat(2));
    assert!(type_in(listing, twice).unwrap_err().contains("more than one place"));
}

#[test]
fn a_chapter_is_told_what_it_left_out_or_got_wrong() {
    let faults = |items: &[&str]| cut(OLD, NEW, items).1.concat();
    assert!(faults(&CHANGED[2..]).contains("leaves out use, GONE"));
    assert!(faults(&["main", ""]).contains("main is not among the changes"));
    assert!(faults(&["", "one"]).contains("have been shown"));
}
