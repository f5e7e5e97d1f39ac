//! A stale tile
//!
//! This cache is quick, and sometimes wrong. Run the program: the second tile has the wrong shape.
//! Mend it, so that each different tile is drawn once, and only once.

// KIND: find the bug
// MINUTES: 15
// HINT: The two tiles in `main` have something in common. What?
// HINT: A key has to hold all that the result depends on. How many things does `draw` depend on?
// HINT: Keep the width and the height apart in the key. Its type has to change too.
// SINCE: 0.4
// NEAR MISS: `let key = (colour, width * height, 0);` for `let key = (colour, width, height);`

use std::collections::HashMap;

/// A picture, as a list of rows.
pub type Tile = Vec<Vec<u32>>;

#[derive(Default)]
pub struct Tiles {
    // SOLUTION
    known: HashMap<(u32, usize, usize), Tile>,
    // HANDOUT: known: HashMap<(u32, usize), Tile>,
    /// How many times it has had to draw.
    pub drawn: usize,
}

impl Tiles {
    pub fn get(&mut self, colour: u32, width: usize, height: usize) -> &Tile {
        // SOLUTION
        let key = (colour, width, height);
        // HANDOUT: let key = (colour, width * height);
        self.known.entry(key).or_insert_with(|| {
            self.drawn += 1;
            draw(colour, width, height)
        })
    }
}

fn draw(colour: u32, width: usize, height: usize) -> Tile {
    vec![vec![colour; width]; height]
}

fn main() {
    let mut tiles = Tiles::default();
    println!("3 wide and 2 high: {:?}", tiles.get(1, 3, 2));
    println!("2 wide and 3 high: {:?}", tiles.get(1, 2, 3));
    println!("It has drawn {}.", tiles.drawn);
}
