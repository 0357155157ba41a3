//! Leptos's signals, compiled once. Its types bring a copy of their
//! machinery for each type of value and each closure, which does not fit the size budget; these
//! only cast a `Node`'s value.

mod function;
mod node;

pub use function::{Function, Thunk};
pub use leptos::prelude::untrack;
use node::{Loan, Node, Value};
use std::any::Any;
use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};
use std::rc::Rc;

const SAME_TYPE: &str = "a node keeps the type that it was made with";

fn cast<T: 'static>(value: &dyn Any) -> &T {
    value.downcast_ref().expect(SAME_TYPE)
}

pub struct Ref<T>(Value, PhantomData<T>);

impl<T: 'static> Deref for Ref<T> {
    type Target = T;

    fn deref(&self) -> &T {
        cast(&*self.0)
    }
}

pub struct RefMut<T>(Loan, PhantomData<T>);

impl<T: 'static> Deref for RefMut<T> {
    type Target = T;

    fn deref(&self) -> &T {
        cast(self.0.value())
    }
}

impl<T: 'static> DerefMut for RefMut<T> {
    fn deref_mut(&mut self) -> &mut T {
        self.0.value_mut().downcast_mut().expect(SAME_TYPE)
    }
}

/// A node that holds a `T`. `Kind` decides what else can be done with it.
pub struct Handle<T, Kind>(Node, PhantomData<fn() -> (T, Kind)>);

pub enum Written {}
pub enum Computed {}
pub enum Silent {}

/// A value whose readers hear of each write.
pub type RwSignal<T> = Handle<T, Written>;
/// A value derived from others, whose readers hear only when it changes.
pub type Memo<T> = Handle<T, Computed>;
/// A value that nothing subscribes to.
pub type StoredValue<T> = Handle<T, Silent>;

impl<T, Kind> Clone for Handle<T, Kind> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T, Kind> Copy for Handle<T, Kind> {}

impl<T: 'static, Kind> Handle<T, Kind> {
    pub fn read(self) -> Ref<T> {
        Ref(self.0.read(true), PhantomData)
    }

    pub fn read_untracked(self) -> Ref<T> {
        Ref(self.0.read(false), PhantomData)
    }

    pub fn track(self) {
        self.0.read(true);
    }
}

impl<T: Clone + 'static, Kind> Handle<T, Kind> {
    pub fn get(self) -> T {
        self.read().clone()
    }

    pub fn get_untracked(self) -> T {
        self.read_untracked().clone()
    }
}

/// The kinds of handle that can be written.
pub trait Writable {
    const NEW: fn(Value) -> Node;
}

impl Writable for Written {
    const NEW: fn(Value) -> Node = Node::written;
}

impl Writable for Silent {
    const NEW: fn(Value) -> Node = Node::silent;
}

impl<T: 'static, Kind: Writable> Handle<T, Kind> {
    pub fn new(value: T) -> Self {
        Self(Kind::NEW(Rc::new(value)), PhantomData)
    }

    pub fn set(self, value: T) {
        self.0.set(Rc::new(value));
    }

    pub fn write(self) -> RefMut<T> {
        RefMut(self.0.lend(true), PhantomData)
    }

    pub fn write_untracked(self) -> RefMut<T> {
        RefMut(self.0.lend(false), PhantomData)
    }
}

impl<T: Default + 'static, Kind: Writable> Default for Handle<T, Kind> {
    fn default() -> Self {
        Self::new(T::default())
    }
}

impl<T: 'static> Memo<T> {
    pub fn of(compute: impl Fn() -> T + 'static) -> Self
    where
        T: PartialEq,
    {
        Self::from_last(move |last| {
            let next = compute();
            let changed = last != Some(&next);
            (next, changed)
        })
    }

    /// `compute` hears the last value, and returns the next with whether it counts as a change.
    pub fn from_last(compute: impl Fn(Option<&T>) -> (T, bool) + 'static) -> Self {
        let node = Node::computed(Function::new(move |last: Option<Value>| {
            let (next, changed) = compute(last.as_deref().map(cast));
            (Rc::new(next) as Value, changed)
        }));
        Self(node, PhantomData)
    }
}

/// A function that can be copied.
pub struct Callback<In, Out = ()>(StoredValue<Function<In, Out>>);

impl<In, Out> Clone for Callback<In, Out> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<In, Out> Copy for Callback<In, Out> {}

impl<In: 'static, Out: 'static> Callback<In, Out> {
    pub fn new(function: impl Fn(In) -> Out + 'static) -> Self {
        Self(StoredValue::new(Function::new(function)))
    }

    pub fn run(self, input: In) -> Out {
        self.0.read().run(input)
    }
}

/// A value that is worked out afresh each time that it is read.
pub type Signal<T> = Callback<(), T>;

impl<T: 'static> Signal<T> {
    pub fn derive(value: impl Fn() -> T + 'static) -> Self {
        Self::new(move |()| value())
    }

    pub fn get(self) -> T {
        self.run(())
    }
}

/// A signal with no value.
pub type Trigger = RwSignal<()>;

/// Runs once the current changes are in the document, and again when a signal that it read changes.
pub fn effect(run: impl Fn() + 'static) {
    node::effect(Thunk::of(run));
}

/// Like `effect`, but its first run is now.
pub fn render(run: impl Fn() + 'static) {
    node::render(Thunk::of(run));
}

/// Runs when the current component goes, while its values can still be read.
pub fn on_cleanup(action: impl FnOnce() + 'static) {
    node::cleanup(Box::new(action));
}
