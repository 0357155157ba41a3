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
