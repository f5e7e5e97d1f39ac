//! A first test, for chapter 1.

// ANCHOR: all
fn double(number: usize) -> usize {
    2 * number
}

#[test]
fn twice_four_is_eight() {
    assert_eq!(double(4), 8);
    assert!(double(4) > 4);
}
// ANCHOR_END: all
