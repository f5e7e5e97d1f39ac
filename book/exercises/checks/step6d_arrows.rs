#[path = "../step6d_arrows.rs"]
mod answer;

use set_by_step::stage::Key;

use crate::kit::expect;

#[test]
fn every_key_works_from_every_place_of_any_grid() {
    for (columns, rows) in [(3, 4), (5, 2), (1, 3), (4, 1)] {
        let go = |place: usize, key: Key, expected: usize| {
            let call = format!("moved({place}, {key:?}, {columns}, {rows})");
            expect(call, answer::moved(place, key, columns, rows), expected);
        };
        for place in 0..columns * rows {
            let right = if (place + 1) % columns == 0 { place + 1 - columns } else { place + 1 };
            let below = (place + columns) % (columns * rows);
            go(place, Key::Right, right);
            go(right, Key::Left, place);
            go(place, Key::Down, below);
            go(below, Key::Up, place);
            go(place, Key::Space, place);
        }
    }
}
