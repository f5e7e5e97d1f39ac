//! All that the assignments ask a learner's library to have, and the only way to it.
//!
//! Our types hold the learner's as `dyn Any`, so that only the bodies of functions name them. If a
//! body does not compile, the judge turns its `theirs` into `lacking`, and compiles again.

use std::any::Any;
use std::io;
use std::time::Duration;

/// Runs `body`. If that panics or never ends, the learner is told of the `call`, which is a format.
macro_rules! theirs {
    ($wanted:literal, $call:literal, $body:expr) => {
        harness::kit::calling(format_args!($call), || $body)
    };
}

macro_rules! lacking {
    ($wanted:literal, $($unused:tt)*) => {
        panic!(
            "The checks need this, with these very names and types:\n\n    {}\n\nIt is missing, \
             private or different. Its function, constant or type has to be at the top of the \
             library: in lib.rs, or named there by a `pub use`.",
            $wanted
        )
    };
}

/// A point, as its x and y.
pub type Point = (f32, f32);

/// The learner's frame.
pub struct Frame(Box<dyn Any>);

/// The learner's font.
pub struct Font(Box<dyn Any>);

/// The learner's game.
pub struct App(Box<dyn Any>);

fn get<T: Any>(held: &dyn Any) -> &T {
    held.downcast_ref().expect("A function gives another type than the assignment has it give.")
}

fn get_mut<T: Any>(held: &mut dyn Any) -> &mut T {
    held.downcast_mut().expect("A function gives another type than the assignment has it give.")
}

/// The learner's points, for these `corners`.
macro_rules! points {
    ($corners:expr) => {
        &$corners.iter().map(|&(x, y)| pixels::Point { x, y }).collect::<Vec<pixels::Point>>()
    };
}

pub fn picture() -> Frame {
    theirs!("pub fn picture() -> Frame", "picture()", {
        Frame(Box::<pixels::Frame>::new(pixels::picture()))
    })
}

pub fn blend(under: u32, over: u32, share: f32) -> u32 {
    theirs!(
        "pub fn blend(under: u32, over: u32, share: f32) -> u32",
        "blend({under:#08X}, {over:#08X}, {share:?})",
        pixels::blend(under, over, share)
    )
}

/// The size of the game's frame.
pub fn window_size() -> (usize, usize) {
    theirs!("pub const WIDTH: usize, and HEIGHT likewise", "", (pixels::WIDTH, pixels::HEIGHT))
}

impl Frame {
    pub fn new(width: usize, height: usize) -> Frame {
        theirs!(
            "impl Frame { pub fn new(width: usize, height: usize) -> Frame }",
            "Frame::new({width}, {height})",
            Frame(Box::<pixels::Frame>::new(pixels::Frame::new(width, height)))
        )
    }

    pub fn pixels(&self) -> &[u32] {
        theirs!("impl Frame { pub fn pixels(&self) -> &[u32] }", "pixels()", {
            let pixels: &[u32] = get::<pixels::Frame>(&*self.0).pixels();
            pixels
        })
    }

    pub fn width(&self) -> usize {
        theirs!("impl Frame { pub fn width(&self) -> usize }", "width()", {
            get::<pixels::Frame>(&*self.0).width()
        })
    }

    pub fn height(&self) -> usize {
        theirs!("impl Frame { pub fn height(&self) -> usize }", "height()", {
            get::<pixels::Frame>(&*self.0).height()
        })
    }

    pub fn fill_rect(&mut self, x: i32, y: i32, width: i32, height: i32, colour: u32) {
        theirs!(
            "impl Frame { pub fn fill_rect(&mut self, x: i32, y: i32, width: i32, height: i32, colour: u32) }",
            "fill_rect({x}, {y}, {width}, {height}, {colour:#08X})",
            get_mut::<pixels::Frame>(&mut *self.0).fill_rect(x, y, width, height, colour)
        )
    }

    pub fn write_bmp(&self, out: &mut Vec<u8>) -> io::Result<()> {
        theirs!(
            "impl Frame { pub fn write_bmp(&self, out: &mut impl Write) -> io::Result<()> }",
            "write_bmp(out)",
            get::<pixels::Frame>(&*self.0).write_bmp(out)
        )
    }

    pub fn fill(&mut self, corners: &[Point], colour: u32) {
        theirs!(
            "pub struct Point { pub x: f32, pub y: f32 }\n    \
             impl Frame { pub fn fill(&mut self, corners: &[Point], colour: u32) }",
            "fill({corners:?}, {colour:#08X})",
            get_mut::<pixels::Frame>(&mut *self.0).fill(points!(corners), colour)
        )
    }

    pub fn stroke(&mut self, corners: &[Point], width: f32, colour: u32) {
        theirs!(
            "impl Frame { pub fn stroke(&mut self, shape: &impl Shape, width: f32, colour: u32) }\n    \
             where a Vec<Point> is a Shape. A shape of &[Point] will do too.",
            "stroke({corners:?}, {width:?}, {colour:#08X})",
            get_mut::<pixels::Frame>(&mut *self.0).stroke(points!(corners), width, colour)
        )
    }

    pub fn stripe(&mut self, corners: &[Point], period: usize, share: f32, colour: u32) {
        theirs!(
            "impl Frame { pub fn stripe(&mut self, shape: &impl Shape, period: usize, share: f32, colour: u32) }\n    \
             where a Vec<Point> is a Shape. A shape of &[Point] will do too.",
            "stripe({corners:?}, {period}, {share:?}, {colour:#08X})",
            get_mut::<pixels::Frame>(&mut *self.0).stripe(points!(corners), period, share, colour)
        )
    }

    pub fn text(&mut self, font: &Font, text: &str, (x, y): Point, size: f32, colour: u32) {
        theirs!(
            "impl Frame { pub fn text(&mut self, font: &Font, text: &str, corner: Point, size: f32, colour: u32) }",
            "text(font, {text:?}, ({x:?}, {y:?}), {size:?}, {colour:#08X})",
            {
                let (font, corner) = (get::<pixels::Font>(&*font.0), pixels::Point { x, y });
                get_mut::<pixels::Frame>(&mut *self.0).text(font, text, corner, size, colour)
            }
        )
    }
}

impl Font {
    /// An error is given as it is displayed.
    pub fn parse(text: &str) -> Result<Font, String> {
        theirs!(
            "impl FromStr for Font, with an error that implements Display",
            "{text:?}.parse::<Font>()",
            match text.parse::<pixels::Font>() {
                Ok(font) => Ok(Font(Box::new(font))),
                Err(error) => Err(error.to_string()),
            }
        )
    }

    pub fn width(&self, text: &str, size: f32) -> f32 {
        theirs!(
            "impl Font { pub fn width(&self, text: &str, size: f32) -> f32 }",
            "width({text:?}, {size:?})",
            get::<pixels::Font>(&*self.0).width(text, size)
        )
    }

    pub fn wrap(&self, text: &str, size: f32, room: f32) -> Vec<String> {
        theirs!(
            "impl Font { pub fn wrap<'a>(&self, text: &'a str, size: f32, room: f32) -> Vec<&'a str> }",
            "wrap({text:?}, {size:?}, {room:?})",
            {
                let lines: Vec<&str> = get::<pixels::Font>(&*self.0).wrap(text, size, room);
                lines.into_iter().map(str::to_owned).collect()
            }
        )
    }
}

/// Gives the learner's `app` this `event`.
macro_rules! update {
    ($app:expr, $event:expr) => {{
        get_mut::<pixels::App>(&mut *$app.0).update($event);
    }};
}

impl App {
    pub fn new(deck: &[usize]) -> App {
        theirs!("impl App { pub fn new(deck: &[usize]) -> App }", "App::new({deck:?})", {
            App(Box::<pixels::App>::new(pixels::App::new(deck)))
        })
    }

    pub fn draw(&mut self, frame: &mut Frame) {
        theirs!("impl App { pub fn draw(&self, frame: &mut Frame) }", "draw(frame)", {
            get_mut::<pixels::App>(&mut *self.0).draw(get_mut::<pixels::Frame>(&mut *frame.0))
        })
    }

    pub fn describe(&self) -> String {
        theirs!("impl App { pub fn describe(&self) -> String }", "describe()", {
            get::<pixels::App>(&*self.0).describe()
        })
    }

    pub fn click(&mut self, (x, y): Point) {
        theirs!(
            "impl App { pub fn update(&mut self, event: Event) }, and the variant Event::Click(Point)",
            "update(Event::Click(({x:?}, {y:?})))",
            update!(self, pixels::Event::Click(pixels::Point { x, y }))
        )
    }

    pub fn press(&mut self, key: char) {
        theirs!(
            "impl App { pub fn update(&mut self, event: Event) }, and the variant Event::Press(char)",
            "update(Event::Press({key:?}))",
            update!(self, pixels::Event::Press(key))
        )
    }

    pub fn release(&mut self, key: char) {
        theirs!("the variant Event::Release(char)", "update(Event::Release({key:?}))", {
            update!(self, pixels::Event::Release(key))
        })
    }

    pub fn tick(&mut self, time: Duration) {
        theirs!("the variant Event::Tick(Duration)", "update(Event::Tick({time:?}))", {
            update!(self, pixels::Event::Tick(time))
        })
    }

    pub fn deal(&mut self, deck: &[usize]) {
        theirs!("the variant Event::Deal(Vec<usize>)", "update(Event::Deal({deck:?}))", {
            update!(self, pixels::Event::Deal(deck.to_vec()))
        })
    }
}
