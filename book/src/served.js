// Every page loads this. A server that has something to add, as `cargo book` has, answers with a
// script of its own in place of this one.
