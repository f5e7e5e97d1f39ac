//! Deals and moves, written down.

use set_by_step::stage::{Error, quoted};

use super::card::Card;
use super::deal::Deal;
use super::places::{Place, Places};
use super::rules::Move;

/// Reads one deal from each line: the pyramid from its tip, then the stock from its top. Blank
/// lines and `#` comments are skipped. There is at least one deal in the answer.
pub fn read_deals(text: &str) -> Result<Vec<Deal>, Error> {
    let mut deals = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        let deal = read_line(line).map_err(|why| Error::failed(why).at(format!("line {number}")));
        deals.extend(deal?);
    }
    if deals.is_empty() {
        return Err(Error::failed(
            "there is no deal here. Write 52 cards on a line, like 6d 5h Ah Td.",
        ));
    }
    Ok(deals)
}

fn read_line(line: &str) -> Result<Option<Deal>, String> {
    let line = line.split_once('#').map_or(line, |(cards, _comment)| cards);
    // With its name in front, this is the line that `--describe` prints.
    let line = line.strip_prefix("deal:").unwrap_or(line);
    let words = line.split(is_separator).filter(|word| !word.is_empty());
    let cards: Vec<Card> = words.map(read_card).collect::<Result<_, _>>()?;
    if cards.is_empty() {
        return Ok(None);
    }

    let times = |card: Card| cards.iter().filter(|&&other| other == card).count();
    let doubled = name_cards(|card| times(card) > 1, "there more than once");
    let missing = name_cards(|card| times(card) == 0, "missing");
    let faults: Vec<String> = doubled.into_iter().chain(missing).collect();
    match cards.as_slice().try_into() {
        Ok(cards) if faults.is_empty() => Ok(Some(Deal::new(cards))),
        _ => Err(format!(
            "{}. A deal is each of the 52 cards once, all on one line.",
            faults.join(", and ")
        )),
    }
}

/// Spaces, and what spreadsheets and programs put between the items of a list.
fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;|\"'[]\u{FEFF}\u{200B}".contains(c)
}

fn read_card(word: &str) -> Result<Card, String> {
    Card::from_code(word).ok_or_else(|| {
        format!(
            "{} is not a card. Write a rank (A, 2 to 9, T or 10, J, Q, K) and a suit (c, d, h, s), \
             like Td. A line that starts with # is skipped.",
            quoted(word)
        )
    })
}

/// Says that the cards which are `at_fault` are `what`, if there are any.
fn name_cards(at_fault: impl Fn(Card) -> bool, what: &str) -> Option<String> {
    const MOST_NAMED: usize = 8;
    let cards = Card::pack().into_iter().filter(|&card| at_fault(card));
    let codes: Vec<String> = cards.map(|card| card.to_string()).collect();
    let named = codes[..codes.len().min(MOST_NAMED)].join(" ");
    match codes.len() {
        0 => None,
        1 => Some(format!("{named} is {what}")),
        2..=MOST_NAMED => Some(format!("{named} are {what}")),
        count => Some(format!("{named} and {} more are {what}", count - MOST_NAMED)),
    }
}

/// The codes of the cards in `places`, with spaces between them.
pub fn write_cards(deal: &Deal, places: impl IntoIterator<Item = Place>) -> String {
    let codes: Vec<String> = places.into_iter().map(|place| deal.card(place).to_string()).collect();
    codes.join(" ")
}

/// The line that [`read_deals`] reads back.
pub fn write_deal(deal: &Deal) -> String {
    write_cards(deal, (Places::PYRAMID | Places::TALON).iter())
}

/// `draw`, `recycle`, `Kd` or `6d+7h`.
pub fn write_move(deal: &Deal, step: Move) -> String {
    match step {
        Move::Draw => "draw".to_owned(),
        Move::Recycle => "recycle".to_owned(),
        Move::King(king) => deal.card(king).to_string(),
        Move::Pair(a, b) => format!("{}+{}", deal.card(a), deal.card(b)),
    }
}
