// Usage: node wasm-opt.mjs FILE...
// wasm-opt -Oz on many files in place. Its own command line would load Binaryen again for each.

import binaryen from "binaryen";
import { readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";

const files = process.argv.slice(2);
const { Features } = binaryen;
// What rustc's wasm32-unknown-unknown uses. A chunk does not list its own.
const FEATURES =
  Features.BulkMemory |
  Features.BulkMemoryOpt |
  Features.CallIndirectOverlong |
  Features.Multivalue |
  Features.MutableGlobals |
  Features.NontrappingFPToInt |
  Features.ReferenceTypes |
  Features.SignExt;
const ANY_SIZE = binaryen.getOneCallerInlineMaxSize();

binaryen.setOptimizeLevel(2);
binaryen.setShrinkLevel(2);
for (const file of files) {
  const module = binaryen.readBinary(readFileSync(file));
  module.setFeatures(FEATURES);
  // Copies of one generic function compress best whole and side by side. A worker is built for speed.
  binaryen.setOneCallerInlineMaxSize(basename(file).startsWith("worker") ? ANY_SIZE : 16);
  module.optimize();
  module.runPasses(["reorder-functions-by-name"]);
  module.runPasses(["strip-debug", "strip-producers", "strip-target-features"]);
  if (!module.validate()) throw new Error(`${file} is not valid once optimised`);
  writeFileSync(file, module.emitBinary());
  module.dispose();
}
