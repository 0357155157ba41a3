//! What every mode's play screen shares.

pub mod coach;
pub mod finish;
pub mod frame;
pub mod hints;
pub mod keys;
mod live;
mod menus;
mod results;
mod table;

pub use live::Live;
pub use menus::rules_dialog;
pub use results::give_up;
pub use table::{Menu, Table, describe};
