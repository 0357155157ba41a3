//! The browser's services, behind small interfaces.

pub mod address;
pub mod boot;
pub mod clock;
pub mod page;
pub mod sound;
pub mod storage;
pub mod timer;
pub mod worker;
