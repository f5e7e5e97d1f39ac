//! Pictures as PNG files.

use std::io::Cursor;

use super::canvas::Canvas;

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

    /// The picture in a PNG file, or `None` if the file is not one, or is too large for a canvas.
    /// What is transparent in it stays so when it is [drawn](Canvas::picture).
    pub fn from_png(file: &[u8]) -> Option<Canvas> {
        let mut decoder = png::Decoder::new(Cursor::new(file));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let mut reader = decoder.read_info().ok()?;
        let (width, height) = reader.info().size();
        if width.max(height) as usize > Canvas::MAX_SIDE {
            return None;
        }
        let mut bytes = vec![0; reader.output_buffer_size()?];
        let samples = reader.next_frame(&mut bytes).ok()?.color_type.samples();

        let dimmed = |[red, green, blue]: [u8; 3], alpha: u8| {
            let dim = |value: u8| (u32::from(value) * u32::from(alpha) / 255) as u8;
            [255 - alpha, dim(red), dim(green), dim(blue)]
        };
        let pixels = bytes.chunks_exact(samples).map(|pixel| match *pixel {
            [red, green, blue] => [0, red, green, blue],
            [red, green, blue, alpha] => dimmed([red, green, blue], alpha),
            [grey, alpha] => dimmed([grey; 3], alpha),
            _ => [0, pixel[0], pixel[0], pixel[0]],
        });
        Canvas::holding(width as usize, pixels.map(u32::from_be_bytes).collect())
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
