//! The figures that move, as one program: `cargo run --example figures -- --figure odometer`.

mod figures;
mod frame;
#[cfg(test)]
mod tests;

fn main() {
    set_by_step::stage::play::<frame::Frame>();
}
