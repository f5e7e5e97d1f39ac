#![allow(dead_code, reason = "`main` is for the reader's copy")]
// ANCHOR: all
//! Leaves a dot wherever you click.

use set_by_step::raster::{Canvas, Ink, Point, Size, circle};
use set_by_step::stage::{self, Error, Event, Program, Setup};

struct Dots {
    clicks: Vec<Point>,
}

impl Program for Dots {
    const TITLE: &str = "Dots";
    const SIZE: Size = Size::new(620.0, 576.0);

    fn start(_setup: &Setup) -> Result<Dots, Error> {
        Ok(Dots { clicks: Vec::new() })
    }

    fn update(&mut self, event: Event) {
        if let Event::Click(point) = event {
            self.clicks.push(point);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Ink::BLACK);
        for &point in &self.clicks {
            canvas.fill(&circle(point, 8.0), Ink::WHITE);
        }
    }

    fn describe(&self) -> String {
        format!("dots: {}\n", self.clicks.len())
    }
}

fn main() {
    stage::play::<Dots>();
}
// ANCHOR_END: all

#[test]
fn a_click_leaves_a_dot_and_a_key_does_not() {
    let mut session = stage::Session::start::<Dots>(&Setup::new(stage::Seed(1))).unwrap();
    session.play("click 30 40\nkey a").unwrap();
    assert_eq!(session.describe(), "dots: 1\n");
    let dot = set_by_step::raster::point(30.0, 40.0);
    assert_eq!(test_support::pixel_at(&session.picture(1.0), dot), 0xFFFFFF);
}
