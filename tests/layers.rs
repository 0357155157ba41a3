//! The crates keep most layers apart. This keeps the rest: within `src/web/` imports point down the
//! list, and no mode imports another.

use std::fs;
use std::path::Path;

/// Each may import only from those after it.
const WEB: &str = "start shell app routes parts modes editor play widgets services catalog state ui locale address page entries browser";

/// The path under `folder` and the text of each source file there.
fn sources(folder: &Path) -> Vec<(String, String)> {
    let read = |entry: fs::DirEntry| {
        let name = entry.file_name().into_string().unwrap();
        match name.strip_suffix(".rs") {
            Some(stem) => vec![(stem.to_owned(), fs::read_to_string(entry.path()).unwrap())],
            None if entry.path().is_dir() => sources(&entry.path())
                .into_iter()
                .map(|(path, text)| (format!("{name}/{path}"), text))
                .collect(),
            None => Vec::new(),
        }
    };
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder));
    entries.unwrap().flatten().flat_map(read).collect()
}

/// For each use of `root`, the file's own first folder and the name that follows `root`.
fn imports(folder: &str, root: &str) -> Vec<(String, String)> {
    let mut found = Vec::new();
    for (path, text) in sources(Path::new(folder)) {
        let names = text.split(root).skip(1).map(|rest| {
            String::from_iter(
                rest.chars()
                    .take_while(|&c| c.is_alphanumeric() || c == '_'),
            )
        });
        let own = path.split('/').next().unwrap();
        found.extend(names.map(|name| (own.to_owned(), name)));
    }
    assert!(found.len() > 10, "{folder} hardly names {root}");
    found
}

#[test]
fn the_apps_imports_point_down() {
    let place = |layer: &str| WEB.split(' ').position(|it| it == layer).expect(layer);
    for (from, to) in imports("src/web", "crate::web::") {
        assert!(place(&from) <= place(&to), "{from} imports {to}");
    }
}

#[test]
fn no_mode_imports_another() {
    for (folder, root) in [
        ("src/web/modes", "crate::web::modes::"),
        ("crates/puzzles/src/modes", "crate::modes::"),
    ] {
        let is_mode = |name: &str| {
            let modes = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
            !name.is_empty() && modes.join(name).is_dir()
        };
        for (from, to) in imports(folder, root) {
            let crosses = is_mode(&from) && is_mode(&to) && from != to;
            assert!(!crosses, "{folder}/{from} imports {to}");
        }
    }
}
