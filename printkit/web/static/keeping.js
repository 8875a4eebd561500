// Keeps the page's deck under a name. From then on every change is saved.

import { ask, Refusal, rooted } from "./api.js";
import { byId, element, fill } from "./dom.js";
import { showBeside } from "./problems.js";
import { say } from "./words.js";

const PAUSE = 400;
const RETRY = 3000;

const idOf = (kept) => kept.slice(0, kept.lastIndexOf("."));

export class Keeping {
  #saved = null;
  #saving = Promise.resolve();
  #timer = null;
  #name = "";
  // Only the user can decide what becomes of this tab's changes.
  #hasClashed = false;

  constructor(bench) {
    this.bench = bench;
    this.kept = bench.settings.values.get("kept");
    for (const button of document.querySelectorAll("[data-keep]")) button.addEventListener("click", () => this.#askName());
    byId("keep-form").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#keep(event.submitter);
    });
    byId("keep-cancel").addEventListener("click", () => byId("keep-dialog").close());
    for (const type of ["changed", "previewed"]) bench.form.addEventListener(type, () => this.#soon(PAUSE));
    document.addEventListener("visibilitychange", () => document.hidden || this.#catchUp());
    this.save();
  }

  /** A tab with no changes of its own follows what another tab has saved. */
  async #catchUp() {
    await this.#saving;
    const { kept } = this;
    if (!kept || this.isWaiting) return;
    const latest = await ask(`/api/kept/${encodeURIComponent(idOf(kept))}`).catch(() => ({ kept }));
    await this.#saving;
    if (latest.kept !== kept && this.kept === kept && !this.isWaiting) location.reload();
  }

  get isWaiting() {
    return Boolean(this.kept) && this.#saved !== null && this.#saved !== JSON.stringify(this.#state());
  }

  /** One save at a time, since each needs the revision that the last one made. */
  save() {
    clearTimeout(this.#timer);
    return (this.#saving = this.#saving.then(() => this.#send()));
  }

  #state() {
    const settings = [...this.bench.settings.values].filter(([name]) => !["kept", "reprint"].includes(name));
    return { path: decodeURIComponent(location.pathname), settings: String(new URLSearchParams(settings)) };
  }

  #soon(pause) {
    if (!this.kept) return;
    // Resetting the settings takes it out of the address.
    this.#mark(this.kept);
    if (this.#hasClashed || (this.#saved !== null && !this.isWaiting)) return;
    if (byId("not-saved").hidden) byId("saved").textContent = say("Saving…");
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save(), pause);
  }

  async #send() {
    const state = this.#state();
    if (!this.kept || this.#hasClashed) return;
    if (this.#saved === JSON.stringify(state)) return this.#showSaved();
    try {
      this.#adopt(await ask("/api/kept", { json: { ...state, kept: this.kept } }), state);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#saved ??= "";
      this.#fail(error);
    }
  }

  #adopt({ name, kept }, state) {
    this.#saved = JSON.stringify(state);
    this.#name = name;
    this.#mark(kept);
    document.title = `${name} · printkit`;
    document.querySelector("#heading h1").textContent = name;
    for (const part of document.querySelectorAll("[data-keep], [data-unkept]")) part.hidden = true;
    for (const part of document.querySelectorAll("[data-kept]")) part.hidden = false;
    this.#showSaved();
  }

  #showSaved() {
    byId("not-saved").hidden = true;
    byId("saved").textContent = this.isWaiting ? say("Saving…") : say("Saved in My decks");
  }

  #mark(kept) {
    this.kept = kept;
    if (this.bench.settings.values.get("kept") === kept) return;
    this.bench.settings.set("kept", kept);
    this.bench.settings.record();
  }

  #fail(error) {
    const { code } = error.problems[0];
    this.#hasClashed = ["deck-changed", "no-deck"].includes(code);
    const button = (label, onclick) => element("button", { type: "button", class: "button", onclick }, label);
    const open = () => {
      const id = idOf(this.kept);
      this.kept = null;
      location.assign(rooted(`/decks/${encodeURIComponent(id)}`));
    };
    const ways = [
      this.#hasClashed && button(say("Keep mine as a copy"), ({ target }) => this.#keep(target, true)),
      code === "deck-changed" && button(say("Drop mine and open the other"), open),
    ];
    byId("saved").textContent = say("Not saved");
    fill(byId("not-saved"), element("p", {}, element("strong", {}, say("Your changes are not saved.")), " ", error.message), ways);
    byId("not-saved").hidden = false;
    this.#soon(RETRY);
  }

  #askName() {
    byId("keep-name").value ||= byId("heading").querySelector("h1").dataset.name ?? say("My {title}", { title: byId("heading").querySelector("h1").textContent });
    byId("keep-dialog").showModal();
    byId("keep-name").select();
  }

  async #keep(button, isCopy = false) {
    if (button.disabled) return;
    button.disabled = true;
    try {
      await this.bench.ready();
      const state = this.#state();
      const name = isCopy ? this.#name || say("My cards") : byId("keep-name").value;
      const answer = await ask("/api/kept", { json: { ...state, name, copy: isCopy ? "yes" : "" } });
      // A kit from a folder goes on as the kept copy of its files.
      if ("watched" in this.bench.form.dataset) return location.assign(rooted(answer.page));
      this.#hasClashed = false;
      this.#adopt(answer, state);
      byId("keep-dialog").close();
      byId("saved").focus({ preventScroll: true });
      this.bench.refresh();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (isCopy) byId("not-saved").firstChild.textContent = error.message;
      else showBeside(byId("keep-form"), error.problems.map((problem) => ({ ...problem, setting: "name" })));
    } finally {
      button.disabled = false;
    }
  }
}
