//! The Web Worker that generates and solves, one request at a time.
//!
//! A search can't be interrupted from outside, so cancelling ends the worker, and the next request
//! starts another.

use super::boot;
use futures::StreamExt;
use futures::channel::mpsc::{UnboundedReceiver, UnboundedSender, unbounded};
use futures::future::{Either, select};
use futures::lock::Mutex;
use gloo_timers::future::TimeoutFuture;
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker};

/// Far beyond any budget. It catches a silent death where the browser has no Web Locks.
const SILENCE_MS: u32 = 60_000;
const ATTEMPTS: usize = 3;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = ["navigator", "locks"], js_name = request, catch)]
    fn request_lock(name: &str, granted: JsValue) -> Result<JsValue, JsValue>;
}

#[derive(Default)]
pub struct WorkerSlot(Mutex<Option<Connection>>);

impl WorkerSlot {
    pub async fn warm_up(&self) {
        connect(&mut *self.0.lock().await).await;
    }

    /// The reply, or `None` if worker after worker dies. Dropping the future cancels the request.
    pub async fn ask(&self, request: &str) -> Option<String> {
        let mut slot = self.0.lock().await;
        for _ in 0..ATTEMPTS {
            connect(&mut slot).await;
            // Out of its slot, a busy worker is dropped with this future.
            if let Some(mut connection) = slot.take()
                && connection.worker.post_message(&request.into()).is_ok()
                && let Some(reply) = connection.next().await
            {
                *slot = Some(connection);
                return Some(reply);
            }
        }
        None
    }
}

/// Leaves a worker that is ready in the slot, or nothing.
async fn connect(slot: &mut Option<Connection>) {
    if slot.is_none() {
        *slot = Connection::open();
    }
    if let Some(connection) = slot
        && connection.await_ready().await.is_none()
    {
        *slot = None;
    }
}

struct Connection {
    worker: Worker,
    is_ready: bool,
    /// What the worker says. `None` is its death.
    messages: UnboundedReceiver<Option<String>>,
    sender: UnboundedSender<Option<String>>,
    _listener: Closure<dyn Fn(MessageEvent)>,
}

impl Connection {
    fn open() -> Option<Self> {
        let worker = Worker::new(&boot::asset_url("worker-start.js")).ok()?;
        let (sender, messages) = unbounded();
        let forward = sender.clone();
        let listener = Closure::new(move |event: MessageEvent| {
            forward.unbounded_send(event.data().as_string()).ok();
        });
        worker.set_onmessage(Some(listener.as_ref().unchecked_ref()));
        worker.set_onerror(Some(listener.as_ref().unchecked_ref()));
        Some(Self {
            worker,
            is_ready: false,
            messages,
            sender,
            _listener: listener,
        })
    }

    /// A message sent before the worker's wasm has started would be lost.
    async fn await_ready(&mut self) -> Option<()> {
        if !self.is_ready {
            // The worker holds this lock for as long as it lives, so getting it means its death.
            if let Some(lock) = self.next().await?.strip_prefix("ready ") {
                let sender = self.sender.clone();
                let died = Closure::once_into_js(move || drop(sender.unbounded_send(None)));
                request_lock(lock, died).ok();
            }
            self.is_ready = true;
        }
        Some(())
    }

    async fn next(&mut self) -> Option<String> {
        match select(self.messages.next(), TimeoutFuture::new(SILENCE_MS)).await {
            Either::Left((message, _)) => message.flatten(),
            Either::Right(_) => None,
        }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}
