//! A Wayland window, which fills a weston that is itself a window on our X server.

use std::process::Stdio;

use set_by_step::raster::Rect;

use crate::desktop::{Desktop, Process, eventually};
use test_support::{Run, has_tool};

#[test]
fn clicks_and_keys_count_under_wayland() {
    let Some(mut desktop) = Desktop::new().filter(|_| has_tool("weston")) else { return };
    let mut weston = desktop.command("weston");
    weston.args(["--backend=x11-backend.so", "--use-pixman", "--shell=kiosk-shell.so"]);
    weston.args(["--no-config", "--socket=weston", "--width=996", "--height=612"]);
    weston.env("XDG_RUNTIME_DIR", desktop.folder()).stderr(Stdio::null());
    let _weston = Process(weston.spawn().unwrap());
    let socket = desktop.folder().join("weston");
    assert!(eventually(|| socket.exists()));

    let mut program = desktop.program("iter9", "--seed 1");
    program.env_remove("DISPLAY").env("WAYLAND_DISPLAY", socket);
    desktop.open_in("--class weston", &mut program);
    // weston draws the pointer over the picture, so it is put aside.
    desktop.xdotool("mousemove 5 5");
    let picture = Run::new("iter9").seed(1).picture();
    desktop.expect_part(&picture, Rect::new(60.0, 0.0, 936.0, 612.0));
    desktop.expect_instant_clicks(&picture);
    desktop.xdotool("key a alt+n Down keydown b sleep 1 keyup b");
    desktop.close();
    assert_eq!(desktop.recorded("key"), ["a", "down", "b"]);
}
