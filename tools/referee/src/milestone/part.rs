//! The parts of the milestones. Each is judged by itself, and earns an equal share of its milestone.

use super::Milestone;

/// One thing that a milestone asks.
///
/// A fault in one part often fails others too. So they are listed with causes before effects, and
/// a learner is told of the first that fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Part {
    TwelveCards,
    CardPlaces,
    CardSize,
    Corners,
    Lines,

    NineCards,
    Number,
    Offsets,
    Polygons,
    Outlines,

    Colour,
    Fill,

    EightyOneLines,
    Digits,
    Codes,
    Words,

    EightyOneCards,
    OwnCard,
    Zoom,

    Table,
    Deal,
    Selecting,
    Outside,
    Holes,
    OnlySets,
    Refill,
    Counters,
    Reason,
    NewGame,
    SetList,
    MoreOnRequest,
    MoreByItself,
    NoMore,
    Ending,
    GameOver,
    Picture,
    HitTest,
}

impl Part {
    /// What is true of a program that passes it. It can follow the words "Checking that".
    pub fn name(self) -> &'static str {
        match self {
            Part::TwelveCards => "there are four rows of three cards",
            Part::CardPlaces => "the cards lie in their places, and the window fits them",
            Part::CardSize => "every card has the right size",
            Part::Corners => "every card has the right corners",
            Part::Lines => "every card is a line of the right width, on the felt",
            Part::NineCards => "nine filled cards lie in their places",
            Part::Number => "each card has the right number of shapes",
            Part::Offsets => "the shapes lie in their places",
            Part::Polygons => "each card has the right shape",
            Part::Outlines => "the shapes have their outlines",
            Part::Colour => "each card has the right colour",
            Part::Fill => "each card has the right fill",
            Part::EightyOneLines => "there is a numbered line for each card",
            Part::Digits => "each line has the card's digits",
            Part::Codes => "each line has the card's code",
            Part::Words => "each line has the card's words",
            Part::EightyOneCards => "81 cards lie in their places",
            Part::OwnCard => "each place shows its own card",
            Part::Zoom => "everything on a card shrinks with it",
            Part::Table => "twelve different cards are on the table",
            Part::Deal => "each seed gives the book's deal",
            Part::Selecting => "a click selects a card, and another lets it go",
            Part::Outside => "a click outside the cards does nothing",
            Part::Holes => "any three cards are removed, and leave holes",
            Part::OnlySets => "only a set is taken",
            Part::Refill => "what is taken is replaced from the deck",
            Part::Counters => "the counters follow the game",
            Part::Reason => "a miss takes nothing, and says which features fail",
            Part::NewGame => "the key 0 deals the game with the next seed",
            Part::SetList => "every set on the table is listed once",
            Part::MoreOnRequest => "+ gives three more cards, which are not replaced",
            Part::MoreByItself => "a table with no set gets more cards by itself",
            Part::NoMore => "+ does nothing at 21 places, or when the deck is empty",
            Part::Ending => "a game can be played to its end",
            Part::GameOver => "the game is over when no set is left",
            Part::Picture => "the picture goes with the game",
            Part::HitTest => "a click goes to the card that is drawn there",
        }
    }

    /// The part that has this name.
    pub fn named(name: &str) -> Option<Part> {
        let mut all = Milestone::ALL.into_iter().flat_map(Milestone::parts);
        all.find(|part| part.name() == name).copied()
    }
}
