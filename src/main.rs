//! The `set-by-step` command: the finished game, and the tools that go with the course.

mod command;

fn main() {
    set_by_step::stage::io::exit_on_error(command::run());
}
