//! The workbench's server, as its pages use it. Every server here is the test's own, on 127.0.0.1.

mod client;
mod editing;
mod guide;
mod killing;
mod links;
mod other_sites;
mod programs;
mod sandbox;
mod server;
mod stored;
