//! The searches that Circuit's screens ask for.

use super::Response;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Request {}

pub fn run(request: Request) -> Response {
    match request {}
}
