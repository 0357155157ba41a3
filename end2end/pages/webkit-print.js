// Run by gjs, not Node: WebKit's driver cannot print, so this uses WebKitGTK's own print operation.
// Arguments: the address, a GTK paper name, the PDF to write, and an async function's body to run first.

import Gio from "gi://Gio";
import Gtk from "gi://Gtk?version=3.0";
import WebKit from "gi://WebKit2?version=4.1";
import System from "system";

const [url, paper, file, script] = System.programArgs;

Gtk.init(null);
const view = new WebKit.WebView({ web_context: WebKit.WebContext.new_ephemeral() });
const frame = new Gtk.Window({ default_width: 1280, default_height: 800, child: view });
frame.show_all();

function fail(error) {
  console.error(error.message);
  System.exit(1);
}

function printToFile() {
  const settings = new Gtk.PrintSettings();
  settings.set_printer("Print to File");
  settings.set(Gtk.PRINT_SETTINGS_OUTPUT_URI, Gio.File.new_for_path(file).get_uri());
  const setup = new Gtk.PageSetup();
  setup.set_paper_size_and_default_margins(Gtk.PaperSize.new(paper));
  const job = new WebKit.PrintOperation({
    web_view: view,
    print_settings: settings,
    page_setup: setup,
  });
  job.connect("failed", (_, error) => fail(error));
  job.connect("finished", () => System.exit(0));
  job.print();
  return job;
}

Gio._promisify(WebKit.WebView.prototype, "call_async_javascript_function");
const loading = view.connect("load-changed", (_, event) => {
  if (event !== WebKit.LoadEvent.FINISHED) return;
  view.disconnect(loading);
  view
    .call_async_javascript_function(script, -1, null, null, null, null)
    // Kept, so that it is not collected while it prints.
    .then(() => (frame.job = printToFile()))
    .catch(fail);
});
view.load_uri(url);
Gtk.main();
