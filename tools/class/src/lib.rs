//! A learner's project, from handing it out to judging it. The command and the book's tool stand on
//! this, and no part of it is promised to anyone else.

pub mod authoring;
pub mod cargo;
pub mod checking;
pub mod course;
pub mod files;
pub mod handout;
pub mod history;
pub mod judging;
pub mod progress;
pub mod project;
pub mod questions;
pub mod tasks;
pub mod watching;
