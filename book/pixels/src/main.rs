// from 0
// 1a..2a | //! Pixels, step 1: a window, and a list of numbers.
// 2a..3a | //! Pixels, step 2: filling polygons.
// 3a..4a | //! Pixels, step 3: everything is a polygon.
// 4a..5a | //! Pixels, step 4: smooth edges.
// 5a..6a | //! Pixels, step 5: letters.
// 6a..7a | //! Pixels, step 6: Set, played.
// from 7a
//! Pixels, step 7: the same, fast.

// from 1a
use std::env;
use std::error::Error;
use std::fs::File;
// from 1e
use std::io::{BufWriter, Write};
use std::thread;
use std::time::Instant;

// from 1a
use minifb::{Key, KeyRepeat, MouseButton, MouseMode, Window, WindowOptions};
// from 1b
use pixels::{App, Event, Frame, HEIGHT, WIDTH, point};
// from 6c
use rand::seq::SliceRandom;

// 1a..1b | const WIDTH: usize = 620;
//        | const HEIGHT: usize = 576;

// 0..1a | fn main() {
//       |     println!("Hello, world!");
//       | }
// from 1a
fn main() -> Result<(), Box<dyn Error>> {
    // 1a..1b | let pixels = vec![0x1F4046; WIDTH * HEIGHT];
    // 1b..6a | let frame = pixels::picture();
    // 6a..6c | let deck: Vec<usize> = (0..81).collect();
    //        | let mut app = App::new(&deck);
    // from 6c
    let mut app = App::new(&shuffled_deck());
    // from 7d
    app.remember(draw_faces());
    // from 6a
    let mut frame = Frame::new(WIDTH, HEIGHT);
    // from 1e
    if let Some(argument) = env::args().nth(1) {
        // from 7a
        if argument == "time" {
            println!("A frame takes {:.2} ms.", milliseconds_a_frame(&mut app, &mut frame));
            return Ok(());
        }
        // from 6a
        app.draw(&mut frame);
        // from 1e
        return save(&frame, &argument);
    }

    // from 1a
    let mut window = Window::new("Pixels", WIDTH, HEIGHT, WindowOptions::default())?;
    window.set_target_fps(60);
    // from 6b
    let mut was_down = false;
    // from 6d
    let mut last_tick = Instant::now();
    // from 1a
    while window.is_open() && !window.is_key_down(Key::Escape) {
        // from 6b
        for event in input(&window, &mut was_down) {
            app.update(event);
        }
        // from 6d
        let now = Instant::now();
        app.update(Event::Tick(now - last_tick));
        last_tick = now;
        // from 6a
        app.draw(&mut frame);
        // from 1a
        // until 1b | window.update_with_buffer(&pixels, WIDTH, HEIGHT)?;
        window.update_with_buffer(frame.pixels(), WIDTH, HEIGHT)?;
    }
    // from 6b
    print!("{}", app.describe());
    // from 1a
    Ok(())
}

// from 1e
fn save(frame: &Frame, name: &str) -> Result<(), Box<dyn Error>> {
    if !name.ends_with(".bmp") {
        return Err(format!("to save the picture, give a name like cards.bmp, not {name}").into());
    }
    let mut file = BufWriter::new(File::create(name)?);
    frame.write_bmp(&mut file)?;
    file.flush()?;
    Ok(())
}

// from 6b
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
        // 6b..6c | events.extend(character(key).map(Event::Press));
        // from 6c
        match key {
            Key::Key0 => events.push(Event::Deal(shuffled_deck())),
            _ => events.extend(character(key).map(Event::Press)),
        }
    }
    // from 6e
    for key in window.get_keys_released() {
        events.extend(character(key).map(Event::Release));
    }
    // from 6b
    events
}

fn character(key: Key) -> Option<char> {
    // minifb numbers the ten digits and then the letters, just as base 36 does.
    if key == Key::Space { Some(' ') } else { char::from_digit(key as u32, 36) }
}

// from 6c
/// The indices of the 81 cards, in an order that is never the same twice.
fn shuffled_deck() -> Vec<usize> {
    let mut deck: Vec<usize> = (0..81).collect();
    deck.shuffle(&mut rand::rng());
    deck
}

// from 7a
fn milliseconds_a_frame(app: &mut App, frame: &mut Frame) -> f64 {
    const FRAMES: u32 = 100;
    let start = Instant::now();
    for _ in 0..FRAMES {
        app.draw(frame);
    }
    1000.0 * (start.elapsed() / FRAMES).as_secs_f64()
}

// from 7d
/// Draws the 81 faces before the game begins, a share of them on each of the processor's cores.
fn draw_faces() -> Vec<Frame> {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let mut faces = vec![Frame::new(0, 0); 81];
    let share = faces.len().div_ceil(cores);
    thread::scope(|scope| {
        for (n, chunk) in faces.chunks_mut(share).enumerate() {
            scope.spawn(move || {
                for (i, face) in chunk.iter_mut().enumerate() {
                    *face = pixels::view::usual_face(n * share + i);
                }
            });
        }
    });
    faces
}
