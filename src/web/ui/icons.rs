//! Line icons on a 24-unit square.

use leptos::prelude::*;

pub const BACK: &str = "M15 5l-7 7 7 7";
pub const FORWARD: &str = "M9 5l7 7-7 7";
pub const CLOSE: &str = "M6 6l12 12M18 6L6 18";
pub const PAUSE: &str = "M9 5v14M15 5v14";
pub const MENU: &str = "M4 6h16M4 12h16M4 18h16";
pub const LIST: &str = "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1";
pub const UNDO: &str = "M8 5L4 9l4 4M4 9h10a5 5 0 010 10h-4";
pub const REDO: &str = "M16 5l4 4-4 4M20 9H10a5 5 0 000 10h4";
pub const PENCIL: &str = "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4";
pub const FILL: &str =
    "M4 4h16v16H4zM8.5 9h.01M12 9h.01M15.5 9h.01M8.5 15h.01M12 15h.01M15.5 15h.01";
pub const CHECK: &str = "M4 13l5 5L20 6";
pub const HINT: &str = "M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21h4";
pub const ERASE: &str = "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5";
pub const RESET: &str = "M4 4v5h5M4.5 9A8 8 0 114 12.5";
pub const NEW: &str = "M12 5v14M5 12h14";
pub const MINUS: &str = "M5 12h14";
pub const PLAY: &str = "M7 4l13 8-13 8z";
pub const SAVE: &str = "M12 4v11M7 11l5 5 5-5M5 20h14";
pub const SHARE: &str = "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8";
pub const HELP: &str = "M12 2.5a9.5 9.5 0 100 19 9.5 9.5 0 000-19M9.5 9.5a2.5 2.5 0 114 2c-1 .7-1.5 1.2-1.5 2.2M12 17h.01";
pub const TRASH: &str = "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13";
pub const PASTE: &str = "M9 3h6v4H9zM9 5H5v16h14V5h-4";
pub const SOUND: &str = "M4 9v6h4l5 4V5L8 9zM16.5 9a4 4 0 010 6M19 6a8 8 0 010 12";
pub const LEVELS: &str = "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z";
pub const TROPHY: &str =
    "M7 4h10v6a5 5 0 01-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8";
pub const SLIDERS: &str =
    "M4 7h9M17 7h3M4 17h3M11 17h9M15 5a2 2 0 100 4 2 2 0 000-4M9 15a2 2 0 100 4 2 2 0 000-4";
pub const CALENDAR: &str = "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5";
pub const PRINT: &str = "M7 9V3h10v6M7 17H4V9h16v8h-3M7 14h10v7H7z";
pub const PACK: &str = "M4 9h12v11H4zM8 9V5h12v11h-4";
pub const FOLDER: &str = "M3 5h7l2 3h9v11H3z";
pub const CLASS: &str = "M4 4h16v16H4zM4 9h16M10 9v11M13 14.5l2 2 3-4";
pub const STAR: &str = "M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3L12 17.2l-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z";

#[component]
pub fn Icon(path: &'static str) -> impl IntoView {
    // These point along the line of text, whichever way that runs.
    let is_pointing = [BACK, FORWARD, UNDO, REDO].contains(&path);
    view! {
        <svg
            class=if is_pointing { "icon pointing" } else { "icon" }
            viewBox="0 0 24 24"
            aria-hidden="true"
        >
            <path d=path />
        </svg>
    }
}
