//! A value of any type in Leptos's graph, which lasts as long as the component that made it.

use super::{Function, Thunk};
use leptos::prelude::*;
use leptos::reactive::graph::{AnySubscriber, Subscriber, ToAnySubscriber};
use send_wrapper::SendWrapper;
use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;

pub type Value = Rc<dyn Any>;
/// Makes a value from the last one, and says whether its readers must hear of it.
pub type Compute = Function<Option<Value>, (Value, bool)>;

const GONE: &str = "a value is used only while its component lasts";
const BUSY: &str = "a value is not read while it is written";

enum Source {
    Silent,
    Written(ArcTrigger),
    Computed(ArcMemo<()>),
}

struct Slot {
    /// Empty while it is being written or computed.
    value: Rc<RefCell<Option<Value>>>,
    source: Source,
}

#[derive(Clone, Copy)]
pub struct Node(ArenaItem<Rc<Slot>, LocalStorage>);

impl Node {
    fn new(value: Value, source: Source) -> Self {
        let value = Rc::new(RefCell::new(Some(value)));
        Self(ArenaItem::new_local(Rc::new(Slot { value, source })))
    }

    pub fn silent(value: Value) -> Self {
        Self::new(value, Source::Silent)
    }

    pub fn written(value: Value) -> Self {
        Self::new(value, Source::Written(ArcTrigger::new()))
    }

    pub fn computed(compute: Compute) -> Self {
        let value = Rc::new(RefCell::new(None::<Value>));
        let parts = SendWrapper::new((value.clone(), compute));
        let memo = ArcMemo::new_owning(move |_| {
            let (value, compute) = &*parts;
            let (next, changed) = compute.run(value.take());
            value.replace(Some(next));
            ((), changed)
        });
        unsubscribe_on_cleanup(memo.to_any_subscriber());
        let source = Source::Computed(memo);
        Self(ArenaItem::new_local(Rc::new(Slot { value, source })))
    }

    fn slot(self) -> Option<Rc<Slot>> {
        self.0.try_get_value()
    }

    pub fn read(self, subscribe: bool) -> Value {
        let slot = self.slot().expect(GONE);
        match &slot.source {
            Source::Written(trigger) if subscribe => trigger.track(),
            Source::Computed(memo) => {
                if subscribe {
                    memo.track();
                }
                memo.get_untracked();
            }
            _ => {}
        }
        slot.value.borrow().clone().expect(BUSY)
    }

    /// Does nothing once the component has gone, since a timer or a reply may come that late.
    pub fn set(self, value: Value) {
        if let Some(slot) = self.slot() {
            slot.put(value, true);
        }
    }

    pub fn lend(self, notify: bool) -> Loan {
        let slot = self.slot().expect(GONE);
        let value = slot.value.take();
        Loan {
            slot,
            value,
            notify,
        }
    }
}

impl Slot {
    fn put(&self, value: Value, notify: bool) {
        self.value.replace(Some(value));
        if let (Source::Written(trigger), true) = (&self.source, notify) {
            trigger.notify();
        }
    }
}

/// A value taken out to be changed. Dropping the loan puts it back.
pub struct Loan {
    slot: Rc<Slot>,
    value: Option<Value>,
    notify: bool,
}

impl Loan {
    pub fn value(&self) -> &dyn Any {
        self.value.as_deref().expect(BUSY)
    }

    pub fn value_mut(&mut self) -> &mut dyn Any {
        self.value.as_mut().and_then(Rc::get_mut).expect(BUSY)
    }
}

impl Drop for Loan {
    fn drop(&mut self) {
        if let Some(value) = self.value.take() {
            self.slot.put(value, self.notify);
        }
    }
}

pub fn effect(run: Thunk) {
    unsubscribe_on_cleanup(Effect::new(move |_: Option<()>| run.call()).to_any_subscriber());
}

pub fn render(run: Thunk) {
    let effect = RenderEffect::new(move |_| run.call());
    unsubscribe_on_cleanup(effect.to_any_subscriber());
    Node::silent(Rc::new(effect));
}

pub fn cleanup(action: Box<dyn FnOnce()>) {
    let action = SendWrapper::new(action);
    on_cleanup(move || action.take()());
}

/// Leptos keeps a dropped subscriber on its sources' lists, so those of the app's own long-lived
/// signals would grow with every screen.
fn unsubscribe_on_cleanup(subscriber: AnySubscriber) {
    on_cleanup(move || subscriber.clear_sources(&subscriber));
}
