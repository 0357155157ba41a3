//! Elements, bound to signals. Leptos's `view!` compiles a renderer for each piece of markup, which
//! does not fit the size budget, so screens are built from these few calls instead.

use super::platform::page;
use super::reactive::{Function, Memo, Thunk, render, untrack};
use leptos::prelude::document;
use std::cell::Cell;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlElement, Node};

/// Some nodes, ready to be put in the document once.
#[must_use]
pub struct View(Node);

pub fn nothing() -> View {
    View(document().create_document_fragment().into())
}

/// Text, which stays text.
pub fn plain(words: &str) -> View {
    View(document().create_text_node(words).into())
}

/// Several views side by side.
pub fn all(views: impl IntoIterator<Item = View>) -> View {
    let whole = nothing();
    for view in views {
        view.append_to(&whole.0);
    }
    whole
}

/// A view that is made afresh whenever a signal that it reads changes.
pub fn live(view: impl Fn() -> View + 'static) -> View {
    fn between_markers(view: Thunk<View>) -> View {
        let marker = || Node::from(document().create_comment(""));
        let (start, end) = (marker(), marker());
        let whole = all([View(start.clone()), View(end.clone())]);
        render(move || {
            let (next, Some(parent)) = (view.call(), end.parent_node()) else {
                return;
            };
            while let Some(old) = start.next_sibling().filter(|old| *old != end) {
                parent.remove_child(&old).ok();
            }
            parent.insert_before(&next.0, Some(&end)).ok();
        });
        whole
    }
    between_markers(Thunk::of(view))
}

/// A view that exists only while a condition holds.
pub fn when(condition: impl Fn() -> bool + 'static, view: impl Fn() -> View + 'static) -> View {
    fn build(condition: Thunk<bool>, view: Thunk<View>) -> View {
        let holds = Memo::of(move || condition.call());
        live(move || match holds.get() {
            true => untrack(|| view.call()),
            false => nothing(),
        })
    }
    build(Thunk::of(condition), Thunk::of(view))
}

impl View {
    pub fn append_to(self, parent: &Node) {
        parent.append_child(&self.0).ok();
    }

    pub fn prepend_to(self, parent: &Element) {
        parent.prepend_with_node_1(&self.0).ok();
    }
}

/// An element in the making. What is given as a closure follows the signals that it reads.
#[must_use]
#[derive(Clone)]
pub struct Tag(Element);

pub fn tag(name: &str, class: &str) -> Tag {
    Tag::new(document().create_element(name).ok(), class)
}

pub fn svg_tag(name: &str, class: &str) -> Tag {
    let namespace = Some("http://www.w3.org/2000/svg");
    Tag::new(document().create_element_ns(namespace, name).ok(), class)
}

/// Writes a named part of an element.
type Writer = fn(&Tag, &str, &str);

impl Tag {
    fn new(element: Option<Element>, class: &str) -> Self {
        let tag = Self(element.expect("the browser makes an element"));
        if class.is_empty() {
            tag
        } else {
            tag.attr("class", class)
        }
    }

    pub fn element(&self) -> &HtmlElement {
        self.0.unchecked_ref()
    }

    /// An empty value removes the attribute.
    pub fn set(&self, name: &str, value: &str) {
        match value {
            "" => self.0.remove_attribute(name).ok(),
            _ => self.0.set_attribute(name, value).ok(),
        };
    }

    pub fn attr(self, name: &str, value: &str) -> Self {
        self.set(name, value);
        self
    }

    pub fn bind(self, name: &'static str, value: impl Fn() -> String + 'static) -> Self {
        self.follow(Self::set, name, Thunk::of(value))
    }

    /// An attribute that is `true` or absent.
    pub fn flag(self, name: &'static str, holds: impl Fn() -> bool + 'static) -> Self {
        self.follow_flag(Self::set, name, Thunk::of(holds))
    }

    /// An attribute that is `true` or `false`.
    pub fn state(self, name: &'static str, holds: impl Fn() -> bool + 'static) -> Self {
        let write: Writer =
            |tag, name, value| tag.set(name, if value.is_empty() { "false" } else { value });
        self.follow_flag(write, name, Thunk::of(holds))
    }

    pub fn class_if(self, class: &'static str, holds: impl Fn() -> bool + 'static) -> Self {
        let write: Writer = |tag, class, value| {
            let classes = tag.0.class_list();
            classes.toggle_with_force(class, !value.is_empty()).ok();
        };
        self.follow_flag(write, class, Thunk::of(holds))
    }

    /// One property of the style. The content policy forbids the attribute.
    pub fn style(self, name: &'static str, value: impl Fn() -> String + 'static) -> Self {
        let write: Writer = |tag, name, value| {
            tag.element().style().set_property(name, value).ok();
        };
        self.follow(write, name, Thunk::of(value))
    }

    /// An input's text.
    pub fn value(self, value: impl Fn() -> String + 'static) -> Self {
        self.follow(Self::assign, "value", Thunk::of(value))
    }

    pub fn checked(self, holds: impl Fn() -> bool + 'static) -> Self {
        self.follow_flag(Self::assign, "checked", Thunk::of(holds))
    }

    pub fn on(self, event: &'static str, listener: impl Fn(Event) + 'static) -> Self {
        page::listen_on(&self.0, event, Function::new(listener));
        self
    }

    pub fn child(self, child: View) -> Self {
        child.append_to(&self.0);
        self
    }

    pub fn view(self) -> View {
        View(self.0.into())
    }

    pub fn children(self, children: impl IntoIterator<Item = View>) -> View {
        children.into_iter().fold(self, Self::child).view()
    }

    pub fn text(self, words: &str) -> View {
        self.child(plain(words)).view()
    }

    pub fn live_text(self, words: impl Fn() -> String + 'static) -> View {
        self.follow(Self::assign, "textContent", Thunk::of(words))
            .view()
    }

    /// Markup of our own, which is far smaller in the wasm than the same elements built one by
    /// one. Never pass it a player's text or a host's.
    pub fn markup(self, html: &str) -> View {
        self.0.set_inner_html(html);
        self.view()
    }

    pub fn live_markup(self, html: impl Fn() -> String + 'static) -> View {
        self.follow(Self::assign, "innerHTML", Thunk::of(html))
            .view()
    }

    fn assign(&self, property: &str, value: &str) {
        js_sys::Reflect::set(&self.0, &property.into(), &value.into()).ok();
    }

    fn follow_flag(self, write: Writer, name: &'static str, holds: Thunk<bool>) -> Self {
        let value = move || if holds.call() { "true" } else { "" }.to_owned();
        self.follow(write, name, Thunk::of(value))
    }

    fn follow(self, write: Writer, name: &'static str, value: Thunk<String>) -> Self {
        let (tag, last) = (self.clone(), Cell::new(None));
        render(move || {
            let next = value.call();
            // The player may have changed these since we last wrote them.
            if last.take().as_ref() != Some(&next) || matches!(name, "value" | "checked") {
                write(&tag, name, &next);
            }
            last.set(Some(next));
        });
        self
    }
}
