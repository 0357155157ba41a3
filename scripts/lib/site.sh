# The steps of building the site. Source it after tools.sh.

STAGING=$ROOT/target/web/staging
SITE=$ROOT/target/web/debug/site

# program NAME FEATURE PROFILE: builds one of the two wasm programs, and prints its path.
program() {
  cargo build --locked --bin "$1" --no-default-features --features "$2" --target $WASM --profile "$3" || return
  echo "$CARGO_TARGET_DIR/$WASM/${3/dev/debug}/$1.wasm"
}

# build_site_program [CRATE...]: the native program that splits, binds and prerenders, with the
# named crates optimised.
build_site_program() {
  local crate command=(cargo build --locked --bin site --no-default-features --features site)
  for crate in "$@"; do command+=(--config "profile.dev.package.$crate.opt-level=2"); done
  "${command[@]}"
}

# stage APP_PROFILE WORKER_PROFILE PAGES: leaves the wasm, its glue and the pages in $STAGING.
stage() {
  local app worker
  app=$(program app web "$1")
  worker=$(program worker worker "$2")
  rm -rf "$STAGING"
  mkdir -p "$STAGING"
  "$SITE" split "$app" "$STAGING"
  "$SITE" bind "$worker" "$STAGING"
  "$SITE" "$3" "$STAGING"
}

optimise() {
  local chunks=("$STAGING"/{split,chunk}_*.wasm)
  say "Optimising the wasm"
  # Binaryen remarks on each chunk's table of names, which it then strips.
  node scripts/lib/wasm-opt.mjs "${chunks[@]}" 2> >(grep -v "name subsection" >&2) &
  node scripts/lib/wasm-opt.mjs "$STAGING"/{app,worker}_bg.wasm
  wait $!
}
