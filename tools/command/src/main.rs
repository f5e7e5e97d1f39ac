//! The `set-by-step` command: the finished game, and the tools that go with the course.

fn main() {
    set_by_step::stage::io::exit_on_error(set_by_step_command::run());
}
