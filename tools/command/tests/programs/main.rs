//! The command's tools other than `class`, from the outside. Name one to run only its tests, as in
//! `cargo test --test programs solve`.

mod game;
mod own_game;
mod print;
mod simulate;
mod solve;
