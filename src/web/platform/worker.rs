//! The Web Worker that generates and solves, one request at a time.
//!
//! A search can't be interrupted from outside, so cancelling ends the worker and starts another.

use super::boot;
use crate::engine::raw;
use crate::job::{Request, Response};
use crate::web::platform::timer;
use gloo_timers::callback::Timeout;
use serde::de::DeserializeOwned;
use std::cell::RefCell;
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker};

/// Far beyond any budget. It catches a silent death where the browser has no Web Locks.
const SILENCE_MS: u32 = 60_000;
const MAX_ATTEMPTS: u8 = 3;
const KEEPS_DYING: &str = "the solver could not run; check the connection, or reload the page";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = ["navigator", "locks"], js_name = request, catch)]
    fn request_lock(name: &str, granted: JsValue) -> Result<JsValue, JsValue>;
}

struct Waiting {
    id: u32,
    request: String,
    attempts: u8,
    reply: Box<dyn FnOnce(Response)>,
}

struct Running {
    /// Tells this worker's events from those of one that has been replaced.
    generation: u32,
    worker: Worker,
    ready: bool,
    /// Whether it has been sent the first request of the queue.
    busy: bool,
    watchdog: Option<Timeout>,
    _listener: Closure<dyn Fn(MessageEvent)>,
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}

#[derive(Default)]
struct State {
    running: Option<Running>,
    queue: Vec<Waiting>,
    serial: u32,
}

thread_local! {
    static STATE: RefCell<State> = RefCell::default();
}

/// A request under way. Dropping it cancels the request.
pub struct Job(u32);

impl Drop for Job {
    fn drop(&mut self) {
        let cancelled = STATE.with_borrow_mut(|state| {
            let place = state
                .queue
                .iter()
                .position(|waiting| waiting.id == self.0)?;
            state.running.take_if(|running| place == 0 && running.busy);
            Some(state.queue.remove(place))
        });
        if cancelled.is_some() {
            warm_up();
        }
    }
}

/// `reply` gets the answer, or the reason for a refusal as a lower-case clause.
pub fn ask<T: DeserializeOwned>(
    request: &Request,
    reply: impl FnOnce(Result<T, String>) + 'static,
) -> Job {
    let read = |json: &str| serde_json::from_str(json).map_err(|_| KEEPS_DYING.to_owned());
    enqueue(
        request,
        Box::new(move |response| reply(response.and_then(|json| read(json.get())))),
    )
}

fn enqueue(request: &Request, reply: Box<dyn FnOnce(Response)>) -> Job {
    let id = STATE.with_borrow_mut(|state| {
        state.serial += 1;
        state.queue.push(Waiting {
            id: state.serial,
            request: raw(request).to_string(),
            attempts: 0,
            reply,
        });
        state.serial
    });
    warm_up();
    Job(id)
}

/// Starts a worker if there is none, and gives it the next request if it is free.
pub fn warm_up() {
    STATE.with_borrow_mut(|state| {
        if state.running.is_none() {
            state.serial += 1;
            state.running = spawn(state.serial);
        }
        let Some(running) = &mut state.running else {
            return timer::after_render(fail_attempt);
        };
        let Some(next) = state.queue.first().filter(|_| !running.busy) else {
            return;
        };
        let generation = running.generation;
        running.watchdog = Some(timer::timeout(
            SILENCE_MS,
            Box::new(move || died(generation)),
        ));
        // A message sent before the worker's wasm has started would be lost.
        running.busy = running.ready
            && running
                .worker
                .post_message(&next.request.as_str().into())
                .is_ok();
    });
}

fn spawn(generation: u32) -> Option<Running> {
    let worker = Worker::new(&boot::asset_url("worker-start.js")).ok()?;
    let listener = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
        match event.data().as_string() {
            Some(message) => heard(generation, &message),
            None => died(generation),
        }
    });
    worker.set_onmessage(Some(listener.as_ref().unchecked_ref()));
    worker.set_onerror(Some(listener.as_ref().unchecked_ref()));
    Some(Running {
        generation,
        worker,
        ready: false,
        busy: false,
        watchdog: None,
        _listener: listener,
    })
}

fn heard(generation: u32, message: &str) {
    let answered = STATE.with_borrow_mut(|state| {
        let running = state.running.as_mut()?;
        (running.ready, running.watchdog) = (true, None);
        std::mem::take(&mut running.busy).then(|| state.queue.remove(0))
    });
    // The worker holds this lock for as long as it lives, so getting it means that it has died.
    if let Some(lock) = message.strip_prefix("ready ") {
        request_lock(lock, Closure::once_into_js(move || died(generation))).ok();
    }
    warm_up();
    if let Some(waiting) = answered {
        (waiting.reply)(serde_json::from_str(message).unwrap_or_else(|_| Err(KEEPS_DYING.into())));
    }
}

fn died(generation: u32) {
    if STATE
        .with_borrow_mut(|state| {
            state
                .running
                .take_if(|running| running.generation == generation)
        })
        .is_some()
    {
        fail_attempt();
    }
}

/// Tries the first request again on a new worker, or gives it up.
fn fail_attempt() {
    let (failed, more) = STATE.with_borrow_mut(|state| {
        let hopeless = state.queue.first_mut().is_some_and(|waiting| {
            waiting.attempts += 1;
            waiting.attempts >= MAX_ATTEMPTS
        });
        (
            hopeless.then(|| state.queue.remove(0)),
            !state.queue.is_empty(),
        )
    });
    if more {
        warm_up();
    }
    if let Some(waiting) = failed {
        (waiting.reply)(Err(KEEPS_DYING.into()));
    }
}
