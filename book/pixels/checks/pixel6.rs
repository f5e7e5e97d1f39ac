//! Set, played.

use crate::signatures::App;

/// three cards that are a set are taken
///
/// Step 9's `Game` knows the rules. `update` only has to tell it which place was chosen.
#[test]
pub fn a_set() {
    let mut app = App::new(&(0..81).collect::<Vec<usize>>());
    "abc".chars().for_each(|key| app.press(key));
    let state = app.describe();
    assert!(state.lines().any(|line| line == "found: 1"), "After a, b and c, it says:\n{state}");
}
