/** The folders under the app's root that open the app. `src/web/routes/mod.rs` gives their screens. */
export const ROUTES = [
  "play",
  "cages",
  "match",
  "crossword",
  "chain",
  "circuit",
  "levels",
  "editor",
  "leaderboard",
  "daily",
  "settings",
  "print",
];
