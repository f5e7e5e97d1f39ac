//! What `class hint` says of each part.

use crate::part::Part;

impl Part {
    /// Nudges, from the gentlest to the plainest.
    pub fn hints(self) -> &'static [&'static str] {
        match self {
            Part::TwelveCards => &[
                "Draw one outline first, and then a row of three. The table is that row, four \
                 times over.",
                "Put one loop inside another: `for row in 0..4`, and `for column in 0..3`. A range \
                 stops short of its end.",
            ],
            Part::CardPlaces => &[
                "How far is it from one card's corner to the next card's? That is more than the \
                 width of a card.",
                "A card's `x` is the margin, and then a card and a gap for each column before it. \
                 The window has two margins, and one gap fewer than it has cards.",
            ],
            Part::CardSize => {
                &["`Rect::new` takes a corner, a width and a height, in that order. \
                 Its last two numbers are lengths, and not the opposite corner."]
            }
            Part::Corners => &["`rect.rounded(radius)` leaves `rect` as it is, and gives a new \
                 outline. That is the one to draw."],
            Part::Lines => {
                &["Clear the canvas once, before the loop. Then `stroke` each card: it \
                 takes the outline, the line's width, and an ink that shows on the felt."]
            }
            Part::NineCards => &[
                "Begin with step 1's table, less one row. If the window's size is worked out from \
                 the rows, it shrinks by itself.",
                "Put `fill` in the place of `stroke`. It takes no width.",
            ],
            Part::Number => &[
                "Start with one shape in the middle of each card, drawn after the card itself.",
                "Keep a list of offsets for each column: of one point, of two and of three. Draw \
                 the shape once for each offset in the list.",
            ],
            Part::Offsets => &[
                "Two shapes are 52 apart, and the card's middle is halfway between them. How far \
                 is each from that middle? And when there are three?",
                "Each corner is a sum of three points: the card's centre, the shape's offset and \
                 the polygon's own point.",
            ],
            Part::Polygons => &["The row chooses the polygon. Compare your corners with the \
                 assignment's, one by one: their signs and their order both matter."],
            Part::Outlines => &["`stroke` draws a shape's outline, and joins its last corner to \
                 its first. Call it last, so that nothing covers it."],
            Part::Colour => &[
                "Put the three inks in an array. Then a colour is an index, and needs no `if`.",
                "Along a row, the colour goes up by one and starts again after 2, which is what \
                 `% 3` does. What does the first card of each row start from?",
            ],
            Part::Fill => &[
                "Write down the fill of each card in the assignment's table, as 0, 1 or 2. How \
                 does it change along a row, and how down a column?",
                "Give `stripe` the same corners and ink as the outline. Its share is a fraction: \
                 `1.0 / 3.0`, since `1 / 3` is 0.",
            ],
            Part::EightyOneLines => &[
                "Run `cargo run -- --describe` beside the lines in the chapter. Only the text that \
                 your function gives back is judged, so the picture is yours to choose.",
                "In `format!`, `{index:02}` gives two figures, and `\\n` ends a line.",
            ],
            Part::Digits => &[
                "Which digit changes from each card to the next? How many cards pass before the \
                 one to its left changes?",
                "The four digits of an index are worth 27, 9, 3 and 1. Divide by what a digit is \
                 worth, and keep the remainder after dividing by 3.",
            ],
            Part::Codes => &["Keep a table with a row for each feature, and a letter for each \
                 digit. The letters for fill and shape are not the initials of their words."],
            Part::Words => &["The words need a table like that of the letters. Add an s at the \
                 end unless the first digit is 0, which stands for one."],
            Part::EightyOneCards => &["The grid is step 1's with other numbers. If yours have \
                 names, five of them change, and nothing else does."],
            Part::OwnCard => &["You have a function from an index to four digits, and one that \
                 draws four digits. Hand the result of the first to the second, with the place as \
                 the index."],
            Part::Zoom => &[
                "Go down the assignment's list of lengths. Each is multiplied by the zoom once.",
                "Shrink a polygon while it is still round (0, 0), and move it afterwards. Round a \
                 shape's distance from the middle after you have shrunk it.",
            ],
            Part::Table => &[
                "Keep the table in your struct, and fill it in `start`. `update` changes it, and \
                 `draw` and `describe` only read it.",
                "`describe` gives back a `String`. One of its lines is `table:`, and then twelve \
                 codes with spaces between them.",
            ],
            Part::Selecting => &[
                "Keep a list of the selected places. A click on a place that is in the list takes \
                 it out, and a click on any other card puts it in. A move of the mouse does neither.",
                "A script's `pick` asks your `locate` where a card is, and then clicks there. So \
                 `locate` and your hit test should ask the same function for a card's rectangle.",
            ],
            Part::Outside => {
                &["Let the hit test give an `Option`, which is `None` when no card's \
                 rectangle contains the point. Beware that `as usize` makes 0 of a negative number."]
            }
            Part::Holes => &[
                "The other cards stay put, so the table keeps its twelve places. What can a place \
                 hold, other than a card?",
                "When the list of selected places has three, set each to `None`, and empty the list.",
            ],
            Part::Deal => &[
                "With seed 1, the table starts 3GLO 3RFD 1GLD. Print your whole deck after the \
                 shuffle. If it starts so, the fault is in which end you deal from.",
                "Start from the 81 cards in the order of their indices, and from \
                 `Dice::new(setup.seed)`. Roll once for each place, and never otherwise.",
                "Swap `place` with `place + dice.roll(81 - place)`. The card that ends up first \
                 is dealt first, so reverse the deck if you deal with `pop`.",
            ],
            Part::Refill => {
                &["Put a card from the deck into each of the three places, and move no \
                 other. Deal from the same end as you did at the start."]
            }
            Part::Counters => {
                &["`deck:` counts the cards that are not yet dealt, and `found:` the \
                 sets, not their cards. `seed:` is that of the game in play."]
            }
            Part::NewGame => &["Write one function that makes a whole game from a seed. Call it \
                 from `start`, and again for the key, so that nothing is left of the old game."],
            Part::Ending => {
                &["Near the end the deck is empty, so a place gets no card and stays a \
                 hole. `status:` asks about the table, which still has cards then."]
            }
            Part::OnlySets => &[
                "Write a function that says whether one feature fits: its three digits are all the \
                 same, or all different. A set is three cards on which all four fit.",
                "All different takes three comparisons, not two: try yours on 0, 1, 0. After a \
                 miss the table is as it was, and nothing is selected.",
            ],
            Part::Reason => &["Let the model give back a list of the features that fail, and let \
                 the view put their names in `message:`. Its other words must name no feature."],
            Part::MoreOnRequest => &[
                "While the table has more than twelve places, a set is not replaced. Its three \
                 places go.",
                "Removing one item from a list moves those after it. So remove three places from \
                 the highest to the lowest.",
            ],
            Part::NoMore => {
                &["Ask both questions before you add a place: has the deck any cards, \
                 and has the table fewer than 21 places?"]
            }
            Part::SetList => &[
                "Three nested loops try every triple of places. Skip one that has a hole.",
                "Start each loop one beyond the one outside it, and run it to the table's length, \
                 which may be more than 12. Then no set is listed twice, and none is missed.",
            ],
            Part::MoreByItself => &[
                "There are two moments at which a table can be left with no set. Does your program \
                 look at both? And might three more cards not be enough?",
                "After the first deal and after every set, deal three more for as long as there \
                 is no set and the deck has cards. That takes `while`, not `if`.",
            ],
            Part::GameOver => &["An empty deck is not the end, nor is the table always clear at \
                 the end. Ask your search whether a set is left."],
            Part::Picture => &[
                "`draw` should read the same table and selection as `describe`, every time. A copy \
                 that was made in `start` goes stale.",
                "Loop over all the places of the table, however many there are. Draw the card that \
                 is in the place, and not the card whose index is the place.",
            ],
            Part::HitTest => &["Let one function give a place's rectangle. Have `draw`, `locate` \
                 and the hit test all call it, and let the hit test skip a hole."],
        }
    }
}
