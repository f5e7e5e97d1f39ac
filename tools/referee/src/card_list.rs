//! Milestone 4: the 81 cards as text.

use set_by_step::set::{Card, Family, Feature};
use set_by_step::stage::Seed;

use crate::milestone::Milestone;
use crate::mistake::Mistake;
use crate::part::Part;
use crate::scoring;
use crate::stop::Stop;
use crate::subject::Subject;
use crate::text::first_lines;
use crate::verdict::Verdict;

const MILESTONE: Milestone = Milestone::Encoding;

/// Says what is wrong with one thing in a card's line, given as its words.
type Reader = fn(Card, &[&str]) -> Option<String>;

const READERS: [(Part, Reader); 4] = [
    (Part::EightyOneLines, index),
    (Part::Digits, digits),
    (Part::Codes, code),
    (Part::Words, words),
];

pub fn judge(program: &dyn Subject) -> Result<Verdict, Stop> {
    let text = program.sight(Seed(1), "# describe")?.description;
    let lines: Vec<&str> = text.trim_end().lines().map(str::trim_end).collect();
    if text.starts_with("picture:") {
        let gist = "The program has no description.";
        let cure = "Call `stage::show_and_tell`, and give it a function that makes the text.";
        let told = Mistake::new(gist, format!("{gist} {cure}")).into();
        return Ok(scoring::failure(MILESTONE, MILESTONE.parts(), Part::EightyOneLines, told));
    }

    let first_wrong = |read: &dyn Fn(Card, &str) -> Option<String>| {
        Card::all().zip(&lines).find_map(|(card, line)| {
            let (gist, right, line) = (read(card, line)?, line_of(card), quoted(line));
            let detail = format!("For card {},\nit should be \"{right}\",", card.index());
            Some(Mistake::new(&gist, format!("{gist}\n{detail}\n   but it is {line}.")))
        })
    };
    let mut mistakes: Vec<_> =
        length(&lines).map(|one| (Part::EightyOneLines, one)).into_iter().collect();
    for (part, read) in READERS {
        let mistake =
            first_wrong(&|card, line| read(card, &line.split_whitespace().collect::<Vec<_>>()));
        mistakes.extend(mistake.map(|mistake| (part, mistake)));
    }
    if mistakes.is_empty() {
        let gist = "A line should have the index, the digits, the code and the words, in that order, with one space between them.";
        let mistake = first_wrong(&|card, line| (line != line_of(card)).then(|| gist.to_owned()));
        mistakes.extend(mistake.map(|mistake| (Part::EightyOneLines, mistake)));
    }

    let failed: Vec<Part> = match 2 * lines.len() < Card::COUNT {
        true => MILESTONE.parts().to_vec(),
        false => mistakes.iter().map(|&(part, _)| part).collect(),
    };
    Ok(match mistakes.into_iter().next() {
        Some((part, mistake)) => scoring::failure(MILESTONE, &failed, part, mistake.into()),
        None => scoring::pass(MILESTONE, String::new()),
    })
}

fn line_of(card: Card) -> String {
    format!("{:02}: {} {card} {}", card.index(), digits_of(card), card.words(Family::Blocks))
}

fn quoted(line: &str) -> String {
    format!("\"{}\"", first_lines(line, 1))
}

fn digits_of(card: Card) -> String {
    card.digits().map(|digit| digit.to_string()).concat()
}

fn length(lines: &[&str]) -> Option<Mistake> {
    let detail = match lines {
        _ if lines.len() == Card::COUNT => return None,
        [] => String::from("The text is empty. Your function has to return it, not print it."),
        [only] => format!("The text is all one line, and should be 81: {}.", quoted(only)),
        [first, .., last] => format!(
            "The text has {} lines, and should have 81, for cards 00 to 80.\n\
             The first is {},\nand the last {}.",
            lines.len(),
            quoted(first),
            quoted(last)
        ),
    };
    Some(Mistake::new("The list does not have 81 lines.", detail))
}

fn index(card: Card, line: &[&str]) -> Option<String> {
    let first = line.first().copied().unwrap_or_default();
    let gist = match first.trim_end_matches(':').parse::<usize>() {
        _ if first == format!("{:02}:", card.index()) => return None,
        Ok(number) if number != card.index() => "The lines should be numbered from 00 to 80.",
        Ok(_) if first.ends_with(':') => {
            "The index should have two figures, as `{index:02}` gives."
        }
        _ => "A line should start with the index, a colon and a space.",
    };
    Some(gist.to_owned())
}

fn digits(card: Card, line: &[&str]) -> Option<String> {
    let right = digits_of(card);
    let is_four_figures = |word: &&&str| word.len() == 4 && word.parse::<u32>().is_ok();
    Some(match line.iter().find(is_four_figures) {
        Some(&found) if found == right => return None,
        Some(found) if found.chars().rev().eq(right.chars()) => String::from(
            "The digits are in the wrong order. It should be number, colour, fill, shape.",
        ),
        Some(found) => {
            format!("The digit for {} is wrong.", differing(found.chars(), right.chars()))
        }
        None => String::from("The digits should be four figures, with nothing between them."),
    })
}

fn code(card: Card, line: &[&str]) -> Option<String> {
    let right = card.to_string();
    Some(match line.get(2) {
        _ if line.contains(&right.as_str()) => return None,
        Some(found) if found.len() == 4 && found.starts_with(char::is_numeric) => {
            format!("The code's letter for {} is wrong.", differing(found.chars(), right.chars()))
        }
        _ => String::from("The digits should be followed by the card's code."),
    })
}

fn words(card: Card, line: &[&str]) -> Option<String> {
    let text = card.words(Family::Blocks);
    let right: Vec<&str> = text.split(' ').collect();
    let singular = |words: &[&str]| words.join(" ").trim_end_matches('s').to_owned();
    Some(match line.get(3..).unwrap_or_default() {
        _ if line.windows(right.len()).any(|words| words == right) => return None,
        found if singular(found) == singular(&right) => {
            String::from("Two or three shapes take an s, and one does not.")
        }
        found if found.len() == right.len() => {
            format!("The word for {} is wrong.", differing(found.iter(), right.iter()))
        }
        _ => String::from("The code should be followed by four words, one for each feature."),
    })
}

/// The name of the first feature in which two lists of four differ.
fn differing<T: PartialEq>(a: impl Iterator<Item = T>, b: impl Iterator<Item = T>) -> &'static str {
    Feature::ALL[a.zip(b).position(|(a, b)| a != b).unwrap_or(0)].name()
}
