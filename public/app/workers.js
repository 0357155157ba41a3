// The Web Workers that generate and solve: one for each program, with one job at a time.
// A search can't be interrupted from outside, so cancelling ends the worker, and the next job starts another.

import { assetUrl } from "#host";
import { fetchWasm } from "./downloads.js";

const ATTEMPTS = 3;

/** @typedef {string | null} Reply null if the worker has died */

class Connection {
  isAlive = true;
  /** @type {(reply: Reply) => void} */
  hear = () => {};

  /** @param {string} name */
  constructor(name) {
    this.worker = new Worker(assetUrl("worker.js"), { name });
    this.worker.onmessage = ({ data }) => this.hear(data);
    this.worker.onerror = () => this.end();
    // Its first word names a lock that it holds for as long as it lives.
    this.started = this.next().then((lock) => {
      if (lock) navigator.locks.request(lock, () => this.end()).catch(() => {});
    });
  }

  /** @returns {Promise<Reply>} */
  next() {
    return new Promise((resolve) => (this.isAlive ? (this.hear = resolve) : resolve(null)));
  }

  end() {
    this.isAlive = false;
    this.worker.terminate();
    this.hear(null);
  }
}

class Program {
  /** @type {Promise<WebAssembly.Module | null> | undefined} */
  module;
  /** @type {Connection | undefined} */
  connection;
  /** @type {Promise<unknown>} */
  queue = Promise.resolve();

  /** @param {string} name */
  constructor(name) {
    this.name = name;
  }

  /** @param {() => void} [onHalf] hears when half of the program has been fetched */
  start(onHalf) {
    this.module ??= fetchWasm(`worker-${this.name}`, onHalf)
      .then(async (response) => WebAssembly.compile(await response.arrayBuffer()))
      .catch(() => ((this.module = undefined), null));
    if (!this.connection?.isAlive) this.connection = new Connection(this.name);
    return { module: this.module, connection: this.connection };
  }

  /**
   * @param {string} job
   * @param {string} request
   * @param {AbortSignal} [signal]
   */
  async answer(job, request, signal) {
    for (let attempt = 0; attempt < ATTEMPTS && !signal?.aborted; attempt++) {
      const { module, connection } = this.start();
      const [program] = await Promise.all([module, connection.started]);
      if (!program || signal?.aborted) continue;
      const cancel = () => connection.end();
      signal?.addEventListener("abort", cancel);
      connection.worker.postMessage({ program, job, request });
      const reply = await connection.next();
      signal?.removeEventListener("abort", cancel);
      if (reply !== null) return reply;
    }
    return null;
  }
}

/** @type {Record<string, Program>} */
const programs = {};

/** @param {string} name */
const programOf = (name) => (programs[name] ??= new Program(name));

/**
 * It ends once the program is here, or has failed to come.
 * @param {string} name
 * @param {() => void} [onHalf]
 */
export const warmUpWorker = (name, onHalf) => programOf(name).start(onHalf).module;

/**
 * The reply, or null if worker after worker dies.
 * @param {string} name
 * @param {string} job
 * @param {string} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<Reply>}
 */
export function askWorker(name, job, request, signal) {
  const program = programOf(name);
  const reply = program.queue.then(() => program.answer(job, request, signal)).catch(() => null);
  program.queue = reply;
  return reply;
}
