//! Splitting the app's wasm, and writing the JavaScript that binds both programs.

use super::Outcome;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use wasm_bindgen_cli_support::Bindgen;
use wasm_split_cli_support::{Options, transform};

/// The module from which the wasm imports its chunks' loaders.
const LOADERS: &str = "./__wasm_split.______________________.js";

/// Also writes `chunks.json`: the files that each lazy function needs.
pub fn split_app(app: &Path, folder: &Path) -> Outcome {
    let (wasm, main) = (fs::read(app)?, folder.join("unbound.wasm"));
    let mut options = Options::new(&wasm);
    options.output_dir = folder;
    options.main_out_path = &main;
    options.main_module = "./app.js";
    options.link_name = LOADERS;
    let chunks = BTreeMap::from_iter(transform(options)?.prefetch_map);
    fs::write(folder.join("chunks.json"), serde_json::to_string(&chunks)?)?;

    Bindgen::new()
        .input_path(&main)
        .out_name("app")
        .web(true)?
        .keep_lld_exports(true)
        .demangle(false)
        .generate(folder)?;
    Ok(fs::remove_file(main)?)
}

pub fn bind_worker(worker: &Path, folder: &Path) -> Outcome {
    let mut bindgen = Bindgen::new();
    bindgen
        .input_path(worker)
        .out_name("worker")
        .no_modules(true)?;
    Ok(bindgen.generate(folder)?)
}
