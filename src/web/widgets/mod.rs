//! The components that several screens share, and that take contexts.

mod dealer;
mod games;
mod notices;
mod page_style;
mod paste;
mod screen;
mod task;

pub use dealer::{Dealer, random_seed};
pub use games::{origin_name, size_name};
pub use notices::{Banners, CopyByHand, Toast};
pub use page_style::PageStyle;
pub use paste::PasteButton;
pub use screen::{Heading, Loading, LobbyLink, PageHead, Screen};
pub use task::{Task, TaskStatus};
