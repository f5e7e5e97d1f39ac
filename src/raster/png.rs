//! Pictures as PNG files.

use std::io::Cursor;

use super::canvas::Canvas;
use super::geometry::Size;

impl Canvas {
    /// The bytes of a PNG file that holds this picture.
    pub fn to_png(&self) -> Vec<u8> {
        let mut rgb = Vec::with_capacity(3 * self.pixels().len());
        for pixel in self.pixels() {
            rgb.extend_from_slice(&pixel.to_be_bytes()[1..]);
        }
        encode(&rgb, self.width() as u32, self.height() as u32)
            .expect("a canvas is never empty, and writing to memory cannot fail")
    }

    /// Reads back a file from [`to_png`](Canvas::to_png). Other kinds of PNG give `None`.
    pub fn from_png(file: &[u8]) -> Option<Canvas> {
        let mut reader = png::Decoder::new(Cursor::new(file)).read_info().ok()?;
        let (width, height) = reader.info().size();
        let is_ours = reader.output_color_type() == (png::ColorType::Rgb, png::BitDepth::Eight);
        if !is_ours || width.max(height) as usize > Canvas::MAX_SIDE {
            return None;
        }
        let mut rgb = vec![0; reader.output_buffer_size()?];
        reader.next_frame(&mut rgb).ok()?;

        let mut canvas = Canvas::new(Size::new(width as f32, height as f32), 1.0);
        for (pixel, &[red, green, blue]) in canvas.pixels.iter_mut().zip(rgb.as_chunks().0) {
            *pixel = u32::from_be_bytes([0, red, green, blue]);
        }
        Some(canvas)
    }
}

fn encode(rgb: &[u8], width: u32, height: u32) -> Result<Vec<u8>, png::EncodingError> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgb);
    // Flat colours pack well with no filter, and trying every filter is slow in a dev build.
    encoder.set_deflate_compression(png::DeflateCompression::Level(3));
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(rgb)?;
    writer.finish()?;
    Ok(file)
}
