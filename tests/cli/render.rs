//! Pictures and books.

use crate::support::{Run, gridproof};
use std::fs;
use std::path::{Path, PathBuf};

const MODES: [&str; 5] = ["cages", "match", "crossword", "chain", "circuit"];

/// A place that nothing is at yet, relative to the package so that it has no spaces.
fn place(name: &str) -> PathBuf {
    let folder = Path::new("target/tmp/render").join(name);
    fs::remove_dir_all(&folder).ok();
    folder.join("out")
}

fn boards(arguments: &str) -> String {
    gridproof(&format!("generate {arguments} --seed 1"), "").out
}

fn render(arguments: &str, out: &Path, input: &str) -> Run {
    gridproof(
        &format!("render {arguments} --out {}", out.display()),
        input,
    )
}

fn names(folder: &Path) -> Vec<String> {
    let mut names = Vec::from_iter(
        fs::read_dir(folder)
            .unwrap()
            .map(|it| it.unwrap().file_name().into_string().unwrap()),
    );
    names.sort();
    names
}

/// The text of each element of this class.
fn lettering(svg: &str, class: &str) -> Vec<String> {
    let start = format!("<text class=\"{class}\"");
    let texts = svg.split(&start).skip(1);
    texts
        .map(|it| it.split(['>', '<']).nth(1).unwrap().into())
        .collect()
}

/// Each page's width and height in points.
fn pages(pdf: &Path) -> Vec<[i32; 2]> {
    let text = String::from_utf8_lossy(&fs::read(pdf).unwrap()).into_owned();
    let size = |rest: &str| {
        let numbers = Vec::from_iter(
            rest.split(']')
                .next()
                .unwrap()
                .trim_matches([' ', '['])
                .split(' '),
        );
        [2, 3].map(|at| numbers[at].parse::<f32>().unwrap().round() as i32)
    };
    text.split("/MediaBox").skip(1).map(size).collect()
}

#[test]
fn every_mode_is_drawn_as_svg_that_stands_alone_with_its_answer_apart() {
    let (out, input) = (place("svg"), MODES.map(boards).concat());
    let run = render("--to svg --answers", &out, &input);
    assert_eq!((run.status, &*run.err), (0, ""));
    let wanted = (1..=5).flat_map(|at| [format!("00{at}-answer.svg"), format!("00{at}.svg")]);
    assert_eq!(names(&out), Vec::from_iter(wanted));
    let read = |name: &str| fs::read_to_string(out.join(name)).unwrap();
    for name in names(&out) {
        let tree = usvg::Tree::from_str(&read(&name), &Default::default()).unwrap();
        assert!(tree.root().has_children() && tree.size().width() > 100.0);
    }
    let solved = gridproof("solve --json", &input).json();
    let numbers = |at: usize, field: &str| {
        let all = solved[at][field]
            .as_array()
            .unwrap()
            .iter()
            .filter_map(|it| it.as_u64());
        Vec::from_iter(
            all.filter(|&it| it > 0 || field != "tally")
                .map(|it| it.to_string()),
        )
    };
    assert_eq!(
        lettering(&read("003-answer.svg"), "middle"),
        numbers(2, "solution")
    );
    assert_eq!(
        lettering(&read("004-answer.svg"), "middle taps"),
        numbers(3, "tally")
    );
    assert_eq!(lettering(&read("002.svg"), "middle set"), ["2"; 16]);
    for (name, answer) in [
        ("001", "\"middle\""),
        ("003", "\"middle\""),
        ("004", "taps\""),
        ("005", "\"wire\""),
    ] {
        assert!(read(&format!("{name}-answer.svg")).contains(answer));
        assert!(!read(&format!("{name}.svg")).contains(answer));
    }
}

#[test]
fn a_bad_board_keeps_its_number_among_the_files_and_stops_a_book() {
    let (out, good) = (place("bad"), boards("cages --size 4"));
    let input = format!("My puzzles\n\n{good}3:f_6,a6a6a6\n{good}");
    let run = render("--to svg", &out, &input);
    assert!(
        run.status == 1 && run.err.contains("line 4: the puzzle is ambiguous"),
        "{}",
        run.err
    );
    assert_eq!(names(&out), ["001.svg", "003.svg"]);
    let run = render("--to svg", &out, &good);
    assert!(
        run.status == 0
            && run
                .err
                .contains("earlier run, 1 in all, starting with 003.svg")
    );
    let book = out.join("book.pdf");
    assert_eq!(
        (render("--to pdf", &book, &input).status, book.exists()),
        (1, false)
    );
    assert!(render("--to pdf", &book, "").err.contains("holds no board"));
    assert!(render("--to pdf", &out, &good).err.contains("can't write"));
}

#[test]
fn a_book_has_its_trim_its_fonts_and_as_many_to_a_page_as_asked() {
    let (out, input) = (place("book"), boards("cages --size 6 --count 12"));
    for (arguments, count, size) in [
        ("--to pdf", 4, [595, 842]),
        (
            "--to pdf --answers --paper letter --per-page 6",
            4,
            [612, 792],
        ),
        ("--to PDF --paper A5 --per-page 1", 13, [420, 595]),
        ("--to pdf --answers --paper 6x9 --title <b>&", 5, [432, 648]),
    ] {
        let run = render(arguments, &out, &input);
        assert_eq!((run.status, &*run.err), (0, ""));
        assert_eq!(pages(&out), vec![size; count], "{arguments}");
        let first = fs::read(&out).unwrap();
        let text = String::from_utf8_lossy(&first);
        assert!(text.matches("/FontFile2").count() >= 3 && !text.contains("/Type1"));
        render(arguments, &out, &input);
        assert!(first == fs::read(&out).unwrap());
    }
    assert!(
        render("--to pdf --paper a5 --per-page 24", &out, &input)
            .err
            .contains("fewer puzzles than 24")
    );
}

#[test]
fn a_letter_that_no_font_has_is_named() {
    let (out, input) = (place("fonts"), boards("chain"));
    let run = render("--to pdf --title A\u{10fffd}", &out, &input);
    assert!(
        run.status == 1 && run.err.contains("(U+10FFFD)") && run.err.contains("--font"),
        "{}",
        run.err
    );
    assert!(
        render("--to pdf --font Cargo.toml", &out, &input)
            .err
            .contains("not a TrueType")
    );
    assert!(!out.exists());
    let font = out.with_extension("ttf");
    fs::create_dir_all(out.parent().unwrap()).unwrap();
    fs::write(&font, dejavu::sans_mono::regular()).unwrap();
    render(&format!("--to pdf --font {}", font.display()), &out, &input);
    assert!(String::from_utf8_lossy(&fs::read(&out).unwrap()).contains("+DejaVuSansMono"));
}
