//! The fonts of a PDF.

use std::collections::BTreeSet;
use std::io::Write;
use std::sync::LazyLock;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, Str};
use set_by_step::raster::{Ink, Text};
use ttf_parser::{Face, GlyphId};

/// The first three are in every PDF reader, and we write only ASCII in them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Font {
    Plain,
    Bold,
    Code,
    /// The screen's own font, which the file has to carry. It has accents, Greek and Cyrillic.
    Screen,
}

static SCREEN: LazyLock<Face> = LazyLock::new(|| {
    Face::parse(notosans::REGULAR_TTF, 0).expect("the built-in font is well formed")
});

impl Font {
    pub fn name(self) -> Name<'static> {
        Name(match self {
            Font::Plain => b"Helvetica",
            Font::Bold => b"Helvetica-Bold",
            Font::Code => b"Courier",
            Font::Screen => b"NotoSans",
        })
    }

    /// This font, or the screen's if `text` goes beyond ASCII.
    pub fn able_to_write(self, text: &str) -> Font {
        if text.is_ascii() { self } else { Font::Screen }
    }

    /// How wide `text` is. For Helvetica that is only near, as it is measured in the screen's font.
    pub fn width(self, text: &str, size: f32) -> f32 {
        match self {
            Font::Code => 0.6 * size * text.len() as f32,
            Font::Bold => Text::new(size, Ink::BLACK).bold().width(text),
            Font::Plain | Font::Screen => Text::new(size, Ink::BLACK).width(text),
        }
    }

    /// The bytes that stand for `text` on a page.
    pub fn encode(self, text: &str) -> Vec<u8> {
        match self {
            Font::Screen => text.chars().flat_map(|letter| glyph(letter).0.to_be_bytes()).collect(),
            _ => text.into(),
        }
    }

    /// Describes the font as the object `id`, for a file that writes these `letters` in it.
    pub fn write(self, pdf: &mut Pdf, id: Ref, next: &mut Ref, letters: &BTreeSet<char>) {
        if self == Font::Screen {
            return embed(pdf, id, next, letters);
        }
        pdf.type1_font(id).base_font(self.name()).encoding_predefined(Name(b"WinAnsiEncoding"));
    }
}

/// Whether the screen's font has every letter of `text`.
pub fn can_write(text: &str) -> bool {
    text.chars().all(|letter| SCREEN.glyph_index(letter).is_some())
}

fn glyph(letter: char) -> GlyphId {
    SCREEN.glyph_index(letter).unwrap_or(GlyphId(0))
}

fn embed(pdf: &mut Pdf, id: Ref, next: &mut Ref, letters: &BTreeSet<char>) {
    const BY_GLYPH: SystemInfo =
        SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };
    let [glyphs, descriptor, file, meanings] = [(); 4].map(|()| next.bump());
    let name = Font::Screen.name();
    let thousandths = |units: f32| units * 1000.0 / f32::from(SCREEN.units_per_em());

    let mut font = pdf.type0_font(id);
    font.base_font(name).encoding_predefined(Name(b"Identity-H"));
    font.descendant_font(glyphs).to_unicode(meanings);
    font.finish();

    // Without the meanings, a teacher could not search the file for a name.
    let mut map = UnicodeCmap::new(Name(b"Meanings"), BY_GLYPH);
    let mut font = pdf.cid_font(glyphs);
    font.subtype(CidFontType::Type2).base_font(name).system_info(BY_GLYPH);
    font.font_descriptor(descriptor).cid_to_gid_map_predefined(Name(b"Identity"));
    let mut widths = font.widths();
    for &letter in letters {
        let advance = SCREEN.glyph_hor_advance(glyph(letter)).unwrap_or(0);
        widths.consecutive(glyph(letter).0, [thousandths(advance.into())]);
        map.pair(glyph(letter).0, letter);
    }
    widths.finish();
    font.finish();
    pdf.cmap(meanings, &map.finish());

    let ttf_parser::Rect { x_min, y_min, x_max, y_max } = SCREEN.global_bounding_box();
    let [left, bottom, right, top] = [x_min, y_min, x_max, y_max].map(|n| thousandths(n.into()));
    let mut about = pdf.font_descriptor(descriptor);
    about.name(name).flags(FontFlags::SYMBOLIC).bbox(Rect::new(left, bottom, right, top));
    about.italic_angle(0.0).ascent(top).descent(bottom).cap_height(714.0).stem_v(90.0);
    about.font_file2(file);
    about.finish();

    let mut packer = ZlibEncoder::new(Vec::new(), Compression::fast());
    let packed = packer.write_all(notosans::REGULAR_TTF).and_then(|()| packer.finish());
    pdf.stream(file, &packed.expect("writing to memory cannot fail"))
        .filter(Filter::FlateDecode)
        .pair(Name(b"Length1"), notosans::REGULAR_TTF.len() as i32);
}
