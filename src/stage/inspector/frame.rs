//! The frame that is being inspected. It is kept, so that pointing does not draw it again.

use crate::raster::{Call, Canvas, Log, Point, Size};
use crate::stage::Session;

pub struct Frame {
    /// The picture at scale 1, where a pixel is one of the program's units.
    exact: Canvas,
    pub log: Log,
    /// The same picture at the screen's scale.
    sharp: Canvas,
    is_stale: bool,
    is_sharp_stale: bool,
}

impl Default for Frame {
    fn default() -> Frame {
        let [exact, sharp] = [(); 2].map(|()| Canvas::new(Size::new(1.0, 1.0), 1.0));
        Frame { exact, sharp, log: Log::default(), is_stale: true, is_sharp_stale: true }
    }
}

impl Frame {
    pub fn is_stale(&self) -> bool {
        self.is_stale
    }

    pub fn forget(&mut self) {
        (self.is_stale, self.is_sharp_stale) = (true, true);
    }

    /// Draws `session`, as far as so many `calls`.
    pub fn draw(&mut self, session: &Session, calls: Option<usize>) {
        resize(&mut self.exact, session.size(), 1.0);
        self.log = draw_on(&mut self.exact, session, calls);
        self.is_stale = false;
    }

    /// The same picture, `scale` times as large.
    pub fn at_scale(&mut self, session: &Session, calls: Option<usize>, scale: f32) -> &Canvas {
        if scale == 1.0 && !self.is_stale {
            return &self.exact;
        }
        if resize(&mut self.sharp, session.size(), scale) | std::mem::take(&mut self.is_sharp_stale)
        {
            draw_on(&mut self.sharp, session, calls);
        }
        &self.sharp
    }

    pub fn colour(&self, pixel: Point) -> Option<u32> {
        Some(self.exact.pixels()[self.index(pixel)?])
    }

    /// The number of the last call that marked `pixel`, or 0.
    pub fn owner(&self, pixel: Point) -> usize {
        self.index(pixel).map_or(0, |index| self.log.owners[index] as usize)
    }

    /// The call with this number, from 1.
    pub fn call(&self, number: usize) -> Option<&Call> {
        self.log.calls.get(number.checked_sub(1)?)
    }

    fn index(&self, Point { x, y }: Point) -> Option<usize> {
        let (width, height) = (self.exact.width(), self.exact.height());
        let is_inside = (0.0..width as f32).contains(&x) && (0.0..height as f32).contains(&y);
        is_inside.then(|| y as usize * width + x as usize)
    }
}

fn draw_on(canvas: &mut Canvas, session: &Session, calls: Option<usize>) -> Log {
    canvas.logged(calls.unwrap_or(usize::MAX), |canvas| session.draw(canvas))
}

/// Makes the canvas anew only if it has to, since it remembers masks. Gives whether it did.
fn resize(canvas: &mut Canvas, size: Size, scale: f32) -> bool {
    let wanted = [size.width, size.height].map(|side| (side * scale).round() as usize);
    let is_wrong = wanted != [canvas.width(), canvas.height()];
    if is_wrong {
        *canvas = Canvas::new(size, scale);
    }
    is_wrong
}
