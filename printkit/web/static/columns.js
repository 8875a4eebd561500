// Which column of a list goes where on the card.

import { ask, Refusal } from "./api.js";
import { byId, element, fill } from "./dom.js";
import { say } from "./words.js";

const placeName = (place) =>
  ({
    title: say("Title"),
    subtitle: say("Subtitle"),
    body: say("Text"),
    footer: say("Footer"),
    picture: say("Picture"),
    corner: say("Corner"),
    front: say("Front"),
    back: say("Back"),
    count: say("Copies"),
    "": say("Leave off"),
  })[place] ?? place;
// These decide what the columns and the places are.
const READING = ["flashcards", "sheet", "header-row", "separator", "encoding", "html", "all"];

export class Columns {
  #request = null;

  constructor(bench) {
    this.bench = bench;
    this.settings = bench.settings;
    this.#load();
  }

  /** Call it before the preview is asked for. */
  changed(name) {
    if (name === "list") this.#load();
    if (!READING.includes(name)) return;
    this.settings.remove((each) => each.startsWith("use.") || each === "count-column");
    this.settings.changed("use");
    this.#load();
  }

  async #load() {
    this.#request?.abort();
    const { signal } = (this.#request = new AbortController());
    try {
      const answer = await ask(`${this.bench.base}/columns?${this.settings.values}`, { signal });
      this.room = new Map([...answer.places, ["count", 1]]);
      this.columns = answer.columns;
      this.color = answer.color;
      const rows = this.columns.map((column, index) => this.#row(column, `column-${index}`));
      fill(byId("columns"), answer.lost.length > 0 && this.#lost(answer.lost), rows, this.#colorRow());
      this.#tellColor();
    } catch (error) {
      // The preview tells why the list cannot be read.
      if (error instanceof Refusal) fill(byId("columns"));
      else if (!signal.aborted) throw error;
    }
  }

  #row(column, id) {
    const option = (place) => element("option", { value: place }, placeName(place));
    const oninput = ({ target }) => this.#move(column, target.value);
    column.select = element("select", { id, oninput }, [...this.room.keys(), ""].map(option));
    column.select.value = column.place;
    const name = element("label", { for: id }, column.name);
    const cells = element("span", { class: "hint" }, column.cells.join(", ") || say("Empty"));
    return element("div", { class: "column" }, element("div", {}, name, cells), column.select);
  }

  /** The colour is no place: a column can colour its cards and still be printed on them. */
  #colorRow() {
    const oninput = ({ target }) => {
      this.color = target.value;
      this.#write();
    };
    const options = this.columns.map(({ name }) => element("option", { value: name, selected: name === this.color }, name));
    const menu = element("select", { id: "color-column", oninput }, element("option", { value: "" }, say("No column")), options);
    const label = element("label", { for: "color-column" }, say("Colour the cards by"));
    return element("div", { class: "column" }, element("div", {}, label, element("p", { class: "hint wraps", id: "color-told" })), menu);
  }

  #tellColor() {
    const isUnprinted = this.columns.some(({ name, place }) => name === this.color && !place);
    byId("color-told").textContent = isUnprinted ? say("Its words are not printed until it has a place too.") : "";
  }

  #lost(names) {
    const button = element("button", { type: "button", class: "button", onclick: () => this.#write() }, say("Use these places"));
    const told = say("The list no longer has {names:and}. Check the places below.", { names: names.map((name) => say("{name:q}", { name })) });
    return element("div", { class: "notice warning", id: "lost-columns" }, element("p", {}, told), button);
  }

  /** A column that is pushed out of a full place takes the one that was left. */
  #move(column, place) {
    const at = (where) => this.columns.filter((each) => each.place === where);
    if (place && at(place).length >= this.room.get(place)) {
      const other = at(place).at(-1);
      other.select.value = other.place = [place, column.place].includes("count") ? "" : column.place;
    }
    column.place = place;
    this.#write();
  }

  /** Every place is written down, or the server would guess the others anew. */
  #write() {
    const { settings } = this;
    const at = (where) => this.columns.filter((each) => each.place === where);
    byId("lost-columns")?.remove();
    this.#tellColor();
    settings.remove((name) => name.startsWith("use."));
    for (const where of this.room.keys()) {
      const names = at(where).map((each) => each.name);
      if (where === "count") settings.set("count-column", names[0] ?? "none");
      else for (const name of names.length ? names : ["none"]) settings.values.append(`use.${where}`, name);
    }
    settings.set("use.color", this.color || "none");
    settings.changed("use");
  }
}
