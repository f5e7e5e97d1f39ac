//! A sentence, and a place in the book, for each error that beginners meet most.

/// The page of the book that has a heading for each.
const PAGE: &str = "errors";

struct Advice {
    codes: &'static [&'static str],
    /// What else has to be true of the error's words.
    applies: fn(&str) -> bool,
    heading: &'static str,
    /// In lines that fit a terminal.
    sentence: &'static str,
}

/// Of those that fit an error, the first is given.
const ADVICE: [Advice; 20] = [
    Advice {
        codes: &["E0061", "E0308"],
        applies: calls_what_it_should_name,
        heading: "The wrong type or arguments",
        sentence: "To hand a function to `stage::show`, write its name with no brackets: `draw`,\n\
                   not `draw()`. Where you do mean to call it, give it the canvas: `draw(canvas)`.",
    },
    Advice {
        codes: &["E0277", "E0308"],
        applies: mixes_whole_numbers_and_fractions,
        heading: "Whole numbers and fractions",
        sentence: "Rust never mixes whole numbers and fractions. Convert one, as in\n\
                   `column as f32` or `x as usize`, and write 2.0 where a fraction is wanted.",
    },
    Advice {
        codes: &["E0277", "E0308"],
        applies: mixes_whole_numbers,
        heading: "Two kinds of whole number",
        sentence: "These are two different kinds of whole number. Convert one with `as`. An\n\
                   index or a count is a `usize`.",
    },
    Advice {
        codes: &["E0308", "E0317"],
        applies: |words| words.contains("found `()`"),
        heading: "A missing result",
        sentence: "Something gives no value here. A block's value is its last line, with no\n\
                   semicolon, and an `if` that gives a value needs an `else`.",
    },
    Advice {
        codes: &["E0277", "E0369"],
        applies: |words| ["Display", "Debug", "`==`"].iter().any(|name| words.contains(name)),
        heading: "Printing and comparing",
        sentence: "Print a list or a struct with `{:?}`. For a type of your own, that needs\n\
                   `#[derive(Debug)]`, and `==` needs `#[derive(PartialEq)]`.",
    },
    Advice {
        codes: &["E0277", "E0308", "E0369", "E0599"],
        applies: |words| words.contains("Option<"),
        heading: "A value that may be missing",
        sentence: "An `Option` is not the value inside it. Wrap a value with `Some(…)`, and get\n\
                   one out with `if let Some(value) = …`.",
    },
    Advice {
        codes: &["E0614"],
        applies: |_| true,
        heading: "A star too many",
        sentence: "Rust has no `**`: three to the power `n` is `3_usize.pow(n as u32)`. A `*` in\n\
                   front of a value follows a reference, and this value is not one.",
    },
    Advice {
        codes: &["E0277", "E0308"],
        applies: |words| words.contains("`&"),
        heading: "A reference or a value",
        sentence: "A reference and a value are different types. `&value` lends a value, and\n\
                   `*reference` is the value that a reference points to.",
    },
    Advice {
        codes: &["E0308", "E0061"],
        applies: |_| true,
        heading: "The wrong type or arguments",
        sentence: "Compare what you gave with the function's first line, which lists what it\n\
                   takes and what it gives back.",
    },
    Advice {
        codes: &["E0382", "E0505", "E0507", "E0508"],
        applies: |_| true,
        heading: "A value that has moved",
        sentence: "A value has one owner, and handing it on moves it. Lend it with `&`, or make\n\
                   a second with `.clone()`. A small type of your own can `#[derive(Clone, Copy)]`.",
    },
    Advice {
        codes: &["E0499", "E0502", "E0503", "E0506"],
        applies: |_| true,
        heading: "Changing what is borrowed",
        sentence: "Nothing may change a value while it is lent out, as it is to a loop over it.\n\
                   Finish reading first, or loop over a copy.",
    },
    Advice {
        codes: &["E0106"],
        applies: |_| true,
        heading: "A reference that does not say whose it is",
        sentence: "Rust cannot tell what this reference borrows from. For a text in quotes or a\n\
                   `const`, write `&'static`, as in `&'static str`. For a value that is made\n\
                   as the program runs, use no reference, but a `String` or a `Vec`.",
    },
    Advice {
        codes: &["E0515", "E0597", "E0716"],
        applies: |_| true,
        heading: "A reference that outlives its value",
        sentence: "A value ends with the block that made it, so no reference to it can leave.\n\
                   Give the value itself: a `Vec` or a `String`.",
    },
    Advice {
        codes: &["E0384", "E0594", "E0596"],
        applies: |_| true,
        heading: "Changing what is not mut",
        sentence: "Only what is marked `mut` can change: `let mut` for a variable, and `&mut`\n\
                   for something that is lent.",
    },
    Advice {
        codes: &["E0432", "E0433", "E0463"],
        applies: |words| ["unlinked crate", "find crate"].iter().any(|end| words.contains(end)),
        heading: "An unknown crate",
        sentence: "The judge has the standard library and `set_by_step`, and no other crate,\n\
                   whatever `cargo add` has put in Cargo.toml. For chance, there is `Dice`.\n\
                   Part two's library has only the first: minifb and rand belong in main.rs.\n\
                   If you mean a module, it needs a `mod` or a `use` line with just that name.",
    },
    Advice {
        codes: &[""],
        applies: |words| words.starts_with("couldn't read"),
        heading: "A file that cannot be read",
        sentence: "The judge has the files of your project whose paths are written out, from the\n\
                   file that names them, as in \"../title.txt\". It has no link or hidden file,\n\
                   and nothing from `checks`, `library`, `target` or `teacher`.",
    },
    Advice {
        codes: &["E0405", "E0412", "E0422", "E0425", "E0432", "E0433", "E0583", "E0599", "E0609"],
        applies: |_| true,
        heading: "An unknown name",
        sentence: "Check the spelling. A name from another module needs a `use` line, and\n\
                   its file a `mod` line. A variable lasts only to the end of its block.",
    },
    Advice {
        codes: &["E0451", "E0603", "E0616", "E0624"],
        applies: |_| true,
        heading: "A private name",
        sentence: "Another module can use only what is marked `pub`.",
    },
    Advice {
        codes: &["E0004", "E0005", "E0046", "E0063"],
        applies: |_| true,
        heading: "Something left out",
        sentence: "A `match` needs an arm for every case, a struct a value for every field, and\n\
                   a trait all of its items. The error names what is missing.",
    },
    Advice {
        codes: &["unused_must_use"],
        applies: |words| words.contains("operation") || words.contains("comparison"),
        heading: "A result that is thrown away",
        sentence: "This line works something out and throws it away. To change a variable, assign to\n\
                   it, as in `x += …` or `x = …`.",
    },
];

/// The heading for an answer that compiles, but not with its checks.
pub const RENAMED: &str = "A renamed function";

/// What we have to add to the error or warning with this `code` and these `words`, if anything.
pub fn about(code: &str, words: &str) -> Option<String> {
    sentence_and_link(code, words).map(|(sentence, link)| joined(sentence, &link))
}

/// The same in two pieces, for a page: the sentence, and its address within the book.
pub fn sentence_and_link(code: &str, words: &str) -> Option<(&'static str, String)> {
    let fits = |advice: &&Advice| advice.codes.contains(&code) && (advice.applies)(words);
    ADVICE.iter().find(fits).map(|advice| (advice.sentence, link(advice.heading)))
}

/// `sentence`, and then where the book says more.
pub fn with_a_link(sentence: &str, heading: &str) -> String {
    joined(sentence, &link(heading))
}

fn joined(sentence: &str, link: &str) -> String {
    format!("{sentence}\nIn the book: {link}")
}

fn link(heading: &str) -> String {
    format!("{PAGE}.html#{}", heading.to_lowercase().replace(' ', "-"))
}

const FRACTIONS: [&str; 4] = ["f32", "f64", "{float}", "floating-point number"];
#[rustfmt::skip]
const WHOLE_NUMBERS: [&str; 10] =
    ["usize", "isize", "u8", "u16", "u32", "u64", "i8", "i16", "i32", "i64"];

/// How many of these types the words name.
fn count(words: &str, types: &[&str]) -> usize {
    types.iter().filter(|name| words.contains(*name)).count()
}

/// `draw()` gives two errors: the call has no canvas, and its result is not a function.
fn calls_what_it_should_name(words: &str) -> bool {
    let lacks_a_canvas = words.contains("takes 1 argument but 0") && words.contains("Canvas`");
    lacks_a_canvas || words.contains("expected fn pointer, found `()`")
}

fn mixes_whole_numbers_and_fractions(words: &str) -> bool {
    count(words, &FRACTIONS) > 0 && (count(words, &WHOLE_NUMBERS) > 0 || words.contains("integer"))
}

fn mixes_whole_numbers(words: &str) -> bool {
    count(words, &WHOLE_NUMBERS) > 1 || words.contains("cannot be indexed by `i")
}

#[cfg(test)]
mod tests {
    use super::{ADVICE, PAGE, RENAMED, about, sentence_and_link};

    #[test]
    fn a_power_and_a_missing_lifetime_are_given_their_cures() {
        let power = about("E0614", "type `u32` cannot be dereferenced").unwrap();
        assert!(power.contains(".pow(") && power.ends_with("errors.html#a-star-too-many"));
        let (lifetime, link) = sentence_and_link("E0106", "missing lifetime specifier").unwrap();
        assert!(lifetime.contains("`&'static str`") && lifetime.contains("`String`"));
        assert_eq!(link, "errors.html#a-reference-that-does-not-say-whose-it-is");
    }

    #[test]
    fn a_function_that_is_called_where_it_should_be_named_is_told_to_lose_its_brackets() {
        let no_canvas = "this function takes 1 argument but 0 arguments were supplied\n\
                         argument #1 of type `&mut Canvas` is missing";
        let no_function = "mismatched types\nexpected fn pointer, found `()`";
        for (code, words) in [("E0061", no_canvas), ("E0308", no_function)] {
            assert!(about(code, words).unwrap().contains("no brackets"), "{code}");
        }
    }

    #[test]
    fn every_link_leads_to_a_heading_of_the_book() {
        let path = format!("{}/../../book/src/{PAGE}.md", env!("CARGO_MANIFEST_DIR"));
        let page = std::fs::read_to_string(path).unwrap();
        for heading in ADVICE.iter().map(|advice| advice.heading).chain([RENAMED]) {
            assert!(page.lines().any(|line| line == format!("## {heading}")), "{heading}");
        }
    }
}
