//! The finished game alone. A web page has no command line, so this is all that it needs.

fn main() {
    set_by_step_game::play("");
}
