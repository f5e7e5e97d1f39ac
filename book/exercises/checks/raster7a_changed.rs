#[path = "../raster7a_changed.rs"]
mod answer;

use crate::kit::expect;

#[test]
fn the_range_reaches_from_the_first_difference_to_the_last() {
    for (changed, expected) in [
        (&[][..], None),
        (&[0], Some(0..1)),
        (&[5], Some(1..2)),
        (&[14], Some(4..5)),
        (&[3, 11], Some(1..4)),
        (&[2, 7, 12], Some(0..5)),
    ] {
        let after: Vec<u32> = (0..15).map(|i| changed.contains(&i).into()).collect();
        let call = format!("changed_rows(&[0; 15], &{after:?}, 3)");
        expect(call, || answer::changed_rows(&[0; 15], &after, 3), expected);
    }
}
