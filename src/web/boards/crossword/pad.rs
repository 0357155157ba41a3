//! The digit pad.

use super::input::Input;
use crate::web::components::{Button, group, icons};
use crate::web::prelude::*;

pub fn pad(input: Input) -> View {
    let key =
        |digit: u8| Button::new("key", &digit.to_string()).on_press(move || input.enter(digit));
    let erase = Button::new("key icon-key", "Erase")
        .icon(icons::ERASE)
        .keys("Backspace")
        .on_press(move || input.backspace());
    let digits = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0].map(key);
    group("pad", digits.into_iter().chain([erase]))
}
