//! Makes what an answer or the compiler wrote fit to be shown.

/// The start of `text`, with nothing in it that a terminal would obey.
pub fn first_lines(text: &str, most: usize) -> String {
    const LONGEST: usize = 400;
    let harmless = |c: char| if c.is_control() { ' ' } else { c };
    let line = |line: &str| {
        let start = line.chars().take(LONGEST).map(harmless);
        start.chain(line.chars().nth(LONGEST).map(|_| '…')).collect::<String>()
    };
    text.trim_matches('\n').lines().take(most).map(line).collect::<Vec<String>>().join("\n")
}

/// A path that rustc has reported, the same on every system: with `/`, and by the shortest way.
pub fn tidy_path(path: &str) -> String {
    let mut parts: Vec<&str> = Vec::new();
    for part in path.split(['/', '\\']).filter(|&part| part != ".") {
        match parts.last() {
            Some(&last) if part == ".." && last != ".." && !last.is_empty() => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}
