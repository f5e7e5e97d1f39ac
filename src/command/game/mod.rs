//! The finished game.

pub fn play() {
    set_by_step::stage::io::remark(super::COMMANDS);
}
