//! Slices, `Vec`, `match`, an enum and tables, for chapters 2 and 3.

// ANCHOR: doubled
const SIZES: &[f32] = &[1.0, 2.5, 4.0];

fn doubled(numbers: &[f32]) -> Vec<f32> {
    let mut result = Vec::new();
    for &number in numbers {
        result.push(2.0 * number);
    }
    result
}
// ANCHOR_END: doubled

// ANCHOR: match
fn points_for(position: usize) -> usize {
    match position {
        0 => 10,
        1 => 5,
        _ => 1,
    }
}
// ANCHOR_END: match

// ANCHOR: enum
enum Medal {
    Gold,
    Silver,
    Bronze,
}

fn worth(medal: Medal) -> usize {
    match medal {
        Medal::Gold => 10,
        Medal::Silver => 5,
        Medal::Bronze => 1,
    }
}
// ANCHOR_END: enum

// ANCHOR: table
const DAYS: [usize; 4] = [31, 28, 31, 30];

fn days_left(date: [usize; 2]) -> usize {
    let [day, month] = date;
    DAYS[month] - day
}
// ANCHOR_END: table

#[test]
fn they_give_what_the_chapters_say() {
    assert_eq!(doubled(SIZES), [2.0, 5.0, 8.0]);
    assert_eq!([0, 1, 2, 9].map(points_for), [10, 5, 1, 1]);
    assert_eq!([Medal::Gold, Medal::Silver, Medal::Bronze].map(worth), [10, 5, 1]);
    assert_eq!(days_left([20, 1]), 8);
}
