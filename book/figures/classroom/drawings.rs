//! What the solution of each drawing exercise draws. The book shows it, and the checks compare
//! a student's picture with it.

#![allow(dead_code, reason = "nothing here calls an exercise's main")]

use set_by_step::raster::{Canvas, Size};

use crate::figures::Figure;

#[path = "../../exercises/step1a_grid.rs"]
mod step1a_grid;
#[path = "../../exercises/step1b_snake.rs"]
mod step1b_snake;
#[path = "../../exercises/step1c_square.rs"]
mod step1c_square;
#[path = "../../exercises/step2a_overlay.rs"]
mod step2a_overlay;
#[path = "../../exercises/step2b_offsets.rs"]
mod step2b_offsets;
#[path = "../../exercises/step2c_diamond.rs"]
mod step2c_diamond;
#[path = "../../exercises/step2d_wander.rs"]
mod step2d_wander;
#[path = "../../exercises/step3a_any_card.rs"]
mod step3a_any_card;
#[path = "../../exercises/step5a_spread.rs"]
mod step5a_spread;
#[path = "../../exercises/step5b_blocks.rs"]
mod step5b_blocks;
#[path = "../../exercises/step5c_missing.rs"]
mod step5c_missing;

pub fn figures() -> Vec<Figure> {
    vec![
        drawing("step1a_grid", step1a_grid::WINDOW, step1a_grid::draw),
        drawing("step1b_snake", step1b_snake::WINDOW, step1b_snake::draw),
        drawing("step1c_square", step1c_square::WINDOW, step1c_square::draw),
        drawing("step2a_overlay", step2a_overlay::WINDOW, step2a_overlay::draw),
        drawing("step2b_offsets", step2b_offsets::WINDOW, step2b_offsets::draw),
        drawing("step2c_diamond", step2c_diamond::WINDOW, step2c_diamond::draw),
        drawing("step2d_wander", step2d_wander::WINDOW, step2d_wander::draw),
        drawing("step3a_any_card", step3a_any_card::WINDOW, step3a_any_card::draw),
        drawing("step5a_spread", step5a_spread::WINDOW, step5a_spread::draw),
        drawing("step5b_blocks", step5b_blocks::WINDOW, step5b_blocks::draw),
        drawing("step5c_missing", step5c_missing::WINDOW, step5c_missing::draw),
    ]
}

fn drawing(id: &str, size: Size, draw: fn(&mut Canvas)) -> Figure {
    Figure::picture(&format!("exercise-{id}"), move || {
        let mut canvas = Canvas::new(size, 1.0);
        draw(&mut canvas);
        canvas
    })
}
