//! The daily puzzle, and midnight.

use set_by_step::stage::{Day, Seed, Session, Setup};

use super::player::{describe, finish, listed_set, pick, play, start};
use crate::app::App;
use crate::options::{DATE, MODE};

fn daily(seed: u64, today: Day) -> Session {
    let mut setup = Setup::new(Seed(seed)).with(MODE, "daily");
    setup.today = today;
    Session::start::<App>(&setup).unwrap()
}

#[test]
fn the_date_alone_deals_the_daily_puzzle() {
    let table = |session: Session| describe(&session).table();
    let expected = table(start("daily", 0, &[(DATE, "2027-03-14")]));
    assert_eq!(table(daily(1, Day(20_891))), expected);
    assert_eq!(table(daily(2, Day(20_891))), expected);
    assert_eq!(table(start("puzzle", 20_270_314, &[])), expected);
    assert_ne!(table(daily(1, Day(20_892))), expected);
    assert_eq!(play(&mut daily(1, Day(20_891)), "key 0").table(), expected);
}

#[test]
fn days_become_the_dates_of_the_calendar() {
    for (day, date) in [
        (0, "1 January 1970"),
        (11_016, "29 February 2000"),
        (20_088, "31 December 2024"),
        (20_089, "1 January 2025"),
        (47_541, "1 March 2100"),
        (146_097, "1 January 2370"),
    ] {
        assert_eq!(describe(&daily(1, Day(day))).get("date"), date);
    }
}

#[test]
fn midnight_brings_the_next_puzzle_and_undo_the_last() {
    let tomorrow = describe(&daily(1, Day(1))).table();
    for is_solved in [false, true] {
        let mut session = daily(1, Day(0));
        let before = if is_solved { finish(&mut session) } else { describe(&session) };
        let state = play(&mut session, "day 1");
        assert_eq!((state.get("date"), &state.table()), ("2 January 1970", &tomorrow));
        let state = play(&mut session, "key z");
        assert_eq!((state.get("date"), state.get("sets")), ("1 January 1970", before.get("sets")));
    }
}

#[test]
fn a_half_solved_puzzle_stays_until_the_player_asks_for_todays() {
    for key in ["key 4", "key 0", "key 1 \n key 4"] {
        let mut session = daily(1, Day(0));
        let set = listed_set(&describe(&session)).unwrap();
        pick(&mut session, set);
        let state = play(&mut session, "day 1");
        assert_eq!([state.get("date"), state.get("found")], ["1 January 1970", "1"]);
        assert!(state.get("message").starts_with("It is a new day"));
        assert_eq!(play(&mut session, key).get("date"), "2 January 1970");
    }
}

#[test]
fn midnight_reaches_a_puzzle_that_waits_but_not_one_of_a_chosen_date() {
    for script in ["key 4 \n key 1 \n day 1 \n key 4", "day 1 \n key 4"] {
        assert_eq!(play(&mut start("classic", 1, &[]), script).get("date"), "2 January 1970");
    }
    let mut chosen = start("daily", 1, &[(DATE, "2027-03-14")]);
    assert_eq!(describe(&chosen), play(&mut chosen, "day 1"));
}

#[test]
fn the_other_puzzle_that_the_daily_one_offers_is_never_an_old_one() {
    let mut session = start("puzzle", 1, &[]);
    let solved = finish(&mut session).table();
    session.play("key 4").unwrap();
    finish(&mut session);
    assert!(session.speech().unwrap().to_string().contains("Press 3 for another puzzle"));
    let state = play(&mut session, "key 3");
    assert!(state.table() != solved && state.get("found") == "0");

    // That one is unfinished, so the offer changes.
    session.play("key 4").unwrap();
    assert!(session.speech().unwrap().to_string().contains("Press 3 to go back to your own"));

    let mut same_seed = daily(19_700_101, Day(0));
    let solved = finish(&mut same_seed).table();
    assert_ne!(play(&mut same_seed, "key 3").table(), solved);
}
