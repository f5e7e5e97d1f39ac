//! The checks of the milestones `pixel1` to `pixel7`.
//!
//! The command carries this folder, and compiles it when it judges: with the learner's
//! `pixels/src/lib.rs` as the crate `pixels`, our library as `set_by_step`, and the exercises' kit
//! as `harness::kit`. It adds a `main` that runs one milestone's parts, and leaves the files of
//! later milestones empty. So a milestone may call an earlier one's parts, and any shared module.
//!
//! **A part** is a `pub fn` marked `#[test]` in `pixelN.rs`, with a doc comment straight above.
//! The comment's first paragraph is the part's name, which has to follow the words "Checking
//! that". Each further paragraph is a hint, from the gentlest to the plainest. Every part runs and
//! earns an equal share, and the learner is told of the first that fails, so causes come before
//! effects. A part fails by panicking, with the sentence for the learner as its message. One that
//! is called `earlier_milestones` counts only once another part passes, so that the last step's
//! program earns no share of this one.
//!
//! **The learner's code** is named only in `signatures.rs`, inside its macro. Where that does not
//! compile, the parts that come to it fail with the signature that is wanted, and the others run.
//!
//! **A picture** goes with a failure that is made by `pictures::fail`.
//!
//! **A message** says first what was seen. It states a cause only if the result is what that slip
//! would give, and otherwise asks a question, or says no more.

mod bmp;
mod faces;
mod filling;
mod geometry;
mod pictures;
mod player;
mod signatures;
mod table;

mod pixel1;
mod pixel2;
mod pixel3;
mod pixel4;
mod pixel5;
mod pixel6;
mod pixel7;
