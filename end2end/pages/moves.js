/** Keys that make a move on any board of each mode, in the lobby's order. */
export const MOVES = {
  cages: ["f"],
  match: ["Enter", "ArrowRight", "Enter"],
  crossword: ["1"],
  chain: ["Enter"],
  circuit: ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"],
};
