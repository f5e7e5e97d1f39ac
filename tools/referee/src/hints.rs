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
            Part::Corners => &["`rect.rounded(radius)` leaves `rect` as it is, and returns a new \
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
                "Give `stripe` the same corners and ink as the outline. Its share is an `f32`: \
                 write `1.0 / 3.0`, since with integers `1 / 3` is 0.",
            ],
            Part::EightyOneLines => &[
                "Run `cargo run -- --describe` beside the lines in the chapter. Only the text that \
                 your function returns is judged, so the picture is yours to choose.",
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
            Part::EightyOneCards => &["The grid is step 1's with other numbers. If yours are \
                 constants, five of them change, and nothing else does."],
            Part::OwnCard => &["You have a function from an index to four digits, and one that \
                 draws four digits. Hand the result of the first to the second, with the place as \
                 the index."],
            Part::Zoom => &[
                "Go down the assignment's list of lengths. Each is multiplied by the zoom once.",
                "Multiply a polygon's corners by the zoom first, and add the card's centre \
                 afterwards. Call `round` on a shape's offset after you have multiplied it.",
            ],
            Part::Table => &[
                "Keep the table in your struct, and fill it in `start`. `update` has `&mut self`, \
                 and changes it. `draw` and `describe` have `&self`, and only read it.",
                "`describe` returns a `String`. One of its lines is `table:`, and then twelve \
                 codes with spaces between them.",
            ],
            Part::Selecting => &[
                "Keep a list of the selected places. A click on a place that is in the list takes \
                 it out, and a click on any other card puts it in. The variant `Event::Hover` does neither.",
                "A script's `pick` asks your `locate` where a card is, and then clicks there. So \
                 `locate` and `update` should call the same function for a card's rectangle.",
            ],
            Part::Outside => &[
                "Let the function that finds the clicked card return an `Option`, which is `None` \
                 when no card's rectangle contains the point. Beware that `as usize` turns a \
                 negative `f32` into 0.",
            ],
            Part::Holes => &[
                "The other cards stay put, so the table keeps its twelve places. Which type has \
                 one variant for a card, and another for nothing?",
                "When the list of selected places has three, set each to `None`, and empty the list.",
            ],
            Part::Deal => &[
                "With seed 1, the table starts 3GLO 3RFD 1GLD. Print your whole deck after the \
                 shuffle. If it starts so, the fault is in which end you deal from.",
                "Start from the 81 cards in the order of their indices, and from \
                 `Dice::new(setup.seed)`. Call `roll` once for each place, and nowhere else.",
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
                 hole. The game is over only when every place is a hole."]
            }
            Part::OnlySets => &[
                "Write a function that says whether three digits are all the same, or all \
                 different. Three cards are a set if it returns `true` for all four features.",
                "All different takes three comparisons, not two: try yours on 0, 1, 0. After a \
                 miss the table is as it was, and nothing is selected.",
            ],
            Part::Reason => &["Let the model return a list of the features that fail, and let \
                 the view put their names in `message:`. Its other words must name no feature."],
            Part::MoreOnRequest => &[
                "While the table has more than twelve places, a set is not replaced. Remove its \
                 three places from the `Vec`.",
                "Removing one item from a list moves those after it. So remove three places from \
                 the highest to the lowest.",
            ],
            Part::NoMore => &["Add places only if both are true: the deck has cards, \
                 and the table has fewer than 21 places."],
            Part::SetList => &[
                "Three nested loops try every choice of three places. Skip any with a hole.",
                "Start each inner loop after the outer one's index, as in `i + 1..table.len()`. \
                 End at the length, \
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
                 that was made in `start` does not change when the table does.",
                "Loop over all the places of the table, however many there are. Draw the card that \
                 is in the place, and not the card whose index is the place.",
            ],
            Part::HitTest => {
                &["Let one function return a place's rectangle. Call it in `draw`, in \
                 `locate` and where you find the clicked card. A click on a hole finds no card."]
            }
        }
    }
}
