//! The game, played inside the test: `cargo test -p set-by-step-game`.
//!
//! That is quicker than starting the command for every move. The command tests its flags.

mod any_input;
mod days;
mod deals;
mod helping;
mod looks;
mod phone;
mod player;
mod rounds;
mod several;
mod slips;
mod speaking;
mod timing;
