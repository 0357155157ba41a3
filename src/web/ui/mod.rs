//! The pieces that screens are made of. They know nothing of games or storage.

mod button;
mod cursor;
mod dialog;
mod form;
mod grid;
pub mod icons;
mod keyed;
mod layout;
mod long_press;
mod signals;
mod stage;

pub use button::{Button, LinkButton};
pub use cursor::Cursor;
pub use dialog::{Confirm, Dialog, Dialogs};
pub use form::{Choice, Field, Radio, Stepper, TextBox, Toggle};
pub use grid::{CellGrid, GridCell, classes};
pub use icons::Icon;
pub use keyed::Keyed;
pub use layout::{Described, Figure, Marked, Picture, Section};
pub use long_press::LongPress;
pub use signals::{Spoken, depend_on, lasting, set_if_changed, split, use_hidden, use_loaded};
pub use stage::Stage;
