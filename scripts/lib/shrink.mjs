// Makes a wasm program and its JavaScript glue as small as they will go.

import binaryen from "binaryen";

/** Classes that a dependency of Leptos exports for server functions, which the app never calls. */
const UNUSED_EXPORT = /intounderlying/;
const UNUSED_GLUE =
  /^export class IntoUnderlying[^]*?Symbol\.dispose\].*|^const IntoUnderlying[^]*?;$/gm;
/** Where every panic starts to word its message. */
const PANIC = /^core(\[\w+\])?::panicking::panic_(nounwind_)?fmt/;

/**
 * @template T
 * @param {number} count
 * @param {(index: number) => T} item
 */
const list = (count, item) => Array.from({ length: count }, (_, index) => item(index));

/** @param {binaryen.Module} module */
const functions = (module) =>
  list(module.getNumFunctions(), (index) =>
    binaryen.getFunctionInfo(module.getFunctionByIndex(index)),
  );

/**
 * @param {{ wasm: Uint8Array, glue: string }} program
 * @param {{ silentPanics: boolean }} options for a program that has no way to show one
 */
export function shrink({ wasm, glue }, { silentPanics }) {
  const module = binaryen.readBinary(wasm);
  const { Features } = binaryen;
  module.setFeatures(
    module.getFeatures() |
      Features.BulkMemory |
      Features.BulkMemoryOpt |
      Features.NontrappingFPToInt,
  );
  const exports = list(module.getNumExports(), (index) =>
    binaryen.getExportInfo(module.getExportByIndex(index)),
  );
  for (const { name } of exports) if (UNUSED_EXPORT.test(name)) module.removeExport(name);
  glue = glue.replace(UNUSED_GLUE, "");
  for (const { name, params, results } of functions(module)) {
    if (!silentPanics || !PANIC.test(name)) continue;

    module.removeFunction(name);
    module.addFunction(name, params, results, [], module.unreachable());
  }

  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(2);
  binaryen.setZeroFilledMemory(true);
  // The lowest addresses are the far end of Rust's stack.
  binaryen.setLowMemoryUnused(true);
  // Very long functions compress badly.
  binaryen.setOneCallerInlineMaxSize(15);
  module.optimize();
  // Rebuilding the control flow lets two more rounds find what the first could not.
  module.runPasses(["flatten", "rereloop"]);
  module.optimize();
  module.optimize();

  // Each import's name ends in a hash, which no compressor can shorten.
  const imports = functions(module).filter(({ base }) => base?.startsWith("__wb"));
  for (const [index, { name, module: from, base, params, results }] of imports.entries()) {
    module.removeFunction(name);
    module.addFunctionImport(name, from ?? "", `$${index}`, params, results);
    glue = glue.replaceAll(new RegExp(`\\b${base}\\b`, "g"), () => `$${index}`);
  }
  module.runPasses(["reorder-functions-by-name", "strip-producers", "strip-target-features"]);
  if (!module.validate()) throw new Error("the shrunk wasm is not valid");
  return { wasm: module.emitBinary(), glue };
}
