//! Pixels, step 6: Set, played.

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
use std::time::Instant;

use minifb::{Key, KeyRepeat, MouseButton, MouseMode, Window, WindowOptions};
use pixels::{App, Event, Frame, HEIGHT, WIDTH, point};
use rand::seq::SliceRandom;

fn main() -> Result<(), Box<dyn Error>> {
    let mut app = App::new(&shuffled_deck());
    let mut frame = Frame::new(WIDTH, HEIGHT);
    if let Some(argument) = env::args().nth(1) {
        app.draw(&mut frame);
        return save(&frame, &argument);
    }

    let mut window = Window::new("Pixels", WIDTH, HEIGHT, WindowOptions::default())?;
    window.set_target_fps(60);
    let mut was_down = false;
    let mut last_tick = Instant::now();
    while window.is_open() && !window.is_key_down(Key::Escape) {
        for event in input(&window, &mut was_down) {
            app.update(event);
        }
        let now = Instant::now();
        app.update(Event::Tick(now - last_tick));
        last_tick = now;
        app.draw(&mut frame);
        window.update_with_buffer(frame.pixels(), WIDTH, HEIGHT)?;
    }
    print!("{}", app.describe());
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

/// What the player has done since the last frame.
fn input(window: &Window, was_down: &mut bool) -> Vec<Event> {
    let mut events = Vec::new();
    // The window only says whether the button is down. A click is the moment that it goes down.
    let is_down = window.get_mouse_down(MouseButton::Left);
    if let Some((x, y)) = window.get_mouse_pos(MouseMode::Discard)
        && is_down
        && !*was_down
    {
        events.push(Event::Click(point(x, y)));
    }
    *was_down = is_down;

    for key in window.get_keys_pressed(KeyRepeat::No) {
        match key {
            Key::Key0 => events.push(Event::Deal(shuffled_deck())),
            _ => events.extend(character(key).map(Event::Press)),
        }
    }
    for key in window.get_keys_released() {
        events.extend(character(key).map(Event::Release));
    }
    events
}

fn character(key: Key) -> Option<char> {
    // minifb numbers the ten digits and then the letters, just as base 36 does.
    if key == Key::Space { Some(' ') } else { char::from_digit(key as u32, 36) }
}

/// The indices of the 81 cards, in an order that is never the same twice.
fn shuffled_deck() -> Vec<usize> {
    let mut deck: Vec<usize> = (0..81).collect();
    deck.shuffle(&mut rand::rng());
    deck
}
