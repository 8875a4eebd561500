// Which column of a list goes where on the card.

import { ask, Refusal } from "./api.js";
import { byId, element, fill } from "./dom.js";

const NAMES = { body: "Text", color: "Colour", count: "Copies", "": "Leave off" };
// These decide what the columns and the places are.
const READING = ["flashcards", "sheet", "header-row", "separator", "encoding", "all"];

export class Columns {
  #request = null;

  constructor(settings, base) {
    this.settings = settings;
    this.base = base;
    this.#load();
  }

  /** Call it before the preview is asked for. */
  changed(name) {
    if (!READING.includes(name)) return;
    this.settings.remove((each) => each.startsWith("use.") || each === "count-column");
    this.settings.changed("use");
    this.#load();
  }

  async #load() {
    this.#request?.abort();
    const { signal } = (this.#request = new AbortController());
    try {
      const answer = await ask(`${this.base}/columns?${this.settings.values}`, { signal });
      this.room = new Map([...answer.places, ["count", 1]]);
      this.columns = answer.columns;
      fill(byId("columns"), this.columns.map((column, index) => this.#row(column, `column-${index}`)));
    } catch (error) {
      // The preview tells why the list cannot be read.
      if (error instanceof Refusal) fill(byId("columns"));
      else if (!signal.aborted) throw error;
    }
  }

  #row(column, id) {
    const option = (place) =>
      element("option", { value: place }, NAMES[place] ?? place[0].toUpperCase() + place.slice(1));
    const oninput = ({ target }) => this.#move(column, target.value);
    column.select = element("select", { id, oninput }, [...this.room.keys(), ""].map(option));
    column.select.value = column.place;
    const name = element("label", { for: id }, column.name);
    const cells = element("span", { class: "hint" }, column.cells.join(", ") || "Empty");
    return element("div", { class: "column" }, element("div", {}, name, cells), column.select);
  }

  /** A column that is pushed out of a full place takes the one that was left. */
  #move(column, place) {
    const at = (where) => this.columns.filter((each) => each.place === where);
    if (place && at(place).length >= this.room.get(place)) {
      const other = at(place).at(-1);
      other.select.value = other.place = [place, column.place].includes("count") ? "" : column.place;
    }
    column.place = place;
    // Every place is written down, or the server would guess the others anew.
    const { settings } = this;
    settings.remove((name) => name.startsWith("use."));
    for (const where of this.room.keys()) {
      const names = at(where).map((each) => each.name);
      if (where === "count") settings.set("count-column", names[0] ?? "none");
      else for (const name of names.length ? names : ["none"]) settings.values.append(`use.${where}`, name);
    }
    settings.changed("use");
  }
}
