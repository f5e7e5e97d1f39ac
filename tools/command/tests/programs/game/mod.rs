//! The finished game's command line: `cargo test --test programs game`.
//!
//! Its play is tested where it lives, in `tools/game/src/tests`.

use test_support::{Run, assert_text};

fn game(arguments: &str) -> Run {
    Run::new("set-by-step").args(arguments.split(' ')).args(["--describe"])
}

#[test]
fn help_lists_the_flags_and_the_keys() {
    let help = game("--help").stdout();
    assert_text!("game-flags", help.split("\nCommands").next().unwrap());
}

#[test]
fn a_wrong_value_is_refused_with_the_right_ones() {
    for (arguments, cure) in [
        ("--mode hard", "classic or junior or puzzle or daily"),
        ("--family round", "classic or blocks"),
        ("--theme blue", "dark or light"),
        ("--players 5", "1, 2, 3 or 4"),
        ("--players 0", "1, 2, 3 or 4"),
        ("--date 14/3/2027", "like 2027-03-14"),
        ("--date 27-03-14", "like 2027-03-14"),
        ("--date 2027-13-01", "like 2027-03-14"),
        ("--date 2027-02-29", "fewer days"),
    ] {
        assert!(game(arguments).error(2).contains(cure), "{arguments}");
    }
    assert!(game("--date 2028-02-29").stdout().contains("date: 29 February 2028"));
}

#[test]
fn no_flag_is_ignored_in_silence() {
    for mode in ["classic", "junior", "puzzle"] {
        let [plain, dated] =
            ["", " --date 2027-03-14"].map(|date| game(&format!("--seed 1 --mode {mode}{date}")));
        assert!(dated.error(0).starts_with("warning: --date is only for the daily puzzle"));
        assert_eq!(dated.stdout(), plain.stdout());
    }
    assert!(game("--mode daily --seed 5").error(0).contains("--seed only the other modes"));
    assert_eq!(game("--mode daily --date 2027-03-14").error(0), "");
}

#[test]
fn cards_are_dealt_first() {
    for mode in ["classic", "junior"] {
        let state = game(&format!("--mode {mode} --cards -")).input("3BFO 1RFD").stdout();
        assert!(state.starts_with("table: 3BFO 1RFD "), "{state}");
    }
}

#[test]
fn cards_that_a_mode_cannot_deal_are_refused() {
    let no_set = "1RLD 1RLS 1RSD 1RSS 1GLD 1GLS 1GSD 1GSS 2RLD 2RLS 2RSD 2RSS";
    for (mode, cards, status, cause) in [
        ("junior", "1RFD 2GSO", 1, "2GSO is not in the junior deck"),
        ("puzzle", "1RFD 2GSO", 1, "--cards has 2"),
        ("puzzle", no_set, 1, "no set to find"),
        ("daily", "1RFD", 2, "the date alone"),
    ] {
        let error = game(&format!("--mode {mode} --cards -")).input(cards).error(status);
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_classic_game_is_dealt_as_in_step_9() {
    let table = |name: &str| Run::new(name).seed(77).describe().table();
    assert_eq!(table("set-by-step"), table("iter9"));
}
