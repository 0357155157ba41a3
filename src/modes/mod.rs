//! The games. No mode imports another.

mod board;
pub mod cages;
pub mod chain;
pub mod circuit;
#[cfg(test)]
pub mod contract;
pub mod crossword;
pub mod equation_match;

pub use board::Board;

/// The registry: evaluates `$body` with `$P` naming the puzzle type of `$mode`.
macro_rules! with_mode {
    ($mode:expr, $P:ident => $body:expr) => {
        $crate::modes::with_mode!(@match $mode, $P, $body,
            Cages => cages::Cages,
            Match => equation_match::EquationMatch,
            Crossword => crossword::Crossword,
            Chain => chain::Chain,
            Circuit => circuit::Circuit,
        )
    };
    (@match $mode:expr, $P:ident, $body:expr, $($name:ident => $module:ident::$puzzle:ident,)*) => {
        match $mode {
            $($crate::engine::Mode::$name => {
                type $P = $crate::modes::$module::$puzzle;
                $body
            })*
        }
    };
}
pub(crate) use with_mode;
