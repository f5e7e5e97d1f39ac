//! Where the inspector's parts are, and what a click or a key asks of it.

use std::ops::Range;

use crate::raster::{Point, Rect, Size, point};
use crate::stage::{Button, Event, Key};

/// The distance from one line of text to the next.
pub const LINE: f32 = 20.0;
/// A finger needs a button this high.
const BUTTON: f32 = 44.0;
pub const GAP: f32 = 8.0;
/// How many pixels the keys w, a, s and d move the pointer by.
const STRIDE: f32 = 20.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    PlayOrPause,
    Point(Point),
    StepCall(isize),
    /// Goes this share of the way through the calls.
    SeekCall(f32),
    /// Stops the frame at the call that drew the pixel.
    PixelsCall,
    StepEvent(isize),
    SeekEvent(f32),
    Event(usize),
    MoreChanges,
}

/// The picture, with three columns beneath it. Upright, those stand one above another.
pub struct Layout {
    pub size: Size,
    pub picture: Rect,
    pub zoom: f32,
    /// All that lies beneath the picture.
    pub panel: Rect,
    pub magnifier: Rect,
    pub pixel_text: Rect,
    pub call_track: Rect,
    pub call_text: Rect,
    pub event_track: Rect,
    pub event_list: Rect,
    pub play: Rect,
    pub changes: Rect,
    pub help: Rect,
}

impl Layout {
    /// The layout for a program of `size`. At a moment in the past, it may have `shown` another.
    pub fn new(size: Size, shown: Size, is_upright: bool) -> Layout {
        let (width, most_height) = if is_upright { (360.0, 400.0) } else { (996.0, 680.0) };
        let fit = |size: Size, height: f32| (width / size.width).min(height / size.height).min(1.0);
        let top = (size.height * fit(size, most_height)).ceil();
        let zoom = fit(shown, top);
        let left = ((width - shown.width * zoom) / 2.0).round();

        let (first, second, third, help) = if is_upright {
            let block = |down: f32, height: f32| Rect::new(GAP, top + down, 344.0, height);
            (block(8.0, 204.0), block(218.0, 108.0), block(332.0, 128.0), block(464.0, 60.0))
        } else {
            let block = |across: f32| Rect::new(across, top + GAP, 316.0, 208.0);
            (block(12.0), block(340.0), block(668.0), Rect::new(12.0, top + 220.0, 972.0, LINE))
        };
        let from = |rect: Rect, down: f32| {
            Rect::new(rect.x, rect.y + down, rect.width, rect.height - down)
        };
        let track = |rect: Rect| Rect::new(rect.x + 88.0, rect.y, rect.width - 176.0, BUTTON);
        let height = help.bottom() + 4.0;
        Layout {
            size: Size::new(width, height),
            picture: Rect::new(left, 0.0, shown.width * zoom, shown.height * zoom),
            zoom,
            panel: Rect::new(0.0, top, width, height - top),
            magnifier: Rect::new(first.x, first.y, 81.0, 81.0),
            pixel_text: Rect::new(first.x + 90.0, first.y, first.width - 90.0, 4.0 * LINE),
            call_track: track(from(first, 92.0)),
            call_text: from(first, 140.0),
            event_track: track(second),
            event_list: from(second, BUTTON + 4.0),
            play: Rect { height: BUTTON, ..third },
            changes: from(third, BUTTON + 4.0),
            help,
        }
    }

    pub fn to_program(&self, at: Point) -> Point {
        (at - point(self.picture.x, self.picture.y)) * (1.0 / self.zoom)
    }

    pub fn to_inspector(&self, at: Point) -> Point {
        at * self.zoom + point(self.picture.x, self.picture.y)
    }

    /// The buttons on either side of the two tracks, with what a screen reader calls them.
    pub fn steppers(&self) -> [(Order, Button, &'static str); 4] {
        let beside = |track: Rect, across: f32, label: &'static str, key: char| {
            let rect = Rect::new(track.x + across, track.y, 86.0, BUTTON);
            Button { rect, label, key: Key::Char(key) }
        };
        let back = |track: Rect, key: char| beside(track, -88.0, "Back", key);
        let next = |track: Rect, key: char| beside(track, track.width + 2.0, "Next", key);
        [
            (Order::StepCall(-1), back(self.call_track, '1'), "Back a call"),
            (Order::StepCall(1), next(self.call_track, '2'), "Next call"),
            (Order::StepEvent(-1), back(self.event_track, '3'), "Back an event"),
            (Order::StepEvent(1), next(self.event_track, '4'), "Next event"),
        ]
    }

    /// The moments that the list has room for, while `moment` is showing.
    pub fn listed(&self, moment: usize) -> Range<usize> {
        let rows = (self.event_list.height / LINE) as usize;
        let first = (moment + 2).saturating_sub(rows);
        first..first + rows
    }

    /// What `event` asks for, while `moment` is showing.
    pub fn order(&self, event: Event, moment: usize) -> Option<Order> {
        if let Some(&(order, ..)) = self.steppers().iter().find(|(_, b, _)| b.is_pressed(event)) {
            return Some(order);
        }
        let along = |track: Rect, at: Point| (at.x - track.x) / track.width;
        let step = |x: f32, y: f32| Order::Point(point(x, y));
        Some(match event {
            Event::Click(at) if self.play.contains(at) => Order::PlayOrPause,
            Event::Click(at) if self.magnifier.contains(at) => Order::PixelsCall,
            Event::Click(at) if self.changes.contains(at) => Order::MoreChanges,
            Event::Click(at) if self.call_track.contains(at) => {
                Order::SeekCall(along(self.call_track, at))
            }
            Event::Click(at) if self.event_track.contains(at) => {
                Order::SeekEvent(along(self.event_track, at))
            }
            Event::Click(at) if self.event_list.contains(at) => {
                let row = (at.y - self.event_list.y) / LINE;
                Order::Event(self.listed(moment).start + row as usize)
            }
            Event::Key(Key::Space) => Order::PlayOrPause,
            Event::Key(Key::Enter) => Order::PixelsCall,
            Event::Key(Key::Char('5')) => Order::MoreChanges,
            Event::Key(Key::Left) => step(-1.0, 0.0),
            Event::Key(Key::Right) => step(1.0, 0.0),
            Event::Key(Key::Up) => step(0.0, -1.0),
            Event::Key(Key::Down) => step(0.0, 1.0),
            Event::Key(Key::Char('a')) => step(-STRIDE, 0.0),
            Event::Key(Key::Char('d')) => step(STRIDE, 0.0),
            Event::Key(Key::Char('w')) => step(0.0, -STRIDE),
            Event::Key(Key::Char('s')) => step(0.0, STRIDE),
            _ => return None,
        })
    }
}
