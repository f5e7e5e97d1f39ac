//! Files as people write them: those that must be read, and those that must be refused.

use set_by_step::set::{Feature, read_cards};

use test_support::project_path;

#[track_caller]
pub fn assert_reads(texts: &[&str], codes: &str) {
    for text in texts {
        let cards = read_cards(text).unwrap_or_else(|error| panic!("{text:?}: {error}"));
        assert_eq!(format!("{cards:?}"), format!("[{codes}]"), "{text:?}");
    }
}

#[track_caller]
pub fn assert_refuses(cases: &[(&str, usize, &str)]) {
    for (text, line, cause) in cases {
        let error = read_cards(text).expect_err(text).to_string();
        assert!(error.starts_with(&format!("line {line}: ")), "{text:?}: {error}");
        assert!(error.contains(cause), "{text:?}: {error}");
    }
}

#[test]
fn codes_and_barred_cards_are_read_in_any_case_and_spacing() {
    let texts = [
        "3GSD 2RLS",
        "\n 3gsd,\t2rls \n\n",
        "3GSD2RLS",
        "3GSD+2RLS",
        "3 G S D\u{A0}2-R-L-S",
        "|3,G,S,D||2,R,L,S|",
        "| 3, g, s, d |\n| 2, r, l, s |",
        "* a: |3,G,S,D|   b: |2,R,L,S|",
        "[\"3GSD\", \"2RLS\"]",
        "# Monday\n3GSD -- 2RLS # not 1RLD",
        "```text\n**3GSD** `2RLS`\n```",
        "table: 3GSD -- 2RLS\nselected: 3GSD\ndeck: 0\nsets: 1RLD+1RLS+1RLO",
    ];
    assert_reads(&texts, "3GSD, 2RLS");
}

#[test]
fn words_are_read_in_any_order_and_by_their_usual_synonyms() {
    let texts = [
        "two blue striped ovals\none red open diamond",
        "2 Purple Shaded Oval, 1 RED EMPTY DIAMONDS.",
        "ovals striped violet two; rectangle hollow red one",
        "two blue hatched O's and a red outlined rhombus",
        "1. two blue striped circles\n2. one red blank diamond",
        "- 2-blue-striped-ovals\n- 1RLD",
    ];
    assert_reads(&texts, "2BSO, 1RLD");
    assert_reads(&["three green full Xs", "3 filled green crosses", "3 G solid squiggles"], "3GFS");
}

#[test]
fn every_word_on_the_reference_page_means_what_the_page_says() {
    let page = std::fs::read_to_string(project_path("book/src/notation.md")).unwrap();
    let mut values = 0;
    for line in page.lines() {
        let cells: Vec<&str> = line.split('|').map(|cell| cell.trim_matches([' ', '`'])).collect();
        let ["", name, letter, words, ""] = cells[..] else { continue };
        let place = Feature::ALL.iter().position(|feature| feature.name() == name);
        let Some(place) = place.filter(|_| letter.len() == 1) else { continue };
        for word in words.split(", ") {
            let (mut phrase, mut code) = (["one", "red", "open", "oval"], ["1", "R", "L", "O"]);
            (phrase[place], code[place]) = (word, letter);
            assert_reads(&[&phrase.join(" ")], &code.concat());
        }
        values += 1;
    }
    assert_eq!(values, 12);
}

#[test]
fn a_sheet_is_read_by_its_header() {
    let texts = [
        "number,colour,fill,shape\n2,red,striped,oval\n1,green,solid,squiggle",
        "Shape;Shading;Color;Count\nO;S;R;2,0\nS;F;G;1,00\n",
        "\"fill\"\t\"number\"\t\"shape\"\t\"colour\"\n\"S\"\t\"2\"\t\"O\"\t\"R\"\nF\t1\tS\tG",
        "sep=;\nOur table;;;\n;;;\nnumber;colour;fill;shape\n2;R;S;O\n;;;\n\n1;G;F;S\n;;;",
        "Colour and shape\n\nnumber,colour,fill,shape\n2,R,S,O\n1,G,F,S",
        "#,number,colour,fill,shape,note\n1,2,R,S,O,\"hard, \"\"very\"\"\nhard\"\n2,1,G,F,S,red?",
        ",number,colour,fill,shape\n0,2,R,S,O\n1,1,G,F,S",
        "number,colour,fill,shape\n2,R,S,O\n# more\nnumber,colour,fill,shape\n1,G,F,S",
        "| number | colour | fill | shape |\n|---|---|---|---|\n| 2 | R | S | O |\n|1|G|F|S|",
        "number  colour  fill     shape\n2       red     striped  oval\n1 green solid X",
        "number,card\n1,2RSO\n2,one green solid squiggle",
        ",card\n0,2RSO\n1,1GFS",
        "Card 1,Card 2\n2RSO,1GFS",
        "Monday's table\ncards\n2RSO 1GFS",
        "2,red,striped,oval\n1,green,solid,squiggle",
    ];
    assert_reads(&texts, "2RSO, 1GFS");
}

#[test]
fn what_is_unknown_is_refused_with_what_was_expected() {
    assert_refuses(&[
        ("1RLD\n\n4RLD", 3, "a number (1 2 3)"),
        ("2RS0", 1, "a shape (D S O)"),
        ("|3,G,D,S|", 1, "Expected a fill"),
        ("two pink open ovals", 1, "Expected a colour (red, green or blue)"),
        ("-1 red open oval", 1, "\"-1\" is not a card"),
        ("2.5 red open ovals", 1, "\"2.5\" is not a card"),
        ("My table\n1RLD", 1, "Start a title or a note with #"),
        ("number,colour,fill,shape\n1,red,open,star", 2, "column 4, not \"star\""),
        ("shape,colour,fill,number\noval,red,open,#N/A", 2, "column 4, not \"#N/A\""),
        ("number,colour,fill,shape\n0,1,2,0", 2, "expected a number"),
        ("note,card\n\"two\nlines\",1RLD\nnext,1RLX", 4, "\"1RLX\""),
    ]);
}

#[test]
fn what_is_doubled_or_missing_is_refused() {
    assert_refuses(&[
        ("2RSO\n1RLD\ntwo red shaded ovals", 3, "2RSO is there twice, first on line 1"),
        ("two red green ovals", 1, "second colour"),
        ("two red ovals\nstriped", 1, "Add a fill"),
        ("number,colour,shape\n1,red,oval", 1, "no column for the fill"),
        ("number,colour,color,fill,shape", 1, "more than one column for the colour"),
        ("number,colour,fill,shape\n1,red,open", 2, "expected a shape"),
        ("number,colour,fill,shape\n1,red,open,oval,2", 2, "beyond the header's last column"),
        ("place,card\na,1RLD\nb,", 3, "no card"),
    ]);
}

#[test]
fn what_could_mean_two_things_is_refused() {
    assert_refuses(&[
        ("S S R 2", 1, "\"S\" is not a card"),
        ("two red oval(s)", 1, "Expected a fill"),
        ("1. red open oval", 1, "Add a number"),
        ("1RLD\nnumber,colour,fill,shape\n2,R,S,O", 1, "above the header"),
        ("1RLD1RLS\ncards\n2RSO", 1, "above the header"),
        ("two red stripd ovals\ncards\n1RLD", 1, "above the header"),
        ("id,number,colour,fill,shape\n#7,2,red,open,oval", 2, "a card or a comment"),
        ("code,number,colour,fill,shape\n1RLD,2,R,S,O", 2, "not this row's card"),
        ("code,colour\n1RLD,green", 1, "no column for the number"),
        ("card,note\n1RLD,\"oops\n2RSO,fine", 2, "Close the quote"),
    ]);
}

#[test]
fn a_file_without_cards_is_refused() {
    for text in ["", " \n", "# 1RLD", "number,colour,fill,shape\n,,,"] {
        assert!(read_cards(text).unwrap_err().to_string().contains("no cards"), "{text:?}");
    }
    assert!(read_cards("PK\x03\x04\x14\0").unwrap_err().to_string().contains("as CSV"));
}
