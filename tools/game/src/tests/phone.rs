//! The upright layout, and play with no keyboard.

use set_by_step::raster::{Ink, Rect, Text};
use set_by_step::set::CARDS_FLAG;
use set_by_step::stage::{Device, Program, Seed, Session, Setup};
use set_by_step::testing::assert_picture;

use super::player::{A_SET, MODES, NO_SET, after, describe, finish_by_turns, play, start, tap};
use crate::app::App;
use crate::layout::UPRIGHT_MESSAGE;
use crate::options::PLAYERS;

const PHONE: &str = "device upright touch \n";

fn assert_fit_for_a_phone(session: &Session) {
    let (speech, size) = (session.speech().unwrap(), session.size());
    assert!(size.width <= 360.0 && session.picture(1.0).smallest_text().unwrap() >= 12.0);
    let buttons: Vec<Rect> = speech.drawn_buttons().map(|(_, rect)| rect).collect();
    for (index, rect) in buttons.iter().enumerate() {
        assert!(rect.width >= 44.0 && rect.height >= 44.0, "{speech}");
        assert!(rect.right() <= size.width && rect.bottom() <= size.height, "{speech}");
        assert!(buttons[..index].iter().all(|other| !other.contains(rect.centre())), "{speech}");
    }
    let words = format!("{speech}{}", describe(session).get("message")).to_lowercase();
    assert!(!["press", "click", "type"].iter().any(|word| words.contains(word)), "{words}");
}

#[test]
fn every_screen_can_be_read_and_tapped_and_names_no_key() {
    for (mode, players) in MODES.into_iter().flat_map(|mode| [(mode, "1"), (mode, "4")]) {
        let mut session = start(mode, 1, &[(PLAYERS, players)]);
        session.set_device(Device::PHONE);
        assert_fit_for_a_phone(&session);
        for button in ["Hint", "Pause", "Menu", "How to play", "Back to the game"] {
            tap(&mut session, button);
            assert_fit_for_a_phone(&session);
        }
        let call = if players == "1" { "" } else { "key 1" };
        assert_eq!(finish_by_turns(&mut session, &[call]).get("screen"), "end");
        assert_fit_for_a_phone(&session);
        tap(&mut session, "Menu");
        assert_fit_for_a_phone(&session);
    }
}

#[test]
fn each_of_21_cards_is_large_enough_for_a_finger() {
    let mut app = App::start(&Setup::new(Seed(1)).with(CARDS_FLAG, NO_SET)).unwrap();
    app.adapt_to(Device::PHONE);
    assert!((0..21).all(|place| app.layout().place(&app.round.board, place).height >= 44.0));
}

#[test]
fn the_longest_message_has_room() {
    let worst = "3GSS 3GSO 1BFS 3BSS 2GFS";
    let mut session = start("classic", 1, &[(CARDS_FLAG, worst), (PLAYERS, "4")]);
    let state = play(&mut session, &format!("{PHONE} key 7 \n key b \n key d \n key e \n key 5"));
    assert_eq!(state.get("message").matches('(').count(), 4, "every feature fails");
    let lines = Text::new(14.0, Ink::BLACK).wrap(state.get("message"), UPRIGHT_MESSAGE.width);
    assert!(lines.len() as f32 * 17.0 <= UPRIGHT_MESSAGE.height, "{lines:?}");
}

#[test]
fn the_menu_has_what_the_bar_has() {
    for (button, key) in ["Junior", "Puzzle", "Daily", "Shapes", "Theme", "Marks"]
        .into_iter()
        .zip('2'..)
        .chain([("1 player", '9'), ("New game", '0')])
    {
        let mut session = after(PHONE);
        tap(&mut session, "Menu");
        tap(&mut session, button);
        session.escape();
        assert_eq!(describe(&session), describe(&after(&format!("{PHONE} key {key}"))));
    }
}

#[test]
fn turning_the_phone_keeps_the_game_and_leaves_no_menu_without_its_buttons() {
    let script = format!("{A_SET} pick a \n");
    let turned = format!("{PHONE} {script} device wide keyboard");
    assert_eq!(describe(&after(&turned)), describe(&after(&script)));
    assert_eq!(
        describe(&after(&format!("{PHONE} key v \n device wide touch"))).get("screen"),
        "pause"
    );
}

#[test]
fn the_upright_screens_are_unchanged() {
    let mut session = after(&format!("{PHONE} {A_SET} key x \n key x \n pick b"));
    assert_picture!("game-phone", session.picture(1.0));
    tap(&mut session, "Menu");
    assert_picture!("game-phone-menu", session.picture(1.0));
    tap(&mut session, "Puzzle");
    finish_by_turns(&mut session, &[""]);
    assert_picture!("game-phone-end", session.picture(1.0));
    tap(&mut session, "Undo");
    assert_picture!("game-phone-puzzle", session.picture(1.0));
}
