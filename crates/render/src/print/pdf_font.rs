//! The part of a font that a PDF uses, with what a reader needs to search and copy its text.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, Str};
use quadrat_core::{pick, say};
use rustybuzz::ttf_parser::{Face, GlyphId};
use subsetter::GlyphRemapper;

use super::font::{self, UNITS_PER_EM};

const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

pub(super) struct EmbeddedFont {
    is_bold: bool,
    face: Face<'static>,
    /// For each code, its glyph and the characters that it stands for. Code 0 is the missing glyph.
    meanings: Vec<(u16, String)>,
    codes: HashMap<(u16, String), u16>,
}

impl EmbeddedFont {
    pub(super) fn new(is_bold: bool) -> Result<Self, String> {
        let face = Face::parse(font::data(is_bold), 0).map_err(unreadable)?;
        Ok(Self { is_bold, face, meanings: vec![(0, String::new())], codes: HashMap::new() })
    }

    pub(super) fn resource_name(&self) -> Name<'static> {
        Name(if self.is_bold { b"Bold" } else { b"Regular" })
    }

    pub(super) fn is_used(&self) -> bool {
        !self.codes.is_empty()
    }

    /// The code that shows `glyph`, and is copied out as `characters`.
    pub(super) fn code(&mut self, glyph: u16, characters: &str) -> u16 {
        *self.codes.entry((glyph, characters.to_owned())).or_insert_with_key(|meaning| {
            self.meanings.push(meaning.clone());
            (self.meanings.len() - 1) as u16
        })
    }

    /// In ems.
    pub(super) fn advance(&self, glyph: u16) -> f32 {
        f32::from(self.face.glyph_hor_advance(GlyphId(glyph)).unwrap_or(0)) / UNITS_PER_EM
    }

    /// Writes the font as a Type 0 font with a TrueType descendant, and returns its object.
    pub(super) fn embed(&self, pdf: &mut Pdf, next_id: &mut Ref) -> Result<Ref, String> {
        if self.meanings.len() > usize::from(u16::MAX) {
            return Err(pick(
                "there are too many different letters for one PDF: write .svg",
                "há letras diferentes demais para um PDF: grave em .svg",
            )
            .to_owned());
        }
        let [type0, descendant, descriptor, file, glyph_map, text_map] =
            [(); 6].map(|()| next_id.bump());
        let name = self.subset_name();
        let name = Name(name.as_bytes());
        (pdf.type0_font(type0).base_font(name).encoding_predefined(Name(b"Identity-H")))
            .descendant_font(descendant)
            .to_unicode(text_map);

        let mut cid_font = pdf.cid_font(descendant);
        cid_font.subtype(CidFontType::Type2).base_font(name).system_info(IDENTITY);
        cid_font.font_descriptor(descriptor).cid_to_gid_map_stream(glyph_map);
        let widths = self.meanings.iter().map(|&(glyph, _)| 1000.0 * self.advance(glyph));
        cid_font.widths().consecutive(0, widths);
        cid_font.finish();

        let scaled = |units: i16| 1000.0 * f32::from(units) / UNITS_PER_EM;
        let bounds = self.face.global_bounding_box();
        let [left, bottom, right, top] =
            [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(scaled);
        pdf.font_descriptor(descriptor)
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(left, bottom, right, top))
            .italic_angle(0.0)
            .ascent(scaled(self.face.ascender()))
            .descent(scaled(self.face.descender()))
            .cap_height(scaled(self.face.capital_height().unwrap_or(self.face.ascender())))
            // The format requires the width of a stem, which only matters if the font is missing.
            .stem_v(100.0)
            .font_file2(file);

        let mut remapper = GlyphRemapper::new();
        let mut glyphs = Vec::new();
        let mut texts = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        for (code, (glyph, characters)) in (0u16..).zip(&self.meanings) {
            glyphs.extend(remapper.remap(*glyph).to_be_bytes());
            if code > 0 {
                texts.pair_with_multiple(code, characters.chars());
            }
        }
        let subset =
            subsetter::subset(font::data(self.is_bold), 0, &remapper).map_err(unreadable)?;
        let length = subset.len() as i32;
        pdf.stream(file, &deflated(&subset))
            .filter(Filter::FlateDecode)
            .pair(Name(b"Length1"), length);
        pdf.stream(glyph_map, &deflated(&glyphs)).filter(Filter::FlateDecode);
        pdf.stream(text_map, &deflated(&texts.finish())).filter(Filter::FlateDecode);
        Ok(type0)
    }

    /// Six capitals before the name tell this subset from others, if files are merged.
    fn subset_name(&self) -> String {
        let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(&self.meanings);
        let tag: String =
            hash.to_le_bytes()[..6].iter().map(|byte| char::from(b'A' + byte % 26)).collect();
        format!("{tag}+DejaVuSans{}", if self.is_bold { "-Bold" } else { "" })
    }
}

pub(super) fn deflated(bytes: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(bytes, 6)
}

fn unreadable(error: impl std::fmt::Display) -> String {
    say!(
        "the built-in font cannot be read: {error}",
        "não é possível ler a fonte embutida: {error}"
    )
}
