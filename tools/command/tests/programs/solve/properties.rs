//! What holds for any hand and any file, tried on many that are drawn from a seed.

use set_by_step::set::{Card, Family, Reading, read_cards};
use set_by_step::stage::{Dice, Error, Seed, decode};

use super::writing::{NOTATIONS, any, random_hand, saved};

fn read_bytes(bytes: Vec<u8>) -> Result<Vec<Card>, Error> {
    read_cards(&decode(&bytes))
}

// ANCHOR: plain
fn read_plainly(text: &str) -> Result<Vec<Card>, Error> {
    text.split_whitespace().map(|code| code.parse()).collect()
}
// ANCHOR_END: plain

#[test]
fn the_plain_reader_and_the_full_one_agree_on_codes() {
    let text: String = Card::all().map(|card| format!("{card} ")).collect();
    assert_eq!(read_plainly(&text), Ok(Card::all().collect()));
    assert_eq!(read_cards(&text), read_plainly(&text));
}

// ANCHOR: round_trip
#[test]
fn every_notation_reads_back_as_the_hand_that_was_written() {
    let mut dice = Dice::new(Seed(1));
    for _ in 0..500 {
        let hand = random_hand(&mut dice, Card::COUNT);
        for write in NOTATIONS {
            let text = write(&hand, &mut dice);
            assert_eq!(read_bytes(saved(&text, &mut dice)), Ok(hand.clone()), "{text}");
        }
    }
}
// ANCHOR_END: round_trip

#[test]
fn a_slip_of_one_key_never_loses_a_card_or_changes_two() {
    let mut dice = Dice::new(Seed(2));
    let keys: Vec<char> = ('a'..='z').chain('0'..='9').chain(" ,;.|\"-\n\t".chars()).collect();
    for _ in 0..20_000 {
        let hand = random_hand(&mut dice, 5);
        let mut text = any(&NOTATIONS, &mut dice)(&hand, &mut dice);
        let at = dice.roll(text.len());
        let key = any(&keys, &mut dice).to_string();
        let (length, typed) = any(&[(0, key.as_str()), (1, &key), (1, "")], &mut dice);
        text.replace_range(at..at + length, typed);

        // A slip can turn 1RLD into 2RLD, and no reader could tell.
        if let Ok(read) = read_cards(&text) {
            let changed = read.iter().zip(&hand).filter(|(a, b)| a != b).count();
            assert!(read.len() == hand.len() && changed <= 1, "{text:?} gave {read:?}");
        }
    }
}

#[test]
fn whatever_looks_like_part_of_a_card_is_used_or_named() {
    let mut dice = Dice::new(Seed(4));
    let (mut used, mut refused, mut remarked) = (0, 0, 0);
    for _ in 0..10_000 {
        let mut hand = random_hand(&mut dice, 5);
        let stray = hand.pop().unwrap();
        let mut text = any(&NOTATIONS, &mut dice)(&hand, &mut dice);
        if let Some((header, _)) = text.split_once("shape").filter(|_| text.contains("fill")) {
            // A sheet gets more columns, with headings that we do not know or with none.
            let end = header.len() + text[header.len()..].find('\n').unwrap();
            let separator = text[..end].matches([',', ';', '\t']).next_back().unwrap().to_owned();
            text.insert_str(end, &(separator + any(&["", "note"], &mut dice)).repeat(dice.roll(5)));
        }

        let (code, words) = (stray.to_string(), stray.words(Family::Classic));
        let words: Vec<&str> = words.split(' ').collect();
        let joint = any(&[" ", ",", ";", "\t"], &mut dice);
        let first = dice.roll(3);
        let part = words[first..first + 2 + dice.roll(3 - first)].join(joint);
        let part =
            any(&[code.as_str(), &code[..3], &words.join(joint), &part], &mut dice).to_owned();
        let lead =
            any(&[" ", ",", ";", "\t", " # ", "\n", "\n#", "\n# ", "\n#3 ", "\n2. "], &mut dice);
        let ends: Vec<usize> =
            text.match_indices('\n').map(|(at, _)| at).chain([0, text.len()]).collect();
        text.insert_str(
            any(&ends, &mut dice),
            &format!("{lead}{part}{}", any(&["\n", " "], &mut dice)),
        );

        match Reading::of(&text) {
            Err(_) => refused += 1,
            Ok(reading) if !reading.remarks.is_empty() => remarked += 1,
            Ok(reading) => {
                hand.push(stray);
                let is_whole = hand.iter().all(|card| reading.cards.contains(card));
                assert!(is_whole, "{text:?} gave {:?}", reading.cards);
                used += 1;
            }
        }
    }
    assert!(used.min(refused).min(remarked) > 500, "{used} {refused} {remarked}");
}

#[test]
fn any_bytes_are_read_or_refused_with_a_line() {
    let pieces: Vec<&str> = "number,colour,fill,shape\n~card~table:~selected:~sep=~```~1RLD~2~S~\
                             red~open~oval~a)~,~;~|~\t~ ~\n~\r~\"~#~-~.~:~é~’~\u{FEFF}~\0~\u{1B}"
        .split('~')
        .collect();
    let mut dice = Dice::new(Seed(3));
    for _ in 0..30_000 {
        let mut piece = || match dice.roll(12) {
            0 => vec![dice.roll(256) as u8],
            _ => any(&pieces, &mut dice).into(),
        };
        let mut bytes: Vec<u8> = (0..16).flat_map(|_| piece()).collect();
        bytes.truncate(dice.roll(100));
        if let Err(error) = read_bytes(bytes).map_err(|error| error.to_string()) {
            assert!(error.starts_with("line ") || error.starts_with("found no cards"), "{error}");
            assert!(!error.contains(char::is_control), "{error:?}");
        }
    }
}
