//! The components that several screens share, and that take contexts.

mod badge;
mod games;
mod language;
mod lesson_link;
mod link_card;
mod notices;
mod page_style;
mod paste;
mod picture;
mod screen;
mod topic;
mod variant;

pub use badge::badge_drawing;
pub use games::{day_words, origin_name, set_name, size_name, table_name};
pub use language::LanguageField;
pub use lesson_link::{GAME_PAGES, LessonLink, lesson_fragment, use_lesson_href};
pub use link_card::{Carrier, LinkCard, QrCode};
pub use notices::{Banners, CopyByHand, Toast};
pub use page_style::PageStyle;
pub use paste::{OpenFile, PasteButton};
pub use picture::{Drawing, use_picture};
pub use screen::{Heading, LobbyLink, PageHead, Screen, once_loaded};
pub use topic::{TopicFields, topic_options};
pub use variant::VariantField;
