//! The browser's services, behind small interfaces.

pub mod arrivals;
pub mod audio;
pub mod boot;
pub mod calendar;
pub mod cancellable;
pub mod download;
pub mod events;
pub mod focus;
pub mod keys;
pub mod share;
pub mod stopwatch;
pub mod timer;
pub mod worker;
