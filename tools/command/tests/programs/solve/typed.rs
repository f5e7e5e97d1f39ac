//! The forms that people, word processors and other programs really write.

use set_by_step::set::Reading;

use super::examples::{assert_reads, assert_refuses};
use test_support::{Run, project_path};

fn file(name: &str) -> String {
    std::fs::read_to_string(project_path("tools/command/tests/programs/solve/typed").join(name))
        .unwrap()
}

#[test]
fn each_saved_file_has_its_right_result() {
    let lists = ["labelled.txt", "numbered.txt", "bullets.txt", "hash-numbered.txt"];
    for name in lists.into_iter().chain(["headings.csv", "cards.json"]) {
        assert_reads(&[&file(name)], "1RLD, 2RLD, 3RLD");
    }
    for name in ["two-cards-a-row.csv", "two-cards-a-row-unnamed.csv"] {
        assert_reads(&[&file(name)], "1RLD, 2RLD, 3RLD, 1GFO");
    }
    assert_reads(&[&file("headings.csv").replace(',', "\t")], "1RLD, 2RLD, 3RLD");
    assert_reads(&[&file("purple-and-empty.txt")], "1BLD, 2BLD, 3BLD");
    assert_refuses(&[(
        &file("words-across-commas.txt"),
        1,
        "\"one red oval\" is not a whole card. Add a fill",
    )]);
}

#[test]
fn labels_numbering_and_bullets_are_skipped() {
    let marks = [
        ["Card 1: ", "Card 2: "],
        ["Card #1 - ", "card #2 – "],
        ["CARD A ", "CARD B "],
        ["No. 1 ", "No.2: "],
        ["Row 1: ", "Row 2:"],
        ["First card: ", "2nd card: "],
        ["1st: ", "3rd: "],
        ["Top left: ", "bottom: "],
        ["(1) ", "(2) "],
        ["[1] ", "[2] "],
        ["(a) ", "(b) "],
        ["i. ", "ii) "],
        ["1.", "2."],
        ["1)", "2)"],
        ["1\t", "2\t"],
        ["1 - ", "2 - "],
        ["11,", "12,"],
        ["1.1 ", "1.2. "],
        ["#1 ", "#2: "],
        ["① ", "② "],
        ["●\t", "o\t"],
        ["\u{F0B7}\t", "\u{FFFD} "],
        ["-", "➢ "],
        ["- [x] ", "> "],
    ];
    for [first, second] in marks {
        for [a, b] in [["2RSO", "1GFS"], ["two red striped ovals", "one green solid squiggle"]] {
            assert_reads(&[&format!("{first}{a}\n{second}{b}\n")], "2RSO, 1GFS");
        }
    }
    let in_one_line =
        ["(1) 2RSO (2) 1GFS", "1. 2RSO 2. 1GFS", "Card 1: 2RSO, Card 2: 1GFS", "#1 2RSO #2 1GFS"];
    assert_reads(&in_one_line, "2RSO, 1GFS");
}

#[test]
fn other_peoples_words_and_letters_are_read() {
    let texts = [
        "2PEO 1GFS",
        "p2eo SFG1",
        "|2,P,E,O| |1,G,F,S|",
        "2x purple empty capsules, a single green solid peanut",
        "2 x blue open ovals, 1 × green solid tilde",
        "a pair of blue open ovals and one green worm with solid",
        "number: 2, colour: blue, fill: open, shape: oval\nshape=X fill=solid color=green count=1",
        "2,blue,open,oval 1,green,solid,X",
        "two ovals (blue, open), one squiggle (green, solid)",
        "number,colour,fill,shape\n2E+00,P,E,O\n1,G,F,S",
    ];
    assert_reads(&texts, "2BLO, 1GFS");
    assert_reads(&["2RDS", "SRD2", "D2SR"], "2RSD");
    assert_reads(&["SS2R", "R2SS"], "2RSS");
}

#[test]
fn a_row_may_hold_several_cards() {
    let rows = "\n2,R,S,O,1,G,F,S\n3,B,L,D,,,,";
    for second in [
        "number,colour,fill,shape",
        "Number2,Colour2,Fill2,Shape2",
        "number.1,colour.1,fill.1,shape.1",
        "Card 2 number,Card 2 colour,Card 2 fill,Card 2 shape",
        ",,,",
    ] {
        assert_reads(&[&format!("number,colour,fill,shape,{second}{rows}")], "2RSO, 1GFS, 3BLD");
    }
    assert_reads(
        &[&format!("number,colour,fill,shape{rows}"), "id,card,\n1,2RSO,1GFS\n2,3BLD,"],
        "2RSO, 1GFS, 3BLD",
    );
}

#[test]
fn json_is_read_in_its_usual_shapes() {
    let solved = Run::new("set-by-step").args(["solve", "--json"]).input("1RLD 2RLD 3RLD").stdout();
    let texts = [
        &solved,
        r#"[[1, "red", "open", "diamond"], [2, "R", "L", "D"], ["3RLD"]]"#,
        r#"{"name": "Monday", "table": ["1RLD", null, "two red open diamonds", "3RLD"]}"#,
        r#"{"game": {"cards": [{"id": 7, "code": "1RLD"}, {"code": "2RLD"}, {"card": "3RLD"}]}}"#,
        "{\"card\": \"1RLD\"}\n{\"card\": \"2RLD\"}\n{\"card\": \"3RLD\"}\n",
        "```json\n[{\"card\": \"1RLD 2RLD 3RLD\"}]\n```",
        "{1RLD, 2RLD, 3RLD}",
    ];
    assert_reads(&texts, "1RLD, 2RLD, 3RLD");

    for (text, cause) in [
        (r#"[{"card": "1RLD"}, {"number": 2, "color": "red", "shape": "oval"}]"#, "entry 2: "),
        (r#"{"card": "1RLD", "card": "2RLD"}"#, "the same name twice"),
        (r#"{"card": "1RLD", "other": "2RLD"}"#, "holds 2RLD"),
        (r#"[{"card": "1RLD"},"#, "cannot be read as it"),
        (&"[{\"a\":".repeat(100_000), "nested more than 16 deep"),
    ] {
        let error = Reading::of(text).err().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn what_might_be_part_of_a_card_is_never_dropped_to_make_a_line_fit() {
    assert_refuses(&[
        ("one red oval; solid green diamond two", 1, "Add a fill"),
        ("one, red, oval; solid, green, diamond, two, open", 1, "Add a fill"),
        ("one-red-oval solid-green-diamond-two-open", 1, "Add a fill"),
        ("one red oval and solid green diamond two open", 1, "Add a fill"),
        ("1RLD 2 3RLD", 1, "cannot follow \"2\""),
        ("3 1RLD", 1, "cannot follow \"3\""),
        ("R, 1RLD", 1, "\"R\" is not a card"),
        ("3RD 1RLD", 1, "\"3RD\" is not a card"),
        ("1RLD\n#3 red open diamonds", 2, "ambiguous"),
        ("red2", 1, "not a card"),
        ("1ROS", 1, "a striped oval or an open squiggle"),
        ("number,colour,fill,shape,,,,\n1,R,L,D,2,red,opne,oval", 2, "no heading"),
        ("number,colour,fill,shape,n,c,f,s\n1,R,L,D,2,red,open,oval", 2, "another card"),
        ("number,colour,fill,shape,number,colour,fill,shape\n1,R,L,D,2,R,,D", 2, "column 7"),
    ]);
}

#[test]
fn a_card_in_a_comment_is_skipped_and_named() {
    let output =
        Run::new("set-by-step").args(["solve"]).input("# Monday\n1RLD 2RLD\n# 3RLD").output();
    let remarks = String::from_utf8(output.stderr).unwrap();
    assert_eq!(
        remarks,
        "note: standard input: line 3: skipped \"# 3RLD\", which looks like part of a card.\n\
         0 sets in 2 cards\n"
    );
}
