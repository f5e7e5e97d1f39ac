//! What a screen reader hears.

use set_by_step::set::{Card, Family};
use set_by_step::stage::Session;

use super::player::{A_MISS, A_SET, MODES, after, describe, sets_on, start};

fn heard(session: &Session) -> String {
    session.speech().unwrap().to_string()
}

#[test]
fn a_game_is_finished_by_ear_alone() {
    let mut session = start("junior", 1, &[]);
    loop {
        let speech = heard(&session);
        let (letters, cards): (Vec<&str>, Vec<Option<Card>>) = (speech.lines().skip(1))
            .filter_map(|line| line.split_once(": ").filter(|(letter, _)| letter.len() == 1))
            .map(|(letter, words)| {
                (letter, Card::all().find(|c| c.words(Family::Classic) == words))
            })
            .unzip();
        let Some(&set) = sets_on(&cards).first() else { break };
        session.play(&set.map(|index| format!("key {}\n", letters[index])).concat()).unwrap();
    }
    assert_eq!(describe(&session).get("status"), "over");
    assert!(heard(&session).contains("Stars: finished, no hints and no misses"));
}

#[test]
fn each_move_has_its_sentence() {
    for (script, sentence) in [
        ("key a", "Selected a, three green open ovals."),
        ("key a \n wait 5000 \n move 300 300", "Selected a, three green open ovals."),
        ("key a \n key a", "Deselected a, three green open ovals."),
        ("key a \n key backspace", "No card is selected."),
        ("key right \n key right", "On b, three red solid diamonds."),
        (A_MISS, "Not a set in colour (green, red, red)"),
        (A_SET, "shape. New cards: e, one green solid squiggle; f, two green striped diamonds; g,"),
        ("key x \n key x", "Marked: a, three green open ovals."),
        ("key 5", "The shapes are blocks,"),
        ("key 3", "The puzzle game."),
        ("key 0", "seed 2"),
        ("key w", "Paused."),
        ("key 9", "2 players. When you see a set, press your key"),
        ("key 9 \n key 7", "Owl has called Set."),
        ("key 9 \n key 7 \n key a \n wait 8000", "Out of time: Owl loses a point."),
    ] {
        let speech = after(script).speech().unwrap();
        assert!(speech.news().contains(sentence), "{script}: {}", speech.news());
    }
}

#[test]
fn no_answer_is_given_away_and_a_cover_hides_the_cards() {
    for mode in MODES {
        let mut session = start(mode, 1, &[]);
        let speech = heard(&session);
        assert!(!speech.contains('+'), "{speech}");
        assert!(describe(&session).words("table").iter().all(|code| !speech.contains(code)));
        assert!(!speech.contains("hinted") && !speech.contains("Found"), "{speech}");
        session.play("key w").unwrap();
        assert!(!heard(&session).contains("\na: "));
    }
}
