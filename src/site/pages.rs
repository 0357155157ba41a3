//! Prerendering each page of the route table.

use super::Outcome;
use crate::web::{Document, links, manifest, pages};
use futures::StreamExt;
use futures::executor::block_on;
use gridproof_text::Language;
use gridproof_text::Text;
use hydration_context::SsrSharedContext;
use leptos::PrefetchLazyFn;
use leptos::prelude::*;
use leptos_meta::ServerMetaContext;
use leptos_router::location::RequestUrl;
use serde::Serialize;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::sync::Arc;

#[derive(Serialize)]
struct Page {
    folder: String,
    html: String,
    /// The entries that hydrating it waits for.
    entries: Vec<&'static str>,
}

/// Writes `pages.json`, from which the release is assembled.
pub fn write(folder: &Path, prerender: bool) -> Outcome {
    any_spawner::Executor::init_futures_executor()?;
    let texts = Language::ALL.map(|it| Arc::new(crate::built_in::text(it)));
    let page = |folder| render(&texts, folder, prerender);
    let site = Owner::new().with(|| {
        serde_json::json!({
            "pages": pages().map(page).collect::<Vec<_>>(),
            "notFound": render(&texts, "not/found".into(), true).html,
            "empty": render(&texts, String::new(), false).html,
            "previews": super::previews::all(&texts[0]),
            "languages": BTreeMap::from(Language::ALL.map(|it| (it.tag, it.direction()))),
            "links": links(),
            "manifest": manifest(&texts),
        })
    });
    fs::write(folder.join("preview.ttf"), dejavu::sans_condensed::bold())?;
    Ok(fs::write(folder.join("pages.json"), site.to_string())?)
}

fn render(texts: &[Arc<Text>], folder: String, prerender: bool) -> Page {
    let (entries, (meta, head)) = (PrefetchLazyFn::default(), ServerMetaContext::new());
    let owner = Owner::new_root(Some(Arc::new(SsrSharedContext::new())));
    let html = owner.with(|| {
        provide_context(RequestUrl::new(&format!("/{folder}")));
        provide_context(meta);
        provide_context(entries.clone());
        let body = view! { <Document texts=texts.to_vec() prerender /> }.to_html_stream_in_order();
        block_on(async { head.inject_meta_context(body).await.collect().await })
    });
    let mut entries: Vec<_> = entries.0.read_value().iter().copied().collect();
    entries.sort_unstable();
    Page {
        folder,
        html,
        entries,
    }
}
