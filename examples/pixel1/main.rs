//! Pixels, step 1: a window, and a list of numbers.

// In your own package, `lib.rs` is a crate called `pixels`. An example has to be a single crate,
// so these lines join that file to this one. You need none of them.
#[allow(missing_docs)]
#[path = "lib.rs"]
pub mod pixels;
use pixels::*;

use std::env;
use std::error::Error;
use std::fs::File;
use std::io::{BufWriter, Write};

use minifb::{Key, Window, WindowOptions};
use pixels::{Frame, HEIGHT, WIDTH};

fn main() -> Result<(), Box<dyn Error>> {
    let frame = pixels::picture();
    if let Some(argument) = env::args().nth(1) {
        return save(&frame, &argument);
    }

    let mut window = Window::new("Pixels", WIDTH, HEIGHT, WindowOptions::default())?;
    window.set_target_fps(60);
    while window.is_open() && !window.is_key_down(Key::Escape) {
        window.update_with_buffer(frame.pixels(), WIDTH, HEIGHT)?;
    }
    Ok(())
}

fn save(frame: &Frame, name: &str) -> Result<(), Box<dyn Error>> {
    if !name.ends_with(".bmp") {
        return Err(format!("to save the picture, give a name like cards.bmp, not {name}").into());
    }
    let mut file = BufWriter::new(File::create(name)?);
    frame.write_bmp(&mut file)?;
    file.flush()?;
    Ok(())
}
