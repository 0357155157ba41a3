//! The build's native half: `site bind`, `site split` and `site pages`. `scripts/build` runs them.

mod pages;
mod previews;
mod wasm;

use std::error::Error;
use std::path::Path;
use std::process::ExitCode;

type Outcome = Result<(), Box<dyn Error>>;

const USAGE: &str =
    "usage: site (split APP.wasm | bind WORKERS_FOLDER | pages | empty-pages) FOLDER";

pub fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let outcome = match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["split", app, folder] => wasm::split_app(Path::new(app), Path::new(folder)),
        ["bind", workers, folder] => wasm::bind_workers(Path::new(workers), Path::new(folder)),
        ["pages", folder] => pages::write(Path::new(folder), true),
        ["empty-pages", folder] => pages::write(Path::new(folder), false),
        _ => Err(USAGE.into()),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
