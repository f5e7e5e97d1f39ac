//! Writes pages as a PDF. Shapes stay shapes, so they are sharp on any printer.

use std::collections::BTreeSet;

use pdf_writer::types::LineJoinStyle;
use pdf_writer::writers::Resources;
use pdf_writer::{Content, Finish, Name, Pdf, Ref, Str, TextStr};
use set_by_step::raster::{Point, Rect, Size, point};
use set_by_step::set::Card;
use set_by_step::set::view::{CARD, Stamp};

use super::font::Font;
use super::page::{Item, PdfPage, Style};

// The parts of a PDF refer to each other by number. The pages take the numbers after these.
const CATALOG: Ref = Ref::new(1);
const PAGE_TREE: Ref = Ref::new(2);
const ABOUT: Ref = Ref::new(3);
const FIRST_FREE: Ref = Ref::new(4);

/// The height of a capital letter in our fonts, as a share of the text's size.
const CAPITAL_HEIGHT: f32 = 0.718;

pub fn write(title: &str, pages: &[PdfPage], style: &Style) -> Vec<u8> {
    let (mut pdf, mut next) = (Pdf::new(), FIRST_FREE);
    pdf.catalog(CATALOG).pages(PAGE_TREE);
    pdf.document_info(ABOUT).title(TextStr(title));
    let mut fonts = Vec::new();
    for font in [Font::Plain, Font::Bold, Font::Code, Font::Screen] {
        let letters = letters_on(pages, font);
        // A card's face may have a word in bold.
        if matches!(font, Font::Plain | Font::Bold) || !letters.is_empty() {
            let id = next.bump();
            font.write(&mut pdf, id, &mut next, &letters);
            fonts.push((font.name(), id));
        }
    }

    // Each face is written once, under its card's code, however often it is shown.
    let mut faces = Vec::new();
    for card in cards_on(pages) {
        let (id, drawing) = (next.bump(), draw(Content::new(), &style.face(card)));
        let mut face = pdf.form_xobject(id, &drawing);
        list_resources(face.bbox(bounds(CARD)).resources(), &fonts, &[]);
        faces.push((card, id));
    }

    let mut page_ids = Vec::new();
    for PdfPage { size, items } in pages {
        let (id, drawing) = (next.bump(), next.bump());
        // In a PDF `y` grows upwards, so we turn the page over.
        let mut content = Content::new();
        content.transform([1.0, 0.0, 0.0, -1.0, 0.0, size.height]);
        pdf.stream(drawing, &draw(content, items));
        pdf.page(id).parent(PAGE_TREE).media_box(bounds(*size)).contents(drawing);
        page_ids.push(id);
    }
    let mut tree = pdf.pages(PAGE_TREE);
    list_resources(tree.kids(page_ids).count(pages.len() as i32).resources(), &fonts, &faces);
    tree.finish();
    pdf.finish()
}

fn cards_on(pages: &[PdfPage]) -> BTreeSet<Card> {
    let card = |item: &Item| if let Item::Card(card, _) = item { Some(*card) } else { None };
    pages.iter().flat_map(|page| &page.items).filter_map(card).collect()
}

fn letters_on(pages: &[PdfPage], wanted: Font) -> BTreeSet<char> {
    let mut letters = BTreeSet::new();
    for item in pages.iter().flat_map(|page| &page.items) {
        if let Item::Words { text, font, .. } = item
            && *font == wanted
        {
            letters.extend(text.chars());
        }
    }
    letters
}

fn bounds(size: Size) -> pdf_writer::Rect {
    pdf_writer::Rect::new(0.0, 0.0, size.width, size.height)
}

fn list_resources(mut resources: Resources, fonts: &[(Name, Ref)], faces: &[(Card, Ref)]) {
    resources.fonts().pairs(fonts.iter().copied());
    let mut list = resources.x_objects();
    for (card, id) in faces {
        list.pair(Name(card.to_string().as_bytes()), id);
    }
}

fn draw(mut content: Content, items: &[Item]) -> Vec<u8> {
    content.set_line_width(Item::LINE_WIDTH).set_line_join(LineJoinStyle::RoundJoin);
    for item in items {
        content.save_state();
        match *item {
            Item::Card(card, rect) => {
                zoom(&mut content, point(rect.x, rect.y), rect.width / CARD.width);
                content.x_object(Name(card.to_string().as_bytes()));
            }
            Item::Shape(stamp) => draw_stamp(&mut content, stamp),
            Item::Frame(rect, radius) => draw_frame(&mut content, rect, radius),
            Item::Line(from, to) => {
                content.move_to(from.x, from.y).line_to(to.x, to.y).stroke();
            }
            Item::Words { ref text, at, size, font } => {
                write_words(&mut content, text, at, size, font);
            }
        }
        content.restore_state();
    }
    content.finish().into_vec()
}

fn zoom(content: &mut Content, origin: Point, factor: f32) {
    content.transform([factor, 0.0, 0.0, factor, origin.x, origin.y]);
}

fn draw_stamp(content: &mut Content, stamp: Stamp) {
    let [_, red, green, blue] = stamp.ink.pixel().to_be_bytes().map(|byte| f32::from(byte) / 255.0);
    content.set_fill_rgb(red, green, blue).set_stroke_rgb(red, green, blue);
    zoom(content, stamp.at, stamp.zoom);

    trace(content, stamp.polygon);
    content.set_line_width(stamp.outline);
    if stamp.ink_share == 1.0 {
        // Stripes that touch would leave hairlines between them in some readers.
        content.fill_nonzero_and_stroke();
    } else {
        content.clip_nonzero().stroke();
        draw_stripes(content, stamp);
    }
}

/// Rules stripes from the shape's top, as the rasterizer does, and over more than any shape
/// covers. The clipping path keeps them inside it.
fn draw_stripes(content: &mut Content, stamp: Stamp) {
    const STRIPES: u8 = 13;
    const REACH: f32 = 24.0;

    if stamp.ink_share > 0.0 {
        let top = stamp.polygon.iter().map(|corner| corner.y).fold(0.0, f32::min);
        for stripe in 0..STRIPES {
            let y = top + Stamp::STRIPE_PERIOD * f32::from(stripe);
            content.rect(-REACH, y, 2.0 * REACH, Stamp::STRIPE_PERIOD * stamp.ink_share);
        }
        content.fill_nonzero();
    }
}

fn trace(content: &mut Content, polygon: &[Point]) {
    // Two decimals are finer than any printer, and halve the file.
    let short = |length: f32| (length * 100.0).round() / 100.0;
    content.move_to(short(polygon[0].x), short(polygon[0].y));
    for corner in &polygon[1..] {
        content.line_to(short(corner.x), short(corner.y));
    }
    content.close_path();
}

fn draw_frame(content: &mut Content, rect: Rect, radius: f32) {
    /// A curve pulled this far towards a corner is very nearly a quarter of a circle.
    const PULL: f32 = 0.5523;

    let (left, top, right, bottom) = (rect.x, rect.y, rect.right(), rect.bottom());
    let corners = [point(right, top), point(right, bottom), point(left, bottom), point(left, top)];
    let mut heading = point(radius, 0.0);
    content.move_to(left + radius, top);
    for corner in corners {
        let start = corner - heading;
        heading = point(-heading.y, heading.x);
        let end = corner + heading;
        let (a, b) = (start.towards(corner, PULL), end.towards(corner, PULL));
        content.line_to(start.x, start.y).cubic_to(a.x, a.y, b.x, b.y, end.x, end.y);
    }
    content.close_and_stroke();
}

fn write_words(content: &mut Content, text: &str, at: Point, size: f32, font: Font) {
    let baseline = at.y + size * CAPITAL_HEIGHT / 2.0;
    // The page is turned over, so the letters have to be turned back.
    content.begin_text().set_font(font.name(), size);
    content.set_text_matrix([1.0, 0.0, 0.0, -1.0, at.x, baseline]);
    content.show(Str(&font.encode(text))).end_text();
}
