//! Two-step equations, as Equation Match and Number Crossword print them.
