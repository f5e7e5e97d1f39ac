//! The game on a phone, and through a screen reader.

use set_by_step::stage::Device;
use set_by_step::testing::{assert_picture, line};

use super::example::view::layout::UPRIGHT;
use super::playing::{WIN, lost, played};
use test_support::phone::{assert_fit_for_a_phone, click_on, news};

const PHONE: &str = "device upright touch; ";

#[test]
fn every_screen_fits_a_phone() {
    const { assert!(UPRIGHT.card.width >= 44.0) };
    for mut session in [played(""), played("key h"), played("key o"), played(&WIN), lost()] {
        session.set_device(Device::PHONE);
        assert_fit_for_a_phone(&session);
    }
    let table = played(&format!("{PHONE}pick Ah; pick Qd; key space; pick 9h"));
    assert_picture!("pyramid-phone", table.picture(1.0));
    assert_picture!("pyramid-phone-menu", played(&format!("{PHONE}key o")).picture(1.0));
}

#[test]
fn a_game_is_won_by_touch_alone() {
    let draw = click_on(&played(PHONE), "Draw");
    let session = played(&format!("{PHONE}{}", WIN.replace("key space\n", &draw)));
    assert_eq!(line(&session, "status"), "won");
}

#[test]
fn each_move_says_what_it_did_and_what_has_come_free() {
    for (script, sentence) in [
        ("pick Ah", "The ace of hearts goes with any queen."),
        ("pick Ah; pick Qd", "Took the ace of hearts and the queen of diamonds."),
        ("key space", "Drew the ace of clubs. Now free: s, 9 of diamonds on the stock."),
        ("key space; key u", "Move 1 is taken back."),
        ("key right", "On the 7 of spades."),
        ("key o; key 1", "Options for the next deal: safe shuffle off, threshold 5, passes 2."),
    ] {
        assert_eq!(news(&played(script)), sentence);
    }
    assert!(news(&played(&WIN)).ends_with("you win."));
    assert!(news(&lost()).ends_with("No moves left."));
}

#[test]
fn a_listener_hears_the_pyramid_but_not_the_order_of_the_stock() {
    let speech = played("pick Ah; pick Qd").speech().unwrap().to_string();
    assert!(speech.contains("\na: 7 of spades\nc: 9 of hearts\n"), "{speech}");
    assert!(speech.contains("Row 7: 7 of spades, gap, 9 of hearts"), "{speech}");
    assert!(speech.contains("s: ace of clubs on the stock") && !speech.contains("9 of diamonds"));
}
