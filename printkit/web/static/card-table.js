// The table of the cards beside the preview. It shows a page of rows at a time, so a long list stays quick.

import { ask } from "./api.js";
import { CardRows, pastedCells } from "./card-rows.js";
import { byId, element, fill } from "./dom.js";
import { ListSender, READING, unlessRefusal } from "./list-sender.js";
import { notice } from "./problems.js";
import { plural, say } from "./words.js";

const PAGE = 50;
const WIDEST = 34;

export class CardTable {
  #at = 0;
  #column = 0;
  #problems = [];
  #request = null;

  constructor(bench) {
    this.bench = bench;
    this.sender = new ListSender(bench, (error) => fill(byId("table-fault"), error?.problems?.map((problem) => notice(problem))));
    bench.form.addEventListener("changed", ({ detail }) => {
      if (READING.includes(detail) || this.sender.list !== this.sender.id) this.#load();
    });
    byId("reset").addEventListener("click", () => setTimeout(() => this.#load()));
    bench.form.addEventListener("previewed", ({ detail }) => this.#hear(detail));
    byId("pages").addEventListener("card", (event) => this.#goTo(event.detail) && event.preventDefault());
    this.#watchCells(byId("table-rows"));
    this.#watchTools();
    this.#load();
  }

  get #first() {
    return this.#at - (this.#at % PAGE);
  }

  async #load() {
    this.#request?.abort();
    const { signal } = (this.#request = new AbortController());
    const { list } = this.sender;
    let answer = null;
    this.sender.start((this.rows = null), []);
    byId("table").inert = true;
    try {
      // The preview tells why a list cannot be read.
      if (list && !("noList" in this.bench.form.dataset)) answer = await ask(`/api/lists/${encodeURIComponent(list)}?${this.bench.settings.values}`, { signal });
    } catch (error) {
      if (!signal.aborted) unlessRefusal(error);
    }
    if (signal.aborted) return;
    Object.assign(byId("table"), { hidden: !answer, inert: false });
    if (!answer) return;
    this.sender.start((this.rows = new CardRows(answer)), answer.numbers);
    this.#show(this.#at);
  }

  #show(at, isFocused = false) {
    const { columns, rows } = this.rows.now;
    this.#at = Math.max(Math.min(at, rows.length - 1), 0);
    this.#column = Math.min(this.#column, columns.length - 1);
    const shown = rows.slice(this.#first, this.#first + PAGE);
    const numbers = new Map([...this.sender.keys].map(([number, key]) => [key, number]));
    const widths = columns.map((name, column) => Math.min(Math.max(4, name.length, ...shown.map(({ cells }) => cells[column].length)), WIDEST));
    const heads = columns.map((name, column) => {
      const head = element("th", { scope: "col", dir: "auto" }, name);
      Object.assign(head.style, { minWidth: `${Math.min(widths[column], 16) + 3}ch`, width: `${widths[column] + 3}ch` });
      return head;
    });
    fill(byId("table-head"), element("td"), heads);
    const line = ({ key, cells }, index) => {
      const row = this.#first + index + 1;
      const cell = (text, column) => {
        const field = element("textarea", { rows: 1, dir: "auto", "aria-label": say("{column}, card {row}", { column: columns[column], row }) }, text);
        return element("td", {}, field);
      };
      return element("tr", { "data-key": key }, element("th", { scope: "row" }, String(numbers.get(key) ?? "")), cells.map(cell));
    };
    fill(byId("table-rows"), shown.map(line));
    byId("table-size").textContent = plural(rows.length, "{number:,} row", "{number:,} rows");
    byId("table-pager").hidden = rows.length <= PAGE;
    const starts = rows.map((_, index) => index).filter((index) => index % PAGE === 0);
    const range = (first) => say("{first:,} to {last:,}", { first: first + 1, last: Math.min(first + PAGE, rows.length) });
    fill(byId("table-page"), starts.map((first) => element("option", { value: first, selected: first === this.#first }, range(first))));
    this.#mark();
    this.#showProblems();
    if (isFocused) this.#focus();
  }

  #focus() {
    const field = byId("table-rows").rows[this.#at - this.#first].querySelectorAll("textarea")[this.#column];
    field.focus({ preventScroll: true });
    field.setSelectionRange(field.value.length, field.value.length);
    field.parentElement.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  #mark() {
    [...byId("table-rows").rows].forEach((row, index) => row.classList.toggle("current", index === this.#at - this.#first));
    [byId("table-undo").disabled, byId("table-redo").disabled] = [!this.rows.canUndo, !this.rows.canRedo];
  }

  #changed(at, told = "") {
    this.#show(at, true);
    byId("table-told").textContent = told;
    this.sender.soon(0);
  }

  /** `number` is the row in the server's file. The result says whether there is one. */
  #goTo(number, column = "") {
    const at = this.rows?.now.rows.findIndex(({ key }) => key === this.sender.keys.get(number)) ?? -1;
    if (at < 0) return false;
    byId("table").open = true;
    this.#column = Math.max(this.#columnCalled(column), 0);
    this.#show(at, true);
    return true;
  }

  #columnCalled(name) {
    return this.rows.now.columns.findIndex((each) => each.toLowerCase() === name.toLowerCase());
  }

  #hear({ errors, warnings }) {
    const kinds = [[errors, "error", "problems"], [warnings, "warning", "remarks"]];
    this.#problems = kinds.flatMap(([problems, kind]) => problems.filter(({ row }) => row).map((problem) => ({ ...problem, kind })));
    for (const [problems, , place] of this.sender.list ? kinds : []) {
      problems.forEach(({ row, column }, index) => {
        const button = { type: "button", class: "button quiet", onclick: () => this.#goTo(row, column) };
        if (row) byId(place).children[index]?.append(element("button", button, say("Go to row {row}", { row })));
      });
    }
    if (this.rows) this.#showProblems();
  }

  #showProblems() {
    const body = byId("table-rows");
    const line = (number) => body.querySelector(`[data-key="${this.sender.keys.get(number)}"]`);
    for (const old of body.querySelectorAll(".problem")) old.remove();
    for (const field of body.querySelectorAll("[aria-invalid]")) field.ariaInvalid = null;
    const numbers = new Map([...this.sender.keys].map(([number, key]) => [String(key), number]));
    for (const row of body.rows) row.firstChild.textContent = numbers.get(row.dataset.key) ?? "";
    this.#problems.forEach((problem, index) => {
      const cell = line(problem.row)?.cells[1 + Math.max(this.#columnCalled(problem.column), 0)];
      if (!cell) return;
      cell.append(Object.assign(notice({ ...problem, place: "" }, problem.kind), { id: `cell-problem-${index}` }));
      cell.firstChild.setAttribute("aria-describedby", `cell-problem-${index}`);
      cell.firstChild.ariaInvalid = String(problem.kind === "error");
    });
  }

  #watchCells(body) {
    const rowOf = ({ target }) => this.#first + target.closest("tr").sectionRowIndex;
    const hasFiles = ({ dataTransfer }) => dataTransfer.types.includes("Files");
    body.addEventListener("focusin", (event) => {
      [this.#at, this.#column] = [rowOf(event), event.target.closest("td").cellIndex - 1];
      this.#mark();
    });
    body.addEventListener("input", (event) => {
      this.rows.type(rowOf(event), event.target.closest("td").cellIndex - 1, event.target.value);
      this.#mark();
      this.sender.soon();
    });
    body.addEventListener("keydown", (event) => {
      const { key, shiftKey, target } = event;
      const isOneLine = target.scrollHeight < 60;
      const step = { Enter: shiftKey ? 0 : 1, ArrowDown: isOneLine && 1, ArrowUp: isOneLine && -1 }[key];
      const tool = (event.ctrlKey || event.metaKey) && { z: shiftKey ? "redo" : "undo", y: "redo" }[key.toLowerCase()];
      if (event.isComposing || !(step || tool)) return;
      event.preventDefault();
      if (tool) byId(`table-${tool}`).click();
      else if (key === "Enter" && this.#at === this.rows.now.rows.length - 1) byId("table-add").click();
      else this.#show(this.#at + step, true);
    });
    body.addEventListener("paste", (event) => {
      const [text, [file]] = [event.clipboardData.getData("text/plain"), event.clipboardData.files];
      const grid = pastedCells(text);
      if (!text && file) this.#setPicture(this.#at, file);
      // A spreadsheet ends even one cell with a line break.
      if (!/[\t\n]/.test(text)) return;
      event.preventDefault();
      this.rows.paste(this.#at, this.#column, grid);
      this.#changed(this.#at, plural(grid.length, "{number:,} row was pasted.", "{number:,} rows were pasted."));
    });
    body.addEventListener("dragover", (event) => {
      if (!hasFiles(event)) return;
      event.preventDefault();
      event.target.closest("tr").classList.add("over");
    });
    body.addEventListener("dragleave", ({ target }) => target.closest?.("tr")?.classList.remove("over"));
    body.addEventListener("drop", (event) => {
      const [file, ...more] = event.dataTransfer.files;
      event.target.closest("tr").classList.remove("over");
      // A list, or a heap of pictures, is for the whole deck.
      if (byId("drop") && (more.length || !file?.type.startsWith("image/"))) return;
      if (!file) return;
      event.preventDefault();
      event.stopPropagation();
      this.#setPicture(rowOf(event), file);
    });
  }

  #watchTools() {
    const on = (id, act, type = "click") => byId(`table-${id}`).addEventListener(type, act);
    on("add", () => {
      this.#column = 0;
      this.rows.insert(this.#at + 1);
      this.#changed(this.#at + 1);
    });
    on("copy", () => {
      this.rows.copy(this.#at);
      this.#changed(this.#at + 1);
    });
    on("delete", () => {
      const name = this.rows.now.rows[this.#at].cells.find(Boolean)?.slice(0, 40);
      this.rows.remove(this.#at);
      this.#changed(this.#at, name ? say("{name:q} was deleted.", { name }) : "");
    });
    on("undo", () => this.#changed(this.rows.undo()));
    on("redo", () => this.#changed(this.rows.redo()));
    on("page", ({ target }) => this.#show(Number(target.value)), "change");
    on("picture", ({ target }) => target.files[0] && this.#setPicture(this.#at, target.files[0]).then(() => (target.value = "")), "change");
  }

  async #setPicture(at, file) {
    const { key } = this.rows.now.rows[at];
    byId("drop")?.classList.remove("over");
    byId("table-told").textContent = say("Sending the picture…");
    const name = await this.sender.addPicture(file).catch(unlessRefusal);
    byId("table-told").textContent = "";
    // Rows may have come or gone meanwhile.
    at = this.rows?.now.rows.findIndex((row) => row.key === key) ?? -1;
    if (!name || at < 0) return;
    this.rows.setPicture(at, name, say("Picture"));
    this.#changed(at);
  }
}
