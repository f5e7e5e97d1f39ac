//! The parts of the milestones. Each is judged by itself, and earns an equal share of its milestone.

/// Declares [`Part`] from one table, in which each part's name is also its documentation.
macro_rules! parts {
    ($($part:ident => $name:literal,)*) => {
        /// One thing that a milestone asks.
        ///
        /// A fault in one part often fails others too. So they are listed with causes before
        /// effects, and a learner is told of the first that fails.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Part {
            $(#[doc = $name] $part,)*
        }

        impl Part {
            /// What is true of a program that passes it. It can follow the words "Checking that".
            pub fn name(self) -> &'static str {
                match self {
                    $(Part::$part => $name,)*
                }
            }

            /// The part that has this name.
            pub fn named(name: &str) -> Option<Part> {
                match name {
                    $($name => Some(Part::$part),)*
                    _ => None,
                }
            }
        }
    };
}

parts! {
    TwelveCards => "there are four rows of three cards",
    CardPlaces => "the cards lie in their places, and the window fits them",
    CardSize => "every card has the right size",
    Corners => "every card has the right corners",
    Lines => "every card is a line of the right width, on the felt",

    NineCards => "nine filled cards lie in their places",
    Number => "each card has the right number of shapes",
    Offsets => "the shapes lie in their places",
    Polygons => "each card has the right shape",
    Outlines => "the shapes have their outlines",

    Colour => "each card has the right colour",
    Fill => "each card has the right fill",

    EightyOneLines => "there is a numbered line for each card",
    Digits => "each line has the card's digits",
    Codes => "each line has the card's code",
    Words => "each line has the card's words",

    EightyOneCards => "81 cards lie in their places",
    OwnCard => "each place shows its own card",
    Zoom => "everything on a card shrinks with it",

    Table => "twelve different cards are on the table",
    Deal => "each seed gives the book's deal",
    Selecting => "a click selects a card, and another lets it go",
    Outside => "a click outside the cards does nothing",
    Holes => "any three cards are removed, and leave holes",
    OnlySets => "only a set is taken",
    Refill => "what is taken is replaced from the deck",
    Counters => "the counters follow the game",
    Reason => "a miss takes nothing, and says which features fail",
    NewGame => "the key 0 deals the game with the next seed",
    SetList => "every set on the table is listed once",
    MoreOnRequest => "+ gives three more cards, which are not replaced",
    MoreByItself => "a table with no set gets more cards by itself",
    NoMore => "+ does nothing at 21 places, or when the deck is empty",
    Ending => "a game can be played to its end",
    GameOver => "the game is over when no set is left",
    Picture => "the picture goes with the game",
    HitTest => "a click goes to the card that is drawn there",
}
