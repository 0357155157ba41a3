//! What every mode owes the rest of the game.
