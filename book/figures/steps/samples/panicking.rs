//! A program with a slip, for the page on finding a bug.
// ANCHOR: all
const SHAPES: [&str; 3] = ["rectangle", "X", "O"];

fn main() {
    for place in 0..9 {
        let row = place / 2;
        println!("{}", SHAPES[row]);
    }
}
// ANCHOR_END: all
