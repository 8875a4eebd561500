// The pictures of the pages, and the large view of one.

import { rooted } from "./api.js";
import { byId, element } from "./dom.js";
import { plural } from "./words.js";

const AT_A_TIME = 24;
// In a smaller picture, thin lines come out too dark.
const LEAST_PIXELS = 600;

export class Pages {
  #preview = { pages: [] };
  #shown = AT_A_TIME;
  #zoomed = 0;
  #outdated = null;

  constructor() {
    byId("more").addEventListener("click", () => {
      const first = this.#shown;
      this.#shown += 2 * AT_A_TIME;
      this.show(this.#preview);
      byId("pages").children[first].focus();
    });
    byId("zoom-picture").addEventListener("error", () => this.#fail());
    byId("zoom-picture").addEventListener("click", (event) => {
      const row = this.#rowAt(this.#zoomed, event);
      if (!row || byId("table").hidden) return;
      byId("zoom").close();
      this.#choose(row);
    });
    byId("zoom-back").addEventListener("click", () => this.#zoom(this.#zoomed - 1));
    byId("zoom-next").addEventListener("click", () => this.#zoom(this.#zoomed + 1));
    byId("zoom").addEventListener("keydown", ({ key }) => {
      const turn = { ArrowLeft: -1, ArrowRight: 1 }[key];
      if (turn) this.#zoom(this.#zoomed + turn);
    });
  }

  clear() {
    this.show({ pages: [] });
  }

  /** The pictures that are there stay until their successors have come, so that nothing jumps. */
  show(preview) {
    this.#preview = preview;
    const list = byId("pages");
    const pages = preview.pages.slice(0, this.#shown);
    const left = preview.pages.length - pages.length;
    list.classList.toggle("many", preview.pages.length > 2);
    list.classList.toggle("paired", Boolean(preview.two_sided));
    while (list.children.length > pages.length) list.lastChild.remove();
    while (list.children.length < pages.length) list.append(this.#blank(list.children.length));
    const wide = list.firstChild?.offsetWidth ?? 0;
    pages.forEach(([title, width, height], index) => {
      const [picture, caption] = list.children[index].children;
      const longest = (wide * devicePixelRatio * Math.max(width, height)) / width;
      const address = this.#address(index, Math.max(Math.ceil(longest / 100) * 100, LEAST_PIXELS));
      caption.textContent = title;
      if (picture.getAttribute("src") === address && !(picture.complete && !picture.naturalWidth)) return;
      picture.classList.add("loading");
      Object.assign(picture, { width: width * 10, height: height * 10, src: address });
    });
    Object.assign(byId("more"), { hidden: !left, textContent: plural(left, "Show more ({number:,} page left)", "Show more ({number:,} pages left)") });
    if (byId("zoom").open) this.#zoom(this.#zoomed);
  }

  #blank(index) {
    const onload = ({ target }) => target.classList.remove("loading");
    const picture = element("img", { alt: "", loading: "lazy", onload, onerror: () => this.#fail() });
    const onclick = (event) => this.#choose(this.#rowAt(index, event)) || this.#zoom(index);
    const onmousemove = (event) => event.currentTarget.classList.toggle("on-card", Boolean(this.#rowAt(index, event)));
    return element("button", { type: "button", class: "page", onclick, onmousemove }, picture, element("span"));
  }

  /** The list's row of the card under the pointer. */
  #rowAt(index, { target, offsetX, offsetY }) {
    if (!target.matches("img")) return null;
    const perPixel = this.#preview.pages[index][1] / target.clientWidth;
    const [x, y] = [offsetX * perPixel, offsetY * perPixel];
    return this.#preview.rows[index].find(([, left, top, width, height]) => x >= left && x <= left + width && y >= top && y <= top + height)?.[0];
  }

  /** The result says whether a table has gone to that row. */
  #choose(row) {
    return Boolean(row) && !byId("pages").dispatchEvent(new CustomEvent("card", { detail: row, cancelable: true }));
  }

  /** Once for each preview, or a page that cannot be drawn would be asked for without end. */
  #fail() {
    if (this.#outdated === this.#preview.pictures) return;
    this.#outdated = this.#preview.pictures;
    byId("pages").dispatchEvent(new Event("outdated"));
  }

  #zoom(wanted) {
    const { length } = this.#preview.pages;
    if (!length) return byId("zoom").close();
    this.#zoomed = (wanted + length) % length;
    byId("zoom-title").textContent = byId("zoom-picture").alt = this.#preview.pages[this.#zoomed][0];
    byId("zoom-picture").src = this.#address(this.#zoomed, 1800);
    if (!byId("zoom").open) byId("zoom").showModal();
  }

  #address(index, pixels) {
    return rooted(`${this.#preview.pictures}/${index}.jpg?size=${pixels}`);
  }
}
