//! Equation Match: tiles whose edges pair equations with answers.
