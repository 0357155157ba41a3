//! Where progress is kept: localStorage in the app.

pub trait Store {
    fn get(&self, key: &str) -> Option<String>;

    /// Whether the value will outlast the visit. If not, nothing changes.
    fn try_set(&self, key: &str, value: &str) -> bool;

    /// Like `try_set`, but a store may hold what it can't keep until the visit ends, and say so.
    fn set(&self, key: &str, value: &str) -> bool {
        self.try_set(key, value)
    }

    fn remove(&self, key: &str);

    fn keys(&self, prefix: &str) -> Vec<String>;
}

#[cfg(any(test, fuzzing))]
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MemoryStore {
    items: std::cell::RefCell<std::collections::BTreeMap<String, String>>,
    pub is_full: std::cell::Cell<bool>,
}

#[cfg(any(test, fuzzing))]
impl Store for MemoryStore {
    fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    fn try_set(&self, key: &str, value: &str) -> bool {
        if !self.is_full.get() {
            self.items.borrow_mut().insert(key.into(), value.into());
        }
        !self.is_full.get()
    }

    fn remove(&self, key: &str) {
        self.items.borrow_mut().remove(key);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        let items = self.items.borrow();
        let keys = items.keys().filter(|key| key.starts_with(prefix));
        keys.cloned().collect()
    }
}
