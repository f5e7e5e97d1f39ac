//! Set, played.

use std::time::Duration;

use harness::kit::calling;
use set_by_step::set::{Card, Game};

use crate::pictures::{Image, Pixel, bounds, cause, fail};
use crate::player::{UNDRAWN, crowded_deck, label, mixed_deck};
use crate::signatures::App;

/// the cards are dealt from the first on, until there is a set
///
/// `Card::from_index` makes each card, and step 9's `Game` deals them.
#[test]
pub fn dealing() {
    for deck in [mixed_deck(7), crowded_deck()] {
        let (app, game) = (App::new(&deck), reference(&deck));
        let is = app.cards("table");
        let why = cause(&[
            (
                is.first() == Some(&Some(Card::from_index(deck[80]))),
                "It deals from the end of the deck.",
            ),
            (
                game.table().starts_with(&is),
                "While the table has no set, three more cards should be dealt.",
            ),
        ]);
        assert!(
            is == game.table(),
            "A new game has the table\n{}\nand should have\n{}\n{why}",
            app.line("table"),
            codes(game.table())
        );
        expect_line(&app, "In a new game", "selected", "", "");
        expect_line(&app, "In a new game", "found", "0", "");
    }
}

/// a letter selects its card, or lets it go
///
/// Look for the place whose label is that letter. There may be none.
#[test]
pub fn letters() {
    for deck in [mixed_deck(7), crowded_deck()] {
        let mut app = App::new(&deck);
        let table = app.cards("table");
        for place in 0..table.len() {
            let key = label(place);
            app.press(key);
            expect_line(
                &app,
                &format!("After Press({key:?})"),
                "selected",
                &codes(&table[place..=place]),
                "The letter a is place 0.",
            );
            app.press(key);
            expect_line(
                &app,
                &format!("After Press({key:?}) twice"),
                "selected",
                "",
                "The second should let it go.",
            );
        }
        for key in [label(table.len()), 'z', '?', 'é'] {
            calling(
                format!(
                    "update(Event::Press({key:?})). No card has that label, so nothing should happen"
                ),
                || app.press(key),
            );
            expect_line(
                &app,
                &format!("After Press({key:?})"),
                "selected",
                "",
                "No card has that label.",
            );
        }
        app.press_all("aba");
        expect_line(
            &app,
            "After a, b and a",
            "selected",
            &codes(&table[1..2]),
            "Only a should be let go.",
        );
    }
}

/// three cards are tried as a set, to the end of the game
///
/// Step 9's `Game` knows the rules. `update` only has to give it three places, and then clear the selection.
#[test]
pub fn whole_games() {
    let mut app = App::new(&mixed_deck(7));
    let table = app.line("table");
    app.press_all("abd");
    let when = "After three cards that are no set";
    expect_line(&app, when, "selected", "", "Once three are tried, none stays selected.");
    expect_line(&app, when, "found", "0", "");
    expect_line(&app, when, "table", &table, "");
    for deck in [mixed_deck(7), mixed_deck(11), crowded_deck()] {
        let (mut app, mut game) = (App::new(&deck), reference(&deck));
        while let Some(keys) = app.a_set() {
            let (before, keys): (_, String) = (app.cards("table"), keys.chars().rev().collect());
            let cards = keys.bytes().map(|key| before[usize::from(key - b'a')]);
            let places: Vec<usize> =
                cards.filter_map(|card| game.table().iter().position(|&it| it == card)).collect();
            game.take([places[0], places[1], places[2]]).expect("they are a set");
            game.top_up();
            app.press_all(&keys);
            let when = format!("After the set {keys} is taken from\n{}\n", codes(&before));
            expect_line(&app, &when, "found", &game.found().to_string(), "");
            expect_line(&app, &when, "selected", "", "Once three are tried, none stays selected.");
            let [is, should] = [&app.cards("table"), game.table()]
                .map(|all| all.iter().flatten().copied().collect::<Vec<Card>>());
            let why = cause(&[
                (
                    is.len() < should.len(),
                    "The gaps are filled up to twelve, and three more are dealt while there is no set.",
                ),
                (
                    is.len() > should.len(),
                    "A table of more than twelve shrinks, and gets no new cards while it has a set.",
                ),
            ]);
            let is_right = is.len() == should.len() && should.iter().all(|card| is.contains(card));
            assert!(
                is_right,
                "{when}the table is\n{}\nand should have the cards\n{}\n{why}",
                app.line("table"),
                codes(game.table())
            );
        }
        for (place, _) in app.cards("table").iter().enumerate().filter(|(_, card)| card.is_none()) {
            calling("update, with the letter of a place that has no card left", || {
                app.press(label(place))
            });
            expect_line(&app, "After the letter of an empty place", "selected", "", "");
        }
    }
}

/// the game is drawn over the whole frame
///
/// The frame still holds the last picture. Begin by filling all of it with the felt.
#[test]
pub fn whole_frame() {
    let image = App::new(&mixed_deck(7)).picture();
    let left = image.find(&|x, y| image.at(x, y) == UNDRAWN);
    assert!(
        left.is_empty(),
        "draw leaves {} pixels as they were, from {:?} on, so the last picture would show there. Clear the whole frame first.",
        left.len(),
        left[0]
    );
}

/// a click selects the card that is drawn there, and a selection shows
///
/// Let one function say where a place lies, for both drawing and clicking.
///
/// Where a place lies depends on how many there are. Give that function the table's length both times.
#[test]
pub fn clicks() {
    for (deck, place) in [(mixed_deck(7), 5), (crowded_deck(), 19)] {
        let mut app = App::new(&deck);
        let (clicks, plain) = (app.click_everywhere(), app.picture());
        let areas = card_areas(&clicks);
        expect_on_cards(&clicks.concat(), &plain, areas.len());
        app.press(label(place));
        let changed = app.picture().differences(&plain);
        let (count, key) = (areas.len(), label(place));
        assert!(
            !changed.is_empty(),
            "With card {key} selected, the picture is the same as without. A selection should show."
        );
        // A mark may lie round its card, and so come near others too, but not as much.
        let near = |[l, t, r, b]: [usize; 4]| {
            changed
                .iter()
                .filter(|&&(x, y)| x + 24 >= l && x <= r + 24 && y + 24 >= t && y <= b + 24)
                .count()
        };
        let ([l, t, r, b], [left, top, right, bottom]) =
            (areas[place], bounds(&changed).unwrap_or_default());
        assert!(
            near(areas[place]) > 0
                && areas.iter().all(|&area| near(area) <= 2 * near(areas[place])),
            "On a table of {count}, clicks at x {l} to {r} and y {t} to {b} select card {key}. But \
             selecting it changes the picture at x {left} to {right} and y {top} to {bottom}. The \
             click and the mark should both be where the card is drawn."
        );
        app.press(key);
        for at in [(-30.0, -30.0), (-30.0, 60.0), (60.0, -30.0), (1e5, 60.0), (60.0, 1e5)] {
            app.click(at);
            expect_line(
                &app,
                &format!("After a click at {at:?}, outside the window"),
                "selected",
                "",
                "",
            );
        }
    }
}

/// different cards look different, and 21 of them fit
///
/// Draw each place from the card that the game has there now, with all four of its digits.
///
/// With more than four rows, divide the table's height among them.
#[test]
pub fn cards() {
    let mut app = App::new(&crowded_deck());
    let (areas, plain, table) =
        (card_areas(&app.click_everywhere()), app.picture(), app.cards("table"));
    for (feature, name) in ["number", "colour", "fill", "shape"].into_iter().enumerate() {
        // To change one feature of every card in the same way makes no set, and spoils none.
        let next = |index: usize| {
            let mut digits = Card::from_index(index).digits();
            digits[feature] = (digits[feature] + 1) % 3;
            Card::from_digits(digits)
        };
        let deck: Vec<usize> =
            crowded_deck().into_iter().map(|index| next(index).index()).collect();
        let changed = App::new(&deck).picture().differences(&plain);
        for (place, card) in table.iter().flatten().enumerate() {
            let (key, other) = (label(place), next(card.index()));
            assert!(
                changed.iter().any(|&pixel| is_in(areas[place], pixel)),
                "On a table of 21, where a click selects card {key}, the picture is the same for \
                 {card} as for {other}. They differ in {name}. Is that drawn, and in that place?"
            );
        }
        let cut = changed.iter().find(|&&(x, y)| x + 1 == plain.width || y + 1 == plain.height);
        assert!(
            cut.is_none(),
            "On a table of 21, a card's shapes run off the frame at {:?}.",
            cut.unwrap_or(&(0, 0))
        );
    }
    let keys = app.a_set().unwrap_or_default();
    app.press_all(&keys);
    assert!(app.picture() != plain, "After a set is taken, the picture is the same as before.");
}

/// a deal starts a new game
///
/// Whatever `App::new` sets, a deal has to set again: the game, the selection and the clock.
#[test]
pub fn new_game() {
    let (mut app, mut unplayed) = (App::new(&mixed_deck(7)), App::new(&mixed_deck(7)));
    app.press_all("abce");
    app.deal(&mixed_deck(11));
    let when = "After a set is found, a card selected, and then a Deal";
    expect_line(&app, when, "table", &codes(reference(&mixed_deck(11)).table()), "");
    expect_line(&app, when, "selected", "", "A Deal has to clear the selection.");
    expect_line(&app, when, "found", "0", "");
    app.deal(&crowded_deck());
    expect_line(
        &app,
        "After a Deal whose first cards have no set",
        "table",
        &codes(reference(&crowded_deck()).table()),
        "",
    );
    app.tick(Duration::from_secs(83));
    app.deal(&mixed_deck(11));
    unplayed.deal(&mixed_deck(11));
    let message = "After a Deal, the picture still shows something of the game before, which had lasted 83 seconds. Are the clock and any message set back?";
    expect_same(message, &app.picture(), &unplayed.picture());
}

/// a clock shows the whole seconds that have gone by
///
/// Keep a `Duration`, and add each tick to it. Use `as_secs` only when you draw.
#[test]
pub fn clock() {
    let after = |ticks: u32, seconds: f64| {
        let mut app = App::new(&mixed_deck(7));
        (0..ticks).for_each(|_| app.tick(Duration::from_secs_f64(seconds / f64::from(ticks))));
        app.picture()
    };
    let (start, later) = (after(0, 0.0), after(1, 43.2));
    assert!(
        later != start,
        "After a Tick of 43.2 seconds, the picture is the same. It should show a clock."
    );
    let in_frames = after(2604, 43.4);
    if in_frames != later {
        expect_same(
            "The picture after 43.4 seconds differs from that after 43.2. The clock should show whole seconds.",
            &after(1, 43.4),
            &later,
        );
        expect_same(
            "Two ticks of 21.6 seconds do not show the same time as one of 43.2. Each tick should be added to the time so far, with its fraction.",
            &after(2, 43.2),
            &later,
        );
        expect_same(
            "43.4 seconds in ticks of a sixtieth do not show the same time as in one tick. Each tick is rounded. Add up the Durations themselves.",
            &in_frames,
            &later,
        );
    }
}

/// the sets show while the space bar is held
///
/// Keep a `bool`. `Press(' ')` sets it, and `Release(' ')` clears it.
#[test]
pub fn space_bar() {
    let mut app = App::new(&mixed_deck(7));
    let plain = app.picture();
    app.press(' ');
    let held = app.picture();
    assert!(held != plain, "After Press(' '), the picture is the same. It should show the sets.");
    app.release('a');
    expect_line(
        &app,
        "After Press(' ') and Release('a')",
        "selected",
        "",
        "Neither selects a card.",
    );
    expect_same(
        "The space bar is still held, but the picture changes at Release('a'). Only Release(' ') should hide the sets.",
        &app.picture(),
        &held,
    );
    app.release(' ');
    expect_same(
        "After Release(' '), the picture is not as it was before the Press. The sets should be hidden again.",
        &app.picture(),
        &plain,
    );
}

/// what earlier milestones asked still holds
///
/// A frame and a font have to do all that they did in steps 1 to 5.
#[test]
pub fn earlier_milestones() {
    crate::pixel5::frame_parts();
}

/// Fails with `message` unless the two pictures are the same.
pub fn expect_same(message: &str, actual: &Image, expected: &Image) {
    if actual != expected {
        let wrong = actual.differences(expected);
        let [left, top, right, bottom] = bounds(&wrong).unwrap_or_default();
        let message = format!(
            "{message} The pictures differ at x {left} to {right} and y {top} to {bottom}."
        );
        fail(&message, [actual, expected], wrong[0], &[]);
    }
}

fn reference(deck: &[usize]) -> Game {
    let mut game = Game::new(deck.iter().map(|&index| Card::from_index(index)).collect());
    game.top_up();
    game
}

fn codes(cards: &[Option<Card>]) -> String {
    let code = |card: &Option<Card>| card.map_or("--".into(), |card| card.to_string());
    cards.iter().map(code).collect::<Vec<String>>().join(" ")
}

fn expect_line(app: &App, when: &str, name: &str, should: &str, why: &str) {
    let (is, comma) = (app.line(name), if when.ends_with('\n') { "" } else { ", " });
    let is_right = is.split_whitespace().eq(should.split_whitespace());
    assert!(
        is_right,
        "{when}{comma}the line `{name}:` has {is:?}, and should have {should:?}. {why}"
    );
}

/// For each place, the bounds of the clicks that select it.
fn card_areas(places: &[Vec<Pixel>]) -> Vec<[usize; 4]> {
    let count = places.len();
    let why = cause(&[(
        count > 12,
        "Do all the cards fit in the window? Is a click tested with the layout for this many cards, and not for twelve?",
    )]);
    let area = |(place, clicks): (usize, &Vec<Pixel>)| {
        bounds(clicks).unwrap_or_else(|| {
            panic!(
                "On a table of {count}, no click anywhere in the window selects card {}. {why}",
                label(place)
            )
        })
    };
    places.iter().enumerate().map(area).collect()
}

/// Fails if many of the `clicks` that select a card land on the background.
fn expect_on_cards(clicks: &[Pixel], picture: &Image, count: usize) {
    let beside: Vec<&Pixel> =
        clicks.iter().filter(|&&(x, y)| picture.at(x, y) == picture.at(0, 0)).collect();
    let percent = 100 * beside.len() / clicks.len();
    // If nearly all do, then the cards have the background's colour, and nothing can be told.
    assert!(
        !(12..65).contains(&percent),
        "On a table of {count}, {percent}% of the clicks that select a card land beside the cards, \
         such as that at {:?}. Test a click against the very rectangle that is drawn, with its \
         margin and without the gaps.",
        beside[0]
    );
}

fn is_in([left, top, right, bottom]: [usize; 4], (x, y): Pixel) -> bool {
    (left..=right).contains(&x) && (top..=bottom).contains(&y)
}
