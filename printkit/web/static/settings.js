// Keeps a form and the page's address in step. The address holds what differs from the defaults.

import { element } from "./dom.js";

// Their defaults follow the printer's profile or the page's language, so a bookmark must hold any choice.
const ALWAYS_HELD = ["printer", "paper", "margin", "flip", "back-offset", "lang"];

export class Settings {
  values = new URLSearchParams(location.search);
  #profilePaper = null;

  /** `onChange` hears the name of each setting that the user changes. */
  constructor(form, onChange) {
    this.form = form;
    this.onChange = onChange;
    form.addEventListener("submit", (event) => event.preventDefault());
    form.addEventListener("input", ({ target }) => "default" in target.dataset && this.#read(target));
    form.addEventListener("click", ({ target }) => target.dataset.step && step(target));
    form.addEventListener("keydown", (event) => {
      const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
      const button = by && event.target.closest(".stepper")?.querySelector(`[data-step="${by}"]`);
      if (!button) return;
      event.preventDefault();
      step(button);
    });
    // A field that was left empty shows again what applies.
    form.addEventListener("focusout", ({ target }) => target.value === "" && this.show(null));
    this.start();
  }

  /** Fills in what the page itself chooses, such as its own language for the print. */
  start() {
    for (const { name, dataset } of this.form.querySelectorAll("[data-start]")) {
      if (this.values.has(name)) continue;
      this.set(name, dataset.start);
      this.record();
    }
    this.show();
  }

  /** Puts the settings into the address. */
  record() {
    history.replaceState(null, "", `${location.pathname}${this.values.size ? "?" : ""}${this.values}`);
  }

  /** Call `changed` when all is set. An empty value removes the setting. */
  set(name, value) {
    if (value === "" || value === null) this.values.delete(name);
    else this.values.set(name, value);
  }

  remove(isUnwanted) {
    for (const name of [...this.values.keys()].filter(isUnwanted)) this.values.delete(name);
  }

  changed(name) {
    this.record();
    this.show();
    this.onChange(name);
  }

  /** Some defaults follow other settings, as the hearts follow the players. */
  setDefaults(defaults) {
    for (const [name, controls] of this.#controls()) {
      if (!Object.hasOwn(defaults, name)) continue;
      for (const control of controls) control.dataset.default = defaults[name];
    }
    this.show();
  }

  /** A profile's paper goes into the address, so that a bookmark keeps it when the profile changes. */
  holdPaper({ printer, paper }) {
    if (this.values.has("paper") || (this.values.get("printer") ?? printer) === "none") return;
    this.set("paper", (this.#profilePaper = paper));
    this.record();
  }

  /** Puts the settings into the controls, but for the one that is being typed in. */
  show(busy = document.activeElement) {
    for (const [name, controls] of this.#controls()) {
      const value = this.values.get(name) ?? controls[0].dataset.default;
      const isTyped = controls[0] === busy && busy.type === "text";
      if (!isTyped) write(controls, value);
      controls[0].closest("[data-field]")?.classList.toggle("changed", value !== controls[0].dataset.default);
    }
  }

  #read(control) {
    const controls = this.#controls().get(control.name);
    const value = valueOf(controls);
    // Another printer brings its own paper, unless the user chose one.
    if (control.name === "printer" && this.values.get("paper") === this.#profilePaper) this.set("paper", "");
    if (control.name === "paper") this.#profilePaper = null;
    this.set(control.name, value === control.dataset.default && !ALWAYS_HELD.includes(control.name) ? "" : value);
    this.changed(control.name);
  }

  #controls() {
    const byName = new Map();
    for (const control of this.form.querySelectorAll("[data-default]")) {
      byName.set(control.name, [...(byName.get(control.name) ?? []), control]);
    }
    return byName;
  }
}

function valueOf(controls) {
  if (controls[0].type === "checkbox") return controls[0].checked ? "1" : "";
  if (controls[0].type === "radio") return controls.find((each) => each.checked).value;
  return controls.map((each) => each.value.trim()).join(",");
}

function write(controls, value) {
  const parts = controls.length > 1 ? value.split(",") : [value];
  controls.forEach((control, index) => {
    const part = parts[index]?.trim() ?? "";
    if (control.type === "checkbox") control.checked = !["", "0"].includes(value);
    else if (control.type === "radio") control.checked = control.value === value;
    else {
      // An address may hold more than the form offers: a paper of 100x150, or a count of "4 * players".
      if (control.options && ![...control.options].some((option) => option.value === part)) {
        control.append(element("option", { value: part }, part));
      }
      control.value = part;
    }
  });
}

function step(button) {
  const input = button.parentElement.querySelector("input");
  const next = (Number(input.value.replace(/,(?!\d{3}$)/, ".").replace(/[−–]/, "-")) || 0) + Number(button.dataset.step);
  const within = Math.min(Math.max(next, input.dataset.min ?? -Infinity), input.dataset.max ?? Infinity);
  input.value = Number(within.toFixed(9));
  input.dispatchEvent(new Event("input", { bubbles: true }));
}
