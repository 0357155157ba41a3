//! What `public/app/boot.js` offers: the parts that must work without the wasm.

use wasm_bindgen::prelude::*;

#[cfg(feature = "web")]
#[wasm_bindgen(js_namespace = gridproof)]
extern "C" {
    #[wasm_bindgen(js_name = mountPoint)]
    pub fn mount_point() -> web_sys::HtmlElement;

    /// The path of the app's root, without its last slash.
    #[wasm_bindgen(js_name = rootPath)]
    pub fn root_path() -> String;

    /// `index.html` if the app was entered by that name, and otherwise empty.
    #[wasm_bindgen(js_name = indexName)]
    pub fn index_name() -> String;

    /// One of `Routing`.
    pub fn routing() -> String;

    /// The lobby's whole address, or nothing on a `file:` page.
    #[wasm_bindgen(js_name = ownUrl)]
    pub fn own_url() -> String;

    #[wasm_bindgen(js_name = configText)]
    pub fn config_text() -> String;

    /// The tag of the language to start in.
    pub fn language() -> String;

    /// Whether the page was opened at the lobby, with no link to follow.
    #[wasm_bindgen(js_name = isAtLobby)]
    pub fn is_at_lobby() -> bool;

    /// Replaces the app with the recovery screen.
    pub fn crash(detail: &str);
}

#[wasm_bindgen(js_namespace = gridproof)]
extern "C" {
    /// Sets `data-ready`, and passes on the presses that came before it.
    pub fn ready();

    /// The host's logo, if it has one.
    #[wasm_bindgen(js_name = logoUrl)]
    pub fn logo_url() -> Option<String>;

    /// A name that any system takes, which starts with the host's name for the app.
    #[wasm_bindgen(js_name = fileName)]
    pub fn file_name(title: &str, extension: &str) -> String;

    /// The text of the whole app as one file, or null if it can't be fetched. Unless they are empty,
    /// the file opens on this code and has this title.
    #[wasm_bindgen(js_name = wholeApp)]
    pub async fn whole_app(opens: &str, title: &str) -> JsValue;

    /// Sends some JSON to the page around an embedded board.
    #[wasm_bindgen(js_name = tellParent)]
    pub fn tell_parent(json: &str);

    /// Tints the browser's own bars, and remembers the host's theme for the next first paint.
    #[wasm_bindgen(js_name = themeApplied)]
    pub fn theme_applied(host_default: &str);

    /// A language's Fluent source, or null if it can't be fetched.
    #[wasm_bindgen(js_name = fetchMessages)]
    pub async fn fetch_messages(tag: &str) -> JsValue;

    /// Marks the page with its language, and remembers the host's for the next first paint.
    #[wasm_bindgen(js_name = languageApplied)]
    pub fn language_applied(tag: &str, host_default: &str);

    /// After a failed fetch: whether the host has moved on to another release. If so, a banner says it.
    #[wasm_bindgen(js_name = askToUpdate)]
    pub async fn ask_to_update() -> JsValue;

    /// Switches to the waiting release and reloads.
    #[wasm_bindgen(js_name = takeNewRelease)]
    pub fn take_new_release();

    /// Says that an entry could not be fetched, and waits until the player has pressed Retry.
    #[wasm_bindgen(js_name = awaitRetry)]
    pub async fn await_retry(entry: &str);

    /// The Fluent source of the first language. Until the event `gridproof:messages`, it may hold
    /// only the first screen's words.
    pub fn messages() -> String;

    /// Whether an entry's words are here, once they have been fetched.
    #[wasm_bindgen(js_name = awaitWords)]
    pub async fn await_words(entry: &str) -> JsValue;

    /// Takes away the picture that has stood in for a linked board.
    #[wasm_bindgen(js_name = dropStill)]
    pub fn drop_still();

    /// The tag of the browser's first language that the app has.
    #[wasm_bindgen(js_name = browserLanguage)]
    pub fn browser_language() -> String;

    /// Fetches again the chunks of wasm that failed to load. Whatever needs them is still waiting.
    #[wasm_bindgen(js_name = retryChunks)]
    pub fn retry_chunks();

    /// Whether the browser has promised to keep the storage.
    #[wasm_bindgen(js_name = isStorageSafe)]
    pub async fn is_storage_safe() -> JsValue;

    /// Shows the browser's own prompt to install, and says whether it has one.
    pub fn install() -> bool;

    /// Whether the host answers promptly for one of its files.
    #[wasm_bindgen(js_name = canReach)]
    pub async fn can_reach(name: &str) -> JsValue;

    #[wasm_bindgen(js_name = keepAwake)]
    pub fn keep_awake(awake: bool);

    pub fn vibrate(ms: u32);

    /// Shows the camera in a video, or gives the variant of `camera-refused` that says why not.
    #[wasm_bindgen(js_name = openCamera)]
    pub async fn open_camera(video: &web_sys::HtmlElement) -> JsValue;

    #[wasm_bindgen(js_name = closeCamera)]
    pub fn close_camera();

    /// The text of a QR code in the picture, if one can be read.
    #[wasm_bindgen(js_name = scanCamera)]
    pub async fn scan_camera(video: &web_sys::HtmlElement) -> JsValue;

    #[wasm_bindgen(js_name = showParticles)]
    pub fn show_particles(shown: bool);

    /// The confetti ends early when the returned function is called.
    #[wasm_bindgen(js_name = throwConfetti)]
    pub fn throw_confetti(pieces: u32) -> js_sys::Function;
}
