//! One click, or none
//!
//! On each turn of a loop, `turn` is told whether the mouse's button is down. It should say `true`
//! once for each press, on the turn when the button goes down. The first click works, and then the
//! mouse is dead. Mend it.

// KIND: find the bug
// MINUTES: 10
// HINT: Run the program. What is `was_down` after the button has come up again?
// HINT: Which line changes `was_down`, and on which turns is it reached?
// HINT: Remember `is_down` on every turn, whatever the answer is.
// SINCE: 0.4
// NEAR MISS: `self.was_down = is_click;` for `self.was_down = is_down;`

#[derive(Default)]
pub struct Button {
    was_down: bool,
}

impl Button {
    /// Whether there is a click on this turn.
    pub fn turn(&mut self, is_down: bool) -> bool {
        let is_click = is_down && !self.was_down;
        // SOLUTION
        self.was_down = is_down;
        // HANDOUT: self.was_down = self.was_down || is_click;
        is_click
    }
}

fn main() {
    let mut button = Button::default();
    for is_down in [false, true, true, false, true, true] {
        println!("down: {is_down:5}  click: {}", button.turn(is_down));
    }
}
