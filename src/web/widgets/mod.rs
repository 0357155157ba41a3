//! The components that several screens share, and that take contexts.

mod badge;
mod dealer;
mod games;
mod notices;
mod page_style;
mod paste;
mod screen;
mod task;

pub use badge::badge_drawing;
pub use dealer::{Dealer, random_seed};
pub use games::{day_words, origin_name, size_name};
pub use notices::{Banners, CopyByHand, Toast};
pub use page_style::PageStyle;
pub use paste::PasteButton;
pub use screen::{Heading, Loading, LobbyLink, PageHead, Screen};
pub use task::{Task, TaskStatus};
