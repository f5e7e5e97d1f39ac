//! The nine milestones of a learner's own game: one for the end of each step.

use crate::part::Part;

/// A milestone. Its ID is `game` and the number of its step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Milestone {
    /// Step 1: the outlines of twelve cards.
    BlankCards = 1,
    /// Step 2: one, two or three shapes on each card.
    Shapes,
    /// Step 3: the other two features.
    ColourAndFill,
    /// Step 4: a line of text for each of the 81 cards.
    Encoding,
    /// Step 5: all 81 cards, drawn small.
    WholeDeck,
    /// Step 6: cards that are selected and removed by clicking.
    Picking,
    /// Step 7: a deal that follows from a seed.
    Shuffling,
    /// Step 8: only a set can be taken.
    Rules,
    /// Step 9: the program finds the sets itself.
    Search,
}

impl Milestone {
    /// Every milestone, in the order of the steps.
    pub const ALL: [Milestone; 9] = [
        Milestone::BlankCards,
        Milestone::Shapes,
        Milestone::ColourAndFill,
        Milestone::Encoding,
        Milestone::WholeDeck,
        Milestone::Picking,
        Milestone::Shuffling,
        Milestone::Rules,
        Milestone::Search,
    ];

    /// The number of its step, from 1 to 9.
    pub fn step(self) -> usize {
        self as usize
    }

    /// As in `game4`.
    pub fn id(self) -> &'static str {
        ["game1", "game2", "game3", "game4", "game5", "game6", "game7", "game8", "game9"]
            [self.step() - 1]
    }

    /// A few words, for a list of tasks.
    pub fn title(self) -> &'static str {
        match self {
            Milestone::BlankCards => "Twelve blank cards",
            Milestone::Shapes => "Shapes on the cards",
            Milestone::ColourAndFill => "Colour and fill",
            Milestone::Encoding => "Every card is a number",
            Milestone::WholeDeck => "The whole deck",
            Milestone::Picking => "Picking cards",
            Milestone::Shuffling => "A shuffled deck",
            Milestone::Rules => "The rules",
            Milestone::Search => "Every set on the table",
        }
    }

    /// The parts that it adds to the earlier milestones, in the order of its chapter.
    pub fn parts(self) -> &'static [Part] {
        use Part::*;
        match self {
            Milestone::BlankCards => &[TwelveCards, CardPlaces, CardSize, Corners, Lines],
            Milestone::Shapes => &[NineCards, Number, Offsets, Polygons, Outlines],
            Milestone::ColourAndFill => &[Colour, Fill],
            Milestone::Encoding => &[EightyOneLines, Digits, Codes, Words],
            Milestone::WholeDeck => &[EightyOneCards, OwnCard, Zoom],
            Milestone::Picking => &[Table, Selecting, Outside, Holes, Picture, HitTest],
            Milestone::Shuffling => &[Deal, Refill, Counters, NewGame, Ending],
            Milestone::Rules => &[OnlySets, Reason, MoreOnRequest, NoMore],
            Milestone::Search => &[SetList, MoreByItself, GameOver],
        }
    }
}
