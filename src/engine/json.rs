//! JSON that is passed on unread.

use serde::Serialize;
use serde_json::value::RawValue;

/// The JSON of one of our own types, none of which can fail to serialise.
pub fn raw<T: Serialize + ?Sized>(value: &T) -> Box<RawValue> {
    serde_json::value::to_raw_value(value).expect("plain data serialises")
}
