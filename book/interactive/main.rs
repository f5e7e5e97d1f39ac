//! The figures that move, as one program: `cargo run --example figures -- --figure odometer`.

mod figures;

fn main() {
    set_by_step::stage::play::<figures::Frame>();
}
