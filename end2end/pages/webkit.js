// Playwright needs its own build of WebKit, so this speaks WebDriver to the system's WebKitGTK.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "../fixtures.js";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
const KEYS = {
  Enter: "\uE007",
  ArrowLeft: "\uE012",
  ArrowUp: "\uE013",
  ArrowRight: "\uE014",
  ArrowDown: "\uE015",
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Lends a browser with a new profile to `use`. */
export async function withWebKit(env, use) {
  const port = await freePort();
  // In a group of its own, so that a browser that hangs ends with it.
  const options = { env, stdio: "ignore", detached: true };
  const driver = spawn(process.env.WEBKIT, [`--port=${port}`], options);
  await once(driver, "spawn");
  try {
    await use(await WebKit.open(`http://127.0.0.1:${port}`));
  } finally {
    process.kill(-driver.pid);
  }
}

async function post(url, body) {
  const response = await fetch(url, { method: "POST", body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message} ${JSON.stringify(body)}`);
  return value;
}

class WebKit {
  static async open(driver) {
    await expect(() => fetch(`${driver}/status`)).toPass();
    const capabilities = { alwaysMatch: { timeouts: { implicit: 15_000 } } };
    const { sessionId } = await post(`${driver}/session`, { capabilities });
    return new WebKit(`${driver}/session/${sessionId}`);
  }

  constructor(session) {
    this.send = (command, body = {}) => post(`${session}/${command}`, body);
  }

  goto(url) {
    return this.send("url", { url });
  }

  evaluate(script, ...args) {
    return this.send("execute/sync", { script: `return (${script})(...arguments)`, args });
  }

  refresh() {
    return this.send("refresh");
  }

  /** Waits for an element, which `evaluate` takes as an argument. */
  find(selector) {
    return this.send("element", { using: "css selector", value: selector });
  }

  async click(selector) {
    await this.send(`element/${(await this.find(selector))[ELEMENT]}/click`);
  }

  press(key) {
    const actions = ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] ?? key }));
    return this.send("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }
}
