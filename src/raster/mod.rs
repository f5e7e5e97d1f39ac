//! A small anti-aliasing rasterizer. It knows no card and no window.
//!
//! Everything is drawn the same way. An [`Outline`] is traced into straight edges, the edges
//! are turned into a mask that says how much of each pixel they enclose, and an [`Ink`] is
//! blended into the [`Canvas`] through that mask.
//!
//! ```
//! use set_by_step::raster::{Canvas, Ink, Rect, Size};
//!
//! let mut canvas = Canvas::new(Size::new(4.0, 1.0), 1.0);
//! canvas.fill(&Rect::new(1.0, 0.0, 1.5, 1.0), Ink::WHITE);
//! assert_eq!(canvas.pixels(), [0x000000, 0xFFFFFF, 0x7F7F7F, 0x000000]);
//! ```

mod cache;
mod canvas;
mod coverage;
mod difference;
mod font;
mod geometry;
mod ink;
mod log;
mod mask;
mod outline;
mod path;
mod picture;
mod png;
mod stencil;
mod stroke;
mod text;

pub use canvas::Canvas;
pub use difference::Difference;
pub use geometry::{Point, Rect, Size, point};
pub use ink::Ink;
#[doc(hidden)]
pub use log::{Call, Log, Method};
pub use outline::{Outline, Pen, RoundedRect, circle, ellipse};
pub use path::Path;
pub use text::Text;
