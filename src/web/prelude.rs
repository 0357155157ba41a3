//! What nearly every file of the interface uses.

pub use super::reactive::{
    Callback, Function, Memo, RwSignal, Signal, StoredValue, Thunk, Trigger, effect, on_cleanup,
    untrack,
};
pub use super::view::{Tag, View, all, live, nothing, plain, svg_tag, tag, when};
pub use leptos::prelude::{document, window};
