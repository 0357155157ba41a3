//! Where progress is kept: localStorage in the app.

/// A write never fails from here. A store that can't keep it holds it for the visit and says so.
pub trait Store {
    fn get(&self, key: &str) -> Option<String>;
    /// Whether the value will outlast the visit.
    fn set(&self, key: &str, value: &str) -> bool;
    fn remove(&self, key: &str);
    fn keys(&self, prefix: &str) -> Vec<String>;
}

#[cfg(any(test, fuzzing))]
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MemoryStore(std::cell::RefCell<std::collections::BTreeMap<String, String>>);

#[cfg(any(test, fuzzing))]
impl Store for MemoryStore {
    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> bool {
        self.0.borrow_mut().insert(key.into(), value.into());
        true
    }

    fn remove(&self, key: &str) {
        self.0.borrow_mut().remove(key);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        self.0
            .borrow()
            .keys()
            .filter(|key| key.starts_with(prefix))
            .cloned()
            .collect()
    }
}
