//! Joins the English Fluent files into one, so that a new file needs no line of code.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales/en");
    // The splitter needs to know what refers to what.
    if env::var_os("CARGO_FEATURE_WEB").is_some()
        && env::var("TARGET").is_ok_and(|target| target.starts_with("wasm"))
    {
        println!("cargo::rustc-link-arg-bin=app=--emit-relocs");
    }
    let mut files: Vec<PathBuf> = fs::read_dir("locales/en")?
        .map(|entry| Ok(entry?.path()))
        .collect::<io::Result<_>>()?;
    files.retain(|file| file.extension().is_some_and(|extension| extension == "ftl"));
    files.sort();
    let texts: Vec<String> = files
        .iter()
        .map(fs::read_to_string)
        .collect::<Result<_, _>>()?;
    let folder = env::var_os("OUT_DIR").expect("Cargo sets it");
    fs::write(Path::new(&folder).join("en.ftl"), texts.join("\n"))
}
