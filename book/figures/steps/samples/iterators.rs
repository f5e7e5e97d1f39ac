//! Closures and iterators, for chapters 5 and 6.

// ANCHOR: map
fn times(factor: usize, numbers: &[usize]) -> Vec<usize> {
    numbers.iter().map(|&number| factor * number).collect()
}

fn squares(count: usize) -> Vec<usize> {
    (0..count).map(|number| number * number).collect()
}
// ANCHOR_END: map

// ANCHOR: find
fn first_root_over(limit: usize) -> Option<usize> {
    (0..100).find(|&number| number * number > limit)
}
// ANCHOR_END: find

#[test]
fn they_give_what_the_chapters_say() {
    assert_eq!(times(3, &[1, 2]), [3, 6]);
    assert_eq!(squares(4), [0, 1, 4, 9]);
    assert_eq!([50, 10_000].map(first_root_over), [Some(8), None]);
}
