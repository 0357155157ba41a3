//! Everything that generates or searches, run in the worker.

use crate::job::{self, Job, JobError};
use crate::web::browser::worker::WorkerSlot;
use leptos::prelude::*;
use leptos::task::spawn_local;
use std::rc::Rc;

#[derive(Clone, Copy)]
pub struct Solver(StoredValue<Rc<WorkerSlot>, LocalStorage>);

impl Solver {
    pub(super) fn new() -> Self {
        Self(StoredValue::new_local(Rc::default()))
    }

    /// Starts the worker, so that the first job need not wait for it.
    pub fn warm_up(self) {
        spawn_local(async move { self.0.get_value().warm_up().await });
    }

    /// Dropping the future cancels the job.
    pub async fn run<J: Job>(self, job: J) -> Result<J::Reply, JobError> {
        let reply = self.0.get_value().ask(&job::request(&job)).await;
        job::reply::<J>(&reply.ok_or(JobError::WorkerLost)?)
    }
}
