//! Reading QR codes through the camera, one after another. No picture is kept or sent.

use crate::web::browser::audio::Cue;
use crate::web::browser::boot;
use crate::web::browser::cancellable::Cancellable;
use crate::web::locale::{Locale, t};
use crate::web::state::Sound;
use gloo_timers::future::TimeoutFuture;
use gridproof_text::{Message, msg};
use leptos::html;
use leptos::prelude::*;

/// Between frames.
const REST_MS: u32 = 100;

/// `on_scan` hears each new code's text, and says what came of it.
#[component]
pub fn Camera(on_scan: Callback<String, Result<Message, Message>>) -> impl IntoView {
    let (locale, sound) = (expect_context::<Locale>(), expect_context::<Sound>());
    let (video, watching) = (NodeRef::<html::Video>::new(), Cancellable::new());
    let (status, is_refused) = (RwSignal::new(msg!("camera-starting")), RwSignal::new(false));
    Effect::new(move || {
        let Some(video) = video.get() else { return };
        watching.start(async move {
            let opened = boot::open_camera(&video).await;
            if let Some(cause) = opened.as_string() {
                is_refused.set(true);
                let is_outdated = cause == "offline" && boot::ask_to_update().await.is_truthy();
                return status.set(match is_outdated {
                    true => msg!("release-needed"),
                    false => msg!("camera-refused", cause),
                });
            }
            status.set(msg!("camera-ready"));
            let mut last = None;
            loop {
                TimeoutFuture::new(REST_MS).await;
                let text = boot::scan_camera(&video).await.as_string();
                if let Some(text) = text.filter(|text| last.as_ref() != Some(text)) {
                    // The teacher is looking at the pupil, and goes by the sound.
                    let outcome = on_scan.run(text.clone());
                    sound.play(if outcome.is_ok() {
                        Cue::Lock
                    } else {
                        Cue::Mistake
                    });
                    status.set(outcome.unwrap_or_else(|cause| cause));
                    last = Some(text);
                }
            }
        });
    });
    on_cleanup(boot::close_camera);
    view! {
        <video
            class="camera"
            node_ref=video
            playsinline
            hidden=is_refused
            aria-label=t!(locale, "camera")
        ></video>
        <p role="status">{move || locale.say(&status.get())}</p>
    }
}
