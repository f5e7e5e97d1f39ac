//! Fits prose to a terminal.

use textwrap::{Options, WordSplitter};

/// How to break lines at `width` columns. A hyphen is no place for it, as flags and paths have them.
pub fn options(width: usize) -> Options<'static> {
    // All three are named, since another crate's features would change what is usual.
    Options::new(width)
        .word_separator(textwrap::WordSeparator::AsciiSpace)
        .wrap_algorithm(textwrap::WrapAlgorithm::FirstFit)
        .word_splitter(WordSplitter::NoHyphenation)
}

/// A paragraph, indented, in lines that fit a narrow terminal.
pub fn wrapped(paragraph: &str) -> String {
    const WIDTH: usize = 76;
    let words = paragraph.split_whitespace().collect::<Vec<_>>().join(" ");
    indented(&textwrap::fill(&words, options(WIDTH).break_words(false)))
}

/// Lines that are laid out already, indented.
pub fn indented(text: &str) -> String {
    text.lines().map(|line| format!("    {line}").trim_end().to_owned() + "\n").collect()
}
