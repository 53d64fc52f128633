//! Text that a reader can search and copy. The letters that are used of DejaVu Sans go into the
//! file. The rest, such as Chinese, name a standard font that the reader supplies.

use std::io;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str};
use skrifa::MetadataProvider;
use skrifa::instance::{LocationRef, Size};
use subsetter::GlyphRemapper;

use super::deflated;
use crate::draw::font::FONT;
use crate::draw::sheet::Text;
use crate::draw::words::printable;

/// PDF measures letters in thousandths of the font's size.
const EM: f32 = 1000.0;
const EMBEDDED: Name<'_> = Name(b"F");
const SUPPLIED: Name<'_> = Name(b"C");

#[derive(Default)]
pub(super) struct Fonts {
    glyphs: GlyphRemapper,
    /// Each embedded letter, with its width, in the order of its code from 1.
    letters: Vec<(char, f32)>,
    needs_supplied: bool,
}

impl Fonts {
    pub(super) fn show(&mut self, text: &Text, content: &mut Content) {
        let (glyphs, metrics) =
            (FONT.charmap(), FONT.glyph_metrics(Size::new(EM), LocationRef::default()));
        let (mut runs, mut width): (Vec<(Name<'_>, Vec<u8>)>, f32) = (Vec::new(), 0.0);
        for letter in printable(&text.text).chars() {
            let mut units = [0; 2];
            let (font, codes) = if let Some(glyph) = glyphs.map(letter) {
                let advance = metrics.advance_width(glyph).unwrap_or(0.0);
                units[0] = self.glyphs.remap(glyph.to_u32() as u16);
                if usize::from(units[0]) > self.letters.len() {
                    self.letters.push((letter, advance));
                }
                width += advance;
                (EMBEDDED, &units[..1])
            } else {
                self.needs_supplied = true;
                width += EM;
                (SUPPLIED, &*letter.encode_utf16(&mut units))
            };
            let bytes = codes.iter().flat_map(|code| code.to_be_bytes());
            match runs.last_mut() {
                Some(run) if run.0 == font => run.1.extend(bytes),
                _ => runs.push((font, bytes.collect())),
            }
        }
        let ([x, y], size) = (text.at.map(|length| length as f32), text.size as f32);
        let left = x - if text.centred { width * size / EM / 2.0 } else { 0.0 };
        content.begin_text().set_text_matrix([1.0, 0.0, 0.0, -1.0, left, y]);
        for (font, codes) in runs {
            content.set_font(font, size).show(Str(&codes));
        }
        content.end_text();
    }

    /// Writes the fonts that were used, and gives their names.
    pub(super) fn embed(
        &self,
        pdf: &mut Pdf,
        next: &mut Ref,
    ) -> io::Result<Vec<(Name<'static>, Ref)>> {
        let mut fonts = Vec::new();
        if !self.letters.is_empty() {
            fonts.push((EMBEDDED, self.write_embedded(pdf, next)?));
        }
        if self.needs_supplied {
            fonts.push((SUPPLIED, write_supplied(pdf, next)));
        }
        Ok(fonts)
    }

    fn write_embedded(&self, pdf: &mut Pdf, next: &mut Ref) -> io::Result<Ref> {
        let name = Name(b"POLYTL+DejaVuSans");
        let [font, glyphs, descriptor, file, meanings] = [(); 5].map(|()| next.bump());
        let mut composite = pdf.type0_font(font);
        composite.base_font(name).encoding_predefined(Name(b"Identity-H"));
        composite.descendant_font(glyphs).to_unicode(meanings);
        composite.finish();
        let mut cid = pdf.cid_font(glyphs);
        cid.subtype(CidFontType::Type2).base_font(name).system_info(collection(b"Identity", 0));
        cid.font_descriptor(descriptor).cid_to_gid_map_predefined(Name(b"Identity"));
        cid.widths().consecutive(1, self.letters.iter().map(|letter| letter.1));
        cid.finish();
        describe(pdf, descriptor, name).font_file2(file);
        let subset = subsetter::subset(dejavu::sans::regular(), 0, &self.glyphs);
        let subset = subset.map_err(|error| io::Error::other(error.to_string()))?;
        let packed = deflated(&subset);
        let length = subset.len() as i32;
        pdf.stream(file, &packed).filter(Filter::FlateDecode).pair(Name(b"Length1"), length);
        let mut map = UnicodeCmap::new(Name(b"Letters"), collection(b"UCS", 0));
        (1u16..).zip(&self.letters).for_each(|(code, letter)| map.pair(code, letter.0));
        pdf.cmap(meanings, &map.finish());
        Ok(font)
    }
}

fn write_supplied(pdf: &mut Pdf, next: &mut Ref) -> Ref {
    let name = Name(b"STSong-Light");
    let [font, glyphs, descriptor] = [(); 3].map(|()| next.bump());
    let encoding = Name(b"UniGB-UTF16-H");
    pdf.type0_font(font).base_font(name).encoding_predefined(encoding).descendant_font(glyphs);
    let mut cid = pdf.cid_font(glyphs);
    cid.subtype(CidFontType::Type0).base_font(name).system_info(collection(b"GB1", 4));
    cid.font_descriptor(descriptor).default_width(EM);
    cid.finish();
    describe(pdf, descriptor, name);
    font
}

fn collection(ordering: &[u8], supplement: i32) -> SystemInfo<'_> {
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(ordering), supplement }
}

/// Readers use these measures only to select text, so both fonts share them.
fn describe<'a>(
    pdf: &'a mut Pdf,
    id: Ref,
    name: Name<'_>,
) -> pdf_writer::writers::FontDescriptor<'a> {
    let mut descriptor = pdf.font_descriptor(id);
    descriptor.name(name).flags(FontFlags::SYMBOLIC).italic_angle(0.0).stem_v(80.0);
    descriptor.bbox(Rect::new(-1021.0, -463.0, 1793.0, 1232.0));
    descriptor.ascent(760.0).descent(-240.0).cap_height(729.0);
    descriptor
}
