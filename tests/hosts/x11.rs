//! The window's tests that only X11 can stage, and that are not run under Wine.

use crate::desktop::{Desktop, eventually};
use test_support::{Run, has_tool};

#[cfg(feature = "winit")]
#[test]
fn a_dense_screen_gets_every_pixel_drawn() {
    let Some(mut desktop) = Desktop::new() else { return };
    desktop.open(desktop.program("iter9", "--seed 1").env("WINIT_X11_SCALE_FACTOR", "1.25"));
    desktop.expect(&Run::new("iter9").seed(1).args(["--scale", "1.25"]).picture());
}

#[test]
fn the_picture_returns_after_the_window_was_tiny_and_hidden() {
    let Some(desktop) = Desktop::with("iter9", "--seed 1") else { return };
    let picture = Run::new("iter9").seed(1).picture();
    desktop.xdotool("windowsize WINDOW 1 1 sleep 0.1 windowsize WINDOW 996 612");
    desktop.expect(&picture);
    desktop.xdotool("windowunmap --sync WINDOW windowmap --sync WINDOW");
    desktop.expect(&picture);
}

#[test]
fn a_program_at_rest_wakes_at_midnight() {
    let Some(mut desktop) = Desktop::new().filter(|_| has_tool("faketime")) else { return };
    let program = desktop.program("iter9", "");
    let mut late = desktop.command("faketime");
    late.args(["-m", "--exclude-monotonic", "-f", "@2027-03-14 23:59:58"]).env("TZ", "UTC");
    desktop.open(late.arg(program.get_program()).args(program.get_args()));
    assert!(eventually(|| desktop.recorded("day") == ["20892"]), "{}", desktop.recording());
    assert!(desktop.recording().contains("on day 20891"));
    desktop.close();
}
