//! A folder of pictures, one to a file.

use super::figure::Figure;
use super::{PAPER_STYLE, unwritable};
use crate::cli::{Failure, Output, say, text};
use gridproof_puzzles::engine::paper::Item;
use gridproof_puzzles::engine::picture::{Picture, rounded};
use gridproof_text::msg;
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

/// The size of the smallest lettering, where a file is placed at its own size.
const POINTS: f32 = 10.0;
const FONTS: &str = "'DejaVu Sans Condensed', Arial, Helvetica, sans-serif";

pub fn write(figures: &[Figure], folder: &Path, output: &Output) -> Result<(), Failure> {
    if figures.is_empty() {
        return Ok(());
    }
    fs::create_dir_all(folder).map_err(|error| unwritable(folder, &error))?;
    let mut written = BTreeSet::new();
    for figure in figures {
        let sides = [
            ("", Some(&figure.puzzle)),
            ("-answer", figure.answer.as_ref()),
        ];
        for (ending, picture) in sides
            .into_iter()
            .filter_map(|(ending, it)| Some((ending, it?)))
        {
            let name = format!("{:03}{ending}.svg", figure.number);
            super::write(
                &folder.join(&name),
                file(picture, figure.smallest_cell).as_bytes(),
            )?;
            written.insert(name);
        }
    }
    // An earlier run's answer may now stand beside another puzzle.
    let names = fs::read_dir(folder).into_iter().flatten().flatten();
    let names = names.filter_map(|entry| entry.file_name().into_string().ok());
    let stale = BTreeSet::from_iter(names.filter(|it| is_ours(it) && !written.contains(it)));
    if let Some(first) = stale.first() {
        output.note(&say(&msg!(
            "cli-stale-files",
            count = stale.len(),
            name = first.as_str()
        )));
    }
    Ok(())
}

fn is_ours(name: &str) -> bool {
    let ending = name.trim_start_matches(|it: char| it.is_ascii_digit());
    name.len() - ending.len() >= 3 && matches!(ending, ".svg" | "-answer.svg")
}

fn file(picture: &Picture, smallest_cell: f32) -> String {
    let size = Item::of(picture, POINTS, smallest_cell);
    let (width, height, tag) = (
        rounded(size.width),
        rounded(size.height),
        text().language.tag,
    );
    let root = format!(
        r#"xmlns="http://www.w3.org/2000/svg" width="{width}mm" height="{height}mm" xml:lang="{tag}" font-family="{FONTS}""#
    );
    let rules = PAPER_STYLE
        .split("/*")
        .map(|it| it.rsplit("*/").next().unwrap_or(it));
    let style = Vec::from_iter(rules.flat_map(str::split_whitespace)).join(" ");
    let ground = r##"<rect x="-10" y="-10" width="110%" height="110%" fill="#fff"/>"##;
    picture.framed(&root, &format!("<style>{style}</style>{ground}")) + "\n"
}
