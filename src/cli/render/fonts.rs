//! The fonts of a book: those that were named, the built-in DejaVu, and this computer's own for any
//! letter that the others lack.

use super::PAPER_STYLE;
use crate::cli::Failure;
use gridproof_text::{Language, msg};
use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;
use std::sync::Arc;
use usvg::fontdb::{Database, FaceInfo, Family, ID, Query, Source, Style, Weight};
use usvg::{FontFamily, FontResolver, Options, Tree};

/// Japanese and Chinese share letters, and draw them differently.
const JAPANESE: [&str; 5] = [
    "Noto Sans CJK JP",
    "Noto Sans JP",
    "Hiragino Sans",
    "Yu Gothic",
    "Meiryo",
];
const CHINESE: [&str; 4] = [
    "Noto Sans CJK SC",
    "Noto Sans SC",
    "PingFang SC",
    "Microsoft YaHei",
];
const BUILT_IN_SERIF: &str = "DejaVu Serif";

pub struct Fonts {
    options: Options<'static>,
}

impl Fonts {
    /// Fonts for every letter of `words`, or the first letter that has none.
    pub fn of(
        files: &[PathBuf],
        words: &BTreeSet<char>,
        language: Language,
    ) -> Result<Self, Failure> {
        let mut fonts = Database::new();
        for path in files {
            let name = path.display().to_string();
            let bytes = fs::read(path).map_err(|error| {
                Failure::Input(msg!(
                    "cli-unreadable",
                    name = name.as_str(),
                    detail = error.to_string()
                ))
            })?;
            if fonts
                .load_font_source(Source::Binary(Arc::new(bytes)))
                .is_empty()
            {
                return Err(Failure::Input(msg!("cli-not-a-font", name)));
            }
        }
        use dejavu::{sans_condensed, serif_condensed};
        for bytes in [
            sans_condensed::regular(),
            sans_condensed::bold(),
            serif_condensed::regular(),
            serif_condensed::bold(),
        ] {
            fonts.load_font_source(Source::Binary(Arc::new(bytes)));
        }
        let mut system = None;
        for &letter in words.iter().filter(|&&it| !is_invisible(it)) {
            if fonts.faces().any(|face| draws(&fonts, face.id, letter)) {
                continue;
            }
            let system = system.get_or_insert_with(system_fonts);
            let Some(found) = system_face(system, letter, language) else {
                let code = format!("U+{:04X}", u32::from(letter));
                return Err(Failure::Input(msg!("cli-no-font", letter, code)));
            };
            let bold =
                weighted(system, family(found), Weight::BOLD.0).and_then(|id| system.face(id));
            for face in [Some(found), bold.filter(|it| it.id != found.id)]
                .into_iter()
                .flatten()
            {
                fonts.push_face_info(face.clone());
            }
        }
        let options = Options {
            font_resolver: resolver(&fonts, files.is_empty()),
            fontdb: Arc::new(fonts),
            style_sheet: Some(PAPER_STYLE.into()),
            ..Options::default()
        };
        Ok(Self { options })
    }

    /// With its text set in these fonts.
    pub fn set(&self, svg: &str) -> Tree {
        Tree::from_str(svg, &self.options).expect("our pages are well-formed")
    }
}

fn system_fonts() -> Database {
    let mut system = Database::new();
    system.load_system_fonts();
    system
}

fn system_face(system: &Database, letter: char, language: Language) -> Option<&FaceInfo> {
    let order: [&[&str]; 2] = match language.tag {
        "zh-Hans" => [&CHINESE, &JAPANESE],
        _ => [&JAPANESE, &CHINESE],
    };
    let liked = order.concat();
    let mut faces = Vec::from_iter(system.faces());
    faces.sort_by_key(|&face| {
        let rank = liked
            .iter()
            .position(|&it| it == family(face))
            .unwrap_or(liked.len());
        (
            rank,
            face.style != Style::Normal,
            face.weight.0.abs_diff(Weight::NORMAL.0),
            family(face),
        )
    });
    faces
        .into_iter()
        .find(|face| draws(system, face.id, letter))
}

/// Text takes the first family, or the built-in serif, and then the first that has each other letter.
fn resolver(fonts: &Database, has_serif: bool) -> FontResolver<'static> {
    let families = Vec::from_iter(fonts.faces().map(|face| family(face).to_owned()));
    let first = families[0].clone();
    FontResolver {
        select_font: Box::new(move |font, fonts| {
            let is_serif = has_serif && font.families() == [FontFamily::Serif];
            weighted(
                fonts,
                if is_serif { BUILT_IN_SERIF } else { &first },
                font.weight(),
            )
        }),
        select_fallback: Box::new(move |letter, tried, fonts| {
            let weight = fonts.face(*tried.first()?)?.weight.0;
            let alike = families
                .iter()
                .filter_map(|name| weighted(fonts, name, weight));
            let mut all = alike.chain(fonts.faces().map(|face| face.id));
            all.find(|id| !tried.contains(id) && draws(fonts, *id, letter))
        }),
    }
}

fn family(face: &FaceInfo) -> &str {
    face.families.first().map_or("", |(name, _)| name)
}

fn weighted(fonts: &Database, family: &str, weight: u16) -> Option<ID> {
    fonts.query(&Query {
        families: &[Family::Name(family)],
        weight: Weight(weight),
        ..Query::default()
    })
}

/// A picture of a letter, as in a font of coloured emoji, does not count.
fn draws(fonts: &Database, id: ID, letter: char) -> bool {
    let has_outline = |bytes: &[u8], index| {
        let face = ttf_parser::Face::parse(bytes, index).ok()?;
        let glyph = face.glyph_index(letter)?;
        Some(letter.is_whitespace() || face.glyph_bounding_box(glyph).is_some())
    };
    fonts.with_face_data(id, has_outline).flatten() == Some(true)
}

/// Marks of direction and joining, and selectors of variants.
fn is_invisible(letter: char) -> bool {
    letter.is_control()
        || matches!(letter, '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}')
}
