//! Work in the background that can be called off.

use futures::FutureExt;
use futures::future::{LocalBoxFuture, RemoteHandle};
use leptos::prelude::*;
use leptos::task::spawn_local;

/// Holds one future, which a later one replaces, and which ends with the current component.
#[derive(Clone, Copy)]
pub struct Cancellable(StoredValue<Option<RemoteHandle<()>>, LocalStorage>);

impl Cancellable {
    pub fn new() -> Self {
        Self(StoredValue::new_local(None))
    }

    pub fn start(self, work: impl Future<Output = ()> + 'static) {
        self.spawn(work.boxed_local());
    }

    fn spawn(self, work: LocalBoxFuture<'static, ()>) {
        let (remote, handle) = work.remote_handle();
        self.0.set_value(Some(handle));
        spawn_local(remote);
    }

    pub fn cancel(self) {
        self.0.set_value(None);
    }

    /// From `start` until `cancel`, which finished work should call itself.
    pub fn is_busy(self) -> bool {
        self.0.read_value().is_some()
    }
}
