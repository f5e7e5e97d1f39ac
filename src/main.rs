//! The `set-by-step` command: the finished game, and the tools that go with the course.

#[cfg(not(target_arch = "wasm32"))]
mod command;

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    set_by_step::stage::io::exit_on_error(command::run());
}

/// A web page has no command line, so there the game is all that we build.
#[cfg(target_arch = "wasm32")]
mod command {
    pub mod game;
    mod words;
    const COMMANDS: &str = "";
}

#[cfg(target_arch = "wasm32")]
fn main() {
    command::game::play();
}
