//! The steps themselves, so that a diagram or a draft can ask the very code that it is about.

#![allow(dead_code, reason = "only a few functions of each step are called from here")]

#[path = "../../../examples/iter1.rs"]
pub mod iter1;
#[path = "../../../examples/iter2.rs"]
pub mod iter2;
#[path = "../../../examples/iter3.rs"]
pub mod iter3;
#[path = "../../../examples/iter4.rs"]
pub mod iter4;
#[path = "../../../examples/iter5.rs"]
pub mod iter5;
#[path = "../../../examples/iter6.rs"]
pub mod iter6;
#[path = "../../../examples/iter7.rs"]
pub mod iter7;
#[path = "../../../examples/iter8.rs"]
pub mod iter8;
#[path = "../../../examples/iter9.rs"]
pub mod iter9;
