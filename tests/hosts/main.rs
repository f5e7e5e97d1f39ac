//! The desktop's hosts from the outside: the command line, and a real window.
//!
//! The window's tests are the same for both hosts: `--features winit` chooses the other. With
//! `WINDOWS_BUILD` set to a folder of programs for Windows, they open those instead, under Wine.

mod command_line;
#[cfg(target_os = "linux")]
mod desktop;
mod files;
#[cfg(target_os = "linux")]
mod games;
#[cfg(target_os = "linux")]
mod keys;
#[cfg(target_os = "linux")]
mod moving;
#[cfg(target_os = "linux")]
mod pixels;
mod recording;
mod testing;
#[cfg(all(target_os = "linux", feature = "wayland"))]
mod wayland;
#[cfg(target_os = "linux")]
mod window;
#[cfg(target_os = "linux")]
mod x11;
