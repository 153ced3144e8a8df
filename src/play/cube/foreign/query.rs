//! The settings in another site's address. It knows which were asked for, so that the rest can be told of.

use std::cell::RefCell;

use crate::play::fields::unescaped;

pub struct Query<'a> {
    pairs: Vec<(&'a str, &'a str)>,
    used: RefCell<Vec<&'static str>>,
}

/// Twizzle's keys began as experimental, and links can have both forms.
const PREFIX: &str = "experimental-";

impl<'a> Query<'a> {
    pub fn new(text: &'a str) -> Self {
        let pairs = text.split('&').filter_map(|pair| pair.trim_start_matches("amp;").split_once('='));
        Self { pairs: pairs.collect(), used: RefCell::default() }
    }

    pub fn raw(&self, name: &'static str) -> &'a str {
        self.used.borrow_mut().push(name);
        let find = |prefix: &str| self.pairs.iter().find(|(key, _)| key.strip_prefix(prefix) == Some(name));
        find("").or_else(|| find(PREFIX)).map_or("", |&(_, value)| value)
    }

    pub fn text(&self, name: &'static str) -> String {
        unescaped(&self.raw(name).replace('+', " "), b'%')
    }

    /// What `read` makes of a setting. If that is nothing, the setting counts as left out.
    pub fn read<T>(&self, name: &'static str, read: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        let value = read(&self.text(name));
        if value.is_none() {
            self.used.borrow_mut().retain(|&own| own != name);
        }
        value
    }

    /// Each as `key=value`. What apps add for tracking is no setting.
    pub fn left_out(&self) -> Vec<String> {
        let is_used = |key: &str| self.used.borrow().contains(&key.strip_prefix(PREFIX).unwrap_or(key));
        let is_tracking = |key: &str| key.starts_with("utm_") || key.ends_with("clid");
        let pairs = self.pairs.iter().filter(|(key, value)| !value.is_empty() && !is_used(key) && !is_tracking(key));
        pairs.map(|(key, value)| format!("{key}={}", unescaped(value, b'%'))).collect()
    }
}
