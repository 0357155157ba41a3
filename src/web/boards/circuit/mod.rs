use super::Face;
use crate::web::components::nothing;

pub static FACE: Face = Face {
    tagline: "",
    thumbnail: "",
    tiers: [""; 3],
    sizes: &[],
    usual_size: |_| 0,
    rules: nothing,
    play: |_, _| None,
};

/// The campaign level with this code, counted from 0.
pub fn level_of(_code: &str) -> Option<u8> {
    None
}

/// Opens the first level that has no best. False if every level has one.
pub fn continue_campaign(_task: crate::web::components::task::Task) -> bool {
    false
}

/// What Circuit's picker shows above the endless tiers.
pub fn campaign_card() -> leptos::prelude::AnyView {
    nothing()
}

/// How a run is timed, with Practice on or off.
pub fn pace_words(_practice: bool) -> String {
    String::new()
}
