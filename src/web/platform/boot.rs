//! What `public/app/boot.js` offers: the parts that must work without the wasm.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = gridproof)]
extern "C" {
    #[wasm_bindgen(js_name = mountPoint)]
    pub fn mount_point() -> web_sys::HtmlElement;
    /// Takes the static first paint away.
    pub fn started();
    /// Replaces the app with the recovery screen.
    pub fn crash(detail: &str);
    #[wasm_bindgen(js_name = configText)]
    pub fn config_text() -> String;
    /// The address of one of this release's own files.
    #[wasm_bindgen(js_name = assetUrl)]
    pub fn asset_url(name: &str) -> String;
    /// Tints the browser's own bars, and remembers the host's theme for the next first paint.
    #[wasm_bindgen(js_name = themeApplied)]
    pub fn theme_applied(host_default: &str);
    /// Keeps `--stage-width` and `--stage-height` set on an element.
    #[wasm_bindgen(js_name = measureStage)]
    pub fn measure_stage(stage: &web_sys::HtmlElement);
    #[wasm_bindgen(js_name = onNewRelease)]
    fn listen_for_release(listener: JsValue);
    /// Switches to the waiting release and reloads.
    #[wasm_bindgen(js_name = takeNewRelease)]
    pub fn take_new_release();
}

pub fn on_new_release(listener: impl Fn() + 'static) {
    listen_for_release(Closure::<dyn Fn()>::new(listener).into_js_value());
}
