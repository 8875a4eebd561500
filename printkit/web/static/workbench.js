// A form with its live preview and downloads, for a kit or a deck.

import { ask, Refusal } from "./api.js";
import { Copies } from "./copies.js";
import { byId, element, fill } from "./dom.js";
import { counted, plural, say } from "./words.js";
import { download } from "./download.js";
import { equip } from "./equip.js";
import { Pages } from "./pages.js";
import { fieldOf, notice, showBeside } from "./problems.js";
import { Settings } from "./settings.js";
import { isAboutList, restore } from "./word-list.js";

// Changes that come together make one request.
const PAUSE = 15;

const labelOf = (field) =>
  field.getAttribute("aria-label") ?? field.querySelector(":scope > div > h2, legend, label[for], label")?.textContent.trim();

/** The names as they were understood, to check before anything prints. */
function showGroups({ groups, pupils }) {
  const list = (names) => element("ul", {}, names.map((name) => element("li", { dir: "auto" }, name)));
  const group = ([number, names]) => element("div", {}, element("strong", {}, say("Set {number}", { number })), list(names));
  const title = say("Check the names: {pupils} in {groups}", { pupils: counted(pupils, "pupil"), groups: counted(groups.length, "group") });
  byId("groups").hidden = !groups.length;
  fill(byId("groups"), element("h3", { id: "groups-title" }, title), groups.map(group));
}

export class Workbench {
  #pages = new Pages();
  #request = null;
  #timer = null;
  /** A download waits for this, so that it has the last edit. */
  ready = async () => {};

  /** `base` is where the server has the kit or deck. `onChange` hears each changed setting's name. */
  constructor(base, onChange) {
    this.base = base;
    this.form = byId("settings");
    this.settings = new Settings(this.form, (name) => {
      onChange(name);
      this.refresh();
      this.#tell("changed", name);
    });
    this.copies = new Copies(this.settings);
    byId("save-kit").addEventListener("click", ({ target }) => this.#download(target, "kit"));
    byId("reset").addEventListener("click", () => {
      this.settings.remove((name) => !(this.settings.values.has("list") && isAboutList(name)));
      this.settings.start();
      this.copies.choose("one");
      onChange("all");
    });
    this.form.addEventListener("click", ({ target }) => {
      if (!target.matches("#quick-offer button")) return;
      this.#switchOn("quick");
      this.form.elements.quick.focus();
    });
    // Another tab may have saved a printer's profile.
    document.addEventListener("visibilitychange", () => document.hidden || this.refresh());
    equip(this);
    this.refresh();
    // Until now a change would have been overwritten by the settings in the address.
    this.form.inert = false;
  }

  /** The request before is given up at once, so that its answer can never be shown. */
  refresh() {
    this.#request?.abort();
    clearTimeout(this.#timer);
    byId("sheets").ariaBusy = "true";
    byId("sheets").classList.add("busy");
    this.#timer = setTimeout(() => this.#load(), PAUSE);
  }

  async #load() {
    const { signal } = (this.#request = new AbortController());
    const json = { names: this.copies.names };
    try {
      const preview = await ask(`${this.base}/preview?${this.settings.values}`, { json, signal });
      if (!signal.aborted) this.#show(preview);
    } catch (error) {
      if (signal.aborted || (await restore(this.settings, error))) return;
      if (!signal.aborted) this.#refuse(error);
    }
  }

  #show(preview) {
    this.#settle(false, say("{sheets} of {paper}", { sheets: counted(preview.sheets, "sheet"), paper: preview.paper }));
    byId("detail").textContent = [preview.sets, counted(preview.pieces, "piece")].filter(Boolean).join(" · ");
    byId("advice").textContent = preview.advice;
    byId("command").textContent = preview.command;
    byId("roster-file").hidden = !preview.pupils;
    const warnings = [...this.copies.warnings, ...preview.warnings];
    showBeside(this.form, warnings, "warning");
    fill(byId("problems"));
    const notes = preview.notes.map((note, index) => this.#note(note, preview.offers[index]));
    fill(
      byId("remarks"),
      warnings.map((warning) => this.#pointing(warning, "warning")),
      notes.length > 0 && element("div", { class: "notice" }, notes),
    );
    byId("quick-offer").hidden = !preview.offers.includes("quick");
    showGroups(preview);
    this.#offer(preview.files);
    this.#showPrinters(preview.printers);
    this.settings.setDefaults(preview.defaults);
    this.settings.holdPaper(preview.defaults);
    this.copies.counted(preview.pupils);
    this.#pages.show(preview);
    this.#tell("previewed", { preview, errors: [], warnings });
  }

  /** One tap takes the switch that a note suggests. */
  #note(note, offer) {
    const onclick = () => {
      this.#switchOn(offer);
      byId("sheets").focus({ preventScroll: true });
    };
    const button = element("button", { type: "button", class: "button offer", onclick }, offer === "quick" ? say("Make it quick") : say("Switch it on"));
    return element("p", {}, note, offer && [" ", button]);
  }

  #switchOn(name) {
    this.settings.set(name, "1");
    this.settings.changed(name);
  }

  #showPrinters(printers) {
    const menu = this.form.elements.printer;
    if (String([...menu.options].map(({ value, text }) => [value, text])) === String(printers)) return;
    fill(menu, printers.map(([name, label]) => new Option(label, name)));
  }

  /** Nothing of the last preview stays, since it is not what these settings would print. */
  #refuse(error) {
    if (!(error instanceof Refusal)) throw error;
    const { problems } = error;
    this.#settle(true, plural(problems.length, "{number} problem to mend", "{number} problems to mend"));
    byId("detail").textContent = say("Then the sheets come back.");
    showBeside(this.form, problems);
    fill(byId("remarks"));
    byId("groups").hidden = true;
    fill(byId("problems"), problems.map((problem) => this.#pointing(problem, "error")));
    this.#offer([]);
    this.#pages.clear();
    this.#tell("previewed", { preview: null, errors: problems, warnings: [] });
  }

  #tell(type, detail) {
    this.form.dispatchEvent(new CustomEvent(type, { detail }));
  }

  #settle(hasFailed, total) {
    byId("sheets").ariaBusy = "false";
    byId("sheets").classList.remove("busy");
    byId("sheets").parentElement.classList.toggle("failed", hasFailed);
    byId("total").textContent = total;
    byId("advice").hidden = hasFailed;
    byId("command-field").hidden = hasFailed || "inBrowser" in document.documentElement.dataset;
  }

  /** A notice that leads to its field, which may be far down the form. */
  #pointing(problem, kind) {
    const field = fieldOf(this.form, problem);
    const told = notice(problem, kind);
    if (!field) return told;
    const onclick = () => field.querySelector("input:not([data-component], [hidden]), select, textarea, a.button")?.focus();
    told.append(element("button", { type: "button", class: "button quiet", onclick }, say("Go to “{field}”", { field: labelOf(field) })));
    return told;
  }

  /** The buttons stay while the files do, so that one keeps its focus. */
  #offer(files) {
    const place = byId("downloads");
    if (place.dataset.files === String(files)) return;
    place.dataset.files = files;
    const labels = { fronts: say("Download fronts"), backs: say("Download backs") };
    const button = (file, index) => {
      const onclick = ({ target }) => this.#download(target, `pdf/${index}`);
      return element("button", { type: "button", class: "button primary", onclick }, labels[file] ?? say("Download PDF"));
    };
    fill(place, files.map(button));
  }

  async #download(button, what) {
    try {
      await this.ready();
      await download(button, `${this.base}/${what}?${this.settings.values}`, { json: { names: this.copies.names } });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fill(byId("problems"), error.problems.map((problem) => this.#pointing(problem, "error")));
      byId("problems").scrollIntoView({ block: "nearest" });
    }
  }
}
