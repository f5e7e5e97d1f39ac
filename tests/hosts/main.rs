//! The desktop's hosts from the outside: the command line, and a real window.

mod command_line;
#[cfg(target_os = "linux")]
mod games;
#[path = "../support/mod.rs"]
mod support;
#[cfg(target_os = "linux")]
mod window;
#[cfg(target_os = "linux")]
mod x11;
