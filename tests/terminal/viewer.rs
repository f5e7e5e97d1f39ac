//! Reads the cards off a screen by eye, as a player does. It shares no table with the art.

use set_by_step::set::Card;

/// The label and the card of every picture or barred card in `screen`, in reading order.
pub fn cards_seen(screen: &str) -> Vec<(char, Card)> {
    let lines: Vec<&str> = screen.lines().collect();
    let mut seen = Vec::new();
    for (y, line) in lines.iter().enumerate() {
        for x in 0..line.len() {
            match line.as_bytes()[x..] {
                [b'.', b'-' | b'*', b' ', label @ b'a'..=b'z', b' ', ..] => {
                    let inside = lines[y + 1..y + 8].iter().map(|line| &line[x + 1..x + 20]);
                    seen.push((label.into(), pictured(&inside.collect::<Vec<&str>>())));
                }
                [label, b':', b' ', b'|', ..] => {
                    let code = line[x + 4..x + 11].replace(',', "");
                    seen.push((label.into(), code.parse().unwrap()));
                }
                _ => {}
            }
        }
    }
    seen
}

// ANCHOR: pictured
fn pictured(inside: &[&str]) -> Card {
    let (waist, letters) = (inside[2], inside[6].replace(' ', ""));
    let shown = |marks: [(char, char); 2], otherwise: char| {
        marks.into_iter().find(|&(mark, _)| waist.contains(mark)).map_or(otherwise, |m| m.1)
    };
    let fill = shown([('-', 'S'), ('#', 'F')], 'L');
    let shape = shown([('/', 'D'), (')', 'S')], 'O');
    format!("{}{}{fill}{shape}", letters.len(), &letters[..1]).parse().unwrap()
}
// ANCHOR_END: pictured

/// The labels of the first set in `seen`, by the plain rule: all the same or all different.
pub fn set_seen(seen: &[(char, Card)]) -> Option<String> {
    let pairs = seen.iter().flat_map(|a| seen.iter().map(move |b| (a, b)));
    let mut triples = pairs.flat_map(|(a, b)| seen.iter().map(move |c| [a, b, c]));
    let set = triples.find(|[a, b, c]| {
        let [x, y, z] = [a, b, c].map(|(_, card)| card.digits());
        let passes =
            |i: usize| (x[i] == y[i]) == (y[i] == z[i]) && (x[i] == y[i]) == (x[i] == z[i]);
        a.0 < b.0 && b.0 < c.0 && (0..4).all(passes)
    })?;
    Some(set.iter().map(|(label, _)| label).collect())
}
