//! The workbench's server, as its pages use it. Every server here is the test's own, on 127.0.0.1.

mod any_order;
mod client;
mod comments;
mod editing;
mod guide;
mod history;
mod killing;
mod left_running;
mod links;
mod other_sites;
mod people;
mod programs;
mod sandbox;
mod server;
mod sessions;
mod stored;
mod ticks;
mod weeks;
mod weeks_and_marks;
