//! What the command carries: the exercises, their checks, the steps and the library.

pub mod checkout;
pub mod checkpoints;
pub mod embedded;
pub mod manifest;
pub mod steps;
