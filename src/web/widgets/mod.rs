//! The components that several screens share, and that take contexts.

mod badge;
mod dealer;
mod games;
pub mod hand_ins;
mod language;
mod lesson_link;
mod link_card;
mod notices;
pub mod packs;
mod page_style;
mod paste;
mod screen;
mod task;
mod topic;
mod variant;

pub use badge::badge_drawing;
pub use dealer::{Dealer, recipe_like};
pub use games::{day_words, origin_name, size_name, table_name};
pub use language::LanguageField;
pub use lesson_link::{GAME_PAGES, LessonLink, lesson_fragment, use_lesson_href};
pub use link_card::{Carrier, LinkCard, QrCode};
pub use notices::{Banners, CopyByHand, Toast};
pub use page_style::PageStyle;
pub use paste::{Opener, PasteButton};
pub use screen::{Heading, Loading, LobbyLink, PageHead, Screen};
pub use task::{Task, TaskStatus};
pub use topic::{TopicFields, topic_options};
pub use variant::VariantField;
