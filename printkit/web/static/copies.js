// One set, a class by its size, a class by its names, or equal sets.

import { say } from "./words.js";

const { classOnly, oneSet } = document.getElementById("copies").dataset;
// A game for the whole class, such as bingo, is split into groups only when the teacher asks.
const USUAL = { students: "28", sets: "2", "group-size": oneSet === undefined ? "4" : "" };
const CLASS_ONLY = classOnly.split(" ");
// The names last as long as the tab, so that a reload keeps them and a bookmark does not.
const STORED = `names ${location.pathname}`;

export class Copies {
  #names = sessionStorage.getItem(STORED) ?? "";

  constructor(settings) {
    this.settings = settings;
    const size = ["students", "sets"].find((name) => settings.values.has(name));
    // The address decides: names from earlier apply only to a class of their own size.
    const isTheirs = size !== "sets" && settings.values.get("students") === sessionStorage.getItem(`pupils ${this.#names}`);
    this.mode = this.#names && isTheirs ? "roster" : (size ?? "one");
    // A class that comes from another game may bring no size for its groups.
    if (size === "students" && settings.form.elements["group-size"] && !settings.values.has("group-size")) {
      settings.set("group-size", USUAL["group-size"]);
    }
    settings.form.addEventListener("input", ({ target }) => {
      if (target.name === "copies") this.choose(target.value);
      if (target.id === "roster") this.#type(target.value);
    });
    this.show();
  }

  /** The names that apply. */
  get names() {
    return this.mode === "roster" ? this.#names : "";
  }

  /** An empty field must not pass for a class. */
  get warnings() {
    const isGiven = this.mode === "roster" ? this.names.trim() : this.settings.values.has(this.mode);
    if (this.mode === "one" || isGiven) return [];
    const cause =
      this.mode === "roster"
        ? say("These sheets are one set only, until you give the names.")
        : say("These sheets are one set only, until you give the number.");
    return [{ cause, setting: this.mode }];
  }

  choose(mode) {
    const { settings } = this;
    const pupils = settings.values.get("students");
    this.mode = mode;
    sessionStorage.setItem(STORED, this.names);
    sessionStorage.removeItem(`pupils ${this.#names}`);
    settings.remove((name) => ["students", "sets"].includes(name));
    if (settings.form.elements.seed.closest("[data-for]")) settings.set("seed", "");
    if (mode === "one") settings.remove((name) => CLASS_ONLY.includes(name));
    if (mode === "students") settings.set(mode, pupils ?? USUAL.students);
    if (mode === "sets") settings.set(mode, USUAL.sets);
    if (settings.form.elements["group-size"]) {
      const size = settings.values.get("group-size") ?? USUAL["group-size"];
      settings.set("group-size", ["students", "roster"].includes(mode) ? size : "");
    }
    this.show();
    settings.changed("copies");
  }

  /** A bookmark keeps how many names there were. */
  counted(pupils) {
    if (this.mode !== "roster" || !pupils) return;
    this.settings.set("students", pupils);
    this.settings.record();
    sessionStorage.setItem(`pupils ${this.#names}`, pupils);
  }

  show() {
    const { form } = this.settings;
    form.elements.copies.value = this.mode;
    form.elements.roster.value = this.#names;
    for (const part of form.querySelectorAll("[data-for]")) {
      part.hidden = !part.dataset.for.split(" ").includes(this.mode);
    }
  }

  #type(names) {
    sessionStorage.removeItem(`pupils ${this.#names}`);
    this.#names = names;
    sessionStorage.setItem(STORED, names);
    this.settings.set("students", "");
    this.settings.changed("roster");
  }
}
