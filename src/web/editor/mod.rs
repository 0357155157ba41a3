//! The editors.
