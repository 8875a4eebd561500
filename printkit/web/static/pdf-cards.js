// The pages of a dropped PDF with the grid over them, and a count for each of its cards.

import { ask, Refusal, rooted } from "./api.js";
import { byId, element, fill } from "./dom.js";
import { counted, say } from "./words.js";

const GRID = ["grid", "grid-margins", "grid-gap"];
const FINDING = [...GRID, "image-bleed", "pages", "back-pages"];
const isCount = (name) => name.startsWith("count.");

export class PdfCards {
  #request = null;
  #pages = [];
  #shown = null;

  constructor({ settings, base }) {
    this.settings = settings;
    this.base = base;
    byId("pdf-back").addEventListener("click", () => this.#showPage(this.#shown - 1));
    byId("pdf-next").addEventListener("click", () => this.#showPage(this.#shown + 1));
    byId("pdf-holds").addEventListener("input", ({ target }) => this.#say(target.value));
    byId("pdf-reset").addEventListener("click", () => {
      settings.remove((name) => FINDING.includes(name));
      settings.changed("pages");
    });
    this.#load();
  }

  /** Call it before the preview is asked for. */
  changed(name) {
    if (![...FINDING, "all"].includes(name)) return;
    // In another grid, a card's place is that of another card.
    if (name === "grid" && [...this.settings.values.keys()].some(isCount)) this.#dropCounts(() => true);
    this.#load();
  }

  async #load() {
    this.#request?.abort();
    const { signal } = (this.#request = new AbortController());
    const query = new URLSearchParams([...this.settings.values].filter(([name]) => FINDING.includes(name)));
    byId("pdf-page").classList.add("busy");
    try {
      const { pages, cards, found } = await ask(`${this.base}/grid?${query}`, { signal });
      this.#pages = pages;
      byId("pdf-page").classList.remove("busy");
      byId("pdf-grid").open ||= !cards || GRID.some((name) => query.has(name));
      this.#showPage(this.#shown ?? pages.find((page) => page.holds)?.number ?? 1);
      this.#showCards(cards);
      this.settings.setDefaults(Object.fromEntries(Object.entries(found).filter(([name]) => !query.has(name))));
    } catch (error) {
      // The preview tells why the file cannot be read.
      if (error instanceof Refusal) byId("pdf").hidden = !this.#pages.length;
      else if (!signal.aborted) throw error;
    }
  }

  #showPage(number) {
    const page = this.#pages[number - 1];
    if (!page) return;
    this.#shown = number;
    const [width, height] = page.size;
    const cell = ({ box, empty }) => {
      const made = element("span", { class: empty && "empty" });
      const shares = box.map((length, index) => `${(100 * length) / page.size[index % 2]}%`);
      ["left", "top", "width", "height"].forEach((side, index) => (made.style[side] = shares[index]));
      return made;
    };
    const src = rooted(`${this.base}/pdf-page.png?number=${number}`);
    byId("pdf-page").style.aspectRatio = `${width} / ${height}`;
    fill(byId("pdf-page"), element("img", { src, alt: say("Page {number} of the PDF", { number }) }), page.cells.map(cell));
    const cards = counted(page.cells.filter((each) => !each.empty).length, "card");
    byId("pdf-caption").textContent = say("Page {number} of {pages}: {cards}", { number, pages: this.#pages.length, cards });
    byId("pdf-back").ariaDisabled = String(number === 1);
    byId("pdf-next").ariaDisabled = String(number === this.#pages.length);
    for (const radio of byId("pdf-holds").elements) radio.checked = radio.value === page.holds;
  }

  /** Every page is written down, or the server would guess the others anew. */
  #say(holds) {
    if (!this.#shown) return;
    this.#pages[this.#shown - 1].holds = holds;
    const numbers = (isWanted) => this.#pages.filter((page) => isWanted(page.holds)).map((page) => page.number).join(",");
    const backs = numbers((each) => each === "backs");
    const isAnyLeft = numbers((each) => each === "fronts");
    const all = numbers((each) => holds === "backs" && !isAnyLeft ? true : each);
    this.settings.set("pages", all);
    this.settings.set("back-pages", backs || "none");
    this.settings.changed("pages");
  }

  #showCards(cards) {
    byId("pdf-counts").hidden = !cards;
    if (!cards) return;
    fill(byId("pdf-cards"), cards.map((card) => this.#card(card)));
    const names = new Set(cards.map((card) => `count.cards.${card.id}`));
    if ([...this.settings.values.keys()].some((name) => isCount(name) && !names.has(name))) {
      this.#dropCounts((name) => !names.has(name));
    }
  }

  #dropCounts(isStale) {
    this.settings.remove((name) => isCount(name) && isStale(name));
    this.settings.changed("count");
  }

  #card({ id, page, place, count, picture }) {
    const name = `count.cards.${id}`;
    const label = say("Page {page}, card {place}", { page, place });
    const step = (by, sign, words) => element("button", { type: "button", "data-step": by, tabindex: -1, "aria-label": words }, sign);
    const input = { id: name, name, type: "text", inputmode: "numeric", autocomplete: "off", "data-default": count, "data-min": 0 };
    return element(
      "div",
      { class: "field", "data-field": name },
      element("img", { src: rooted(`${this.base}/pdf-cards/${picture}.png`), alt: "", loading: "lazy" }),
      element("label", { for: name }, label),
      element(
        "div",
        { class: "stepper" },
        step(-1, "−", say("Less: {label}", { label })),
        element("input", input),
        step(1, "+", say("More: {label}", { label })),
      ),
    );
  }
}
