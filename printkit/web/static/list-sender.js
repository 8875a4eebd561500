// Sends an edited list, one request at a time, and points the page at the upload that it becomes.

import { ask, Refusal } from "./api.js";
import { carryNames } from "./upload.js";

const PAUSE = 250;
const RETRY = 3000;
export const READING = ["sheet", "header-row", "separator", "encoding", "html"];

export class ListSender {
  // The key of the row that has each number in the server's file.
  keys = new Map();
  #sent = null;
  #queue = Promise.resolve();
  #timer = null;

  /** `onFault` hears a Refusal, or null when a request went through. */
  constructor(bench, onFault) {
    this.bench = bench;
    this.onFault = onFault;
  }

  get list() {
    return this.bench.form.dataset.upload ?? this.bench.settings.values.get("list");
  }

  get isWaiting() {
    return Boolean(this.rows) && this.rows.now !== this.#sent;
  }

  start(rows, numbers) {
    [this.rows, this.#sent, this.id] = [rows, rows?.now, this.list];
    this.keys = new Map(numbers.map((number, at) => [number, rows.now.rows[at].key]));
  }

  soon(pause = PAUSE) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.flush().catch(unlessRefusal), pause);
  }

  /** Throws a Refusal if the server does not have the list as it is now. */
  async flush() {
    clearTimeout(this.#timer);
    while (this.isWaiting) await this.#queued(() => this.#send());
  }

  /** The result is the name that the picture has among the deck's files. */
  addPicture(file) {
    return this.#queued(async () => {
      // A ready list has no files until it is sent.
      await this.#send(!/^[0-9a-f]{16}$/.test(this.id));
      const body = new FormData();
      body.append("picture", file);
      const { id, name } = await ask(`/api/lists/${this.id}/picture`, { body });
      this.#point(id);
      return name;
    });
  }

  #queued(work) {
    const done = this.#queue.then(work);
    this.#queue = done.then(
      () => this.onFault(null),
      (error) => {
        this.onFault(error);
        if (error.status === 0) this.soon(RETRY);
      },
    );
    return done;
  }

  async #send(isNeeded = this.isWaiting) {
    if (!isNeeded) return;
    const [table, before, { settings }] = [this.rows.now, this.#sent, this.bench];
    const json = { columns: table.columns, rows: table.rows.map((row) => row.cells), has_header: this.rows.hasHeader };
    const { id, numbers, reading } = await ask(`/api/lists/${encodeURIComponent(this.id)}?${settings.values}`, { json });
    const order = String([...this.keys.values()]);
    this.#sent = table;
    this.keys = new Map(numbers.map((number, at) => [number, table.rows[at].key]).filter(([number]) => number));
    settings.remove((name) => READING.includes(name));
    for (const [name, value] of Object.entries(reading)) settings.set(name, value);
    // A ticked card goes by its place in the list.
    if (order !== String([...this.keys.values()])) settings.set("reprint", "");
    if (table.picture !== before.picture) settings.set("use.picture", table.picture);
    this.#point(id);
  }

  #point(id) {
    const { bench } = this;
    this.id = id;
    if (bench.form.dataset.upload) {
      const path = location.pathname.replace(/[^/]*$/, id);
      carryNames(path);
      history.replaceState(null, "", path + location.search);
      [bench.form.dataset.upload, bench.base] = [id, `/api/decks/${id}`];
    } else bench.settings.set("list", id);
    bench.settings.changed("list");
  }
}

export function unlessRefusal(error) {
  if (!(error instanceof Refusal)) throw error;
}
