// The rows of a list being edited, with a way back. A row is never changed, so a step costs only its own rows.

const MOST_STEPS = 200;

export class CardRows {
  #done = [];
  #undone = [];
  #typedIn = null;
  #keys = 0;

  constructor({ columns, rows, has_header: hasHeader, picture }) {
    this.hasHeader = hasHeader;
    this.now = { columns, picture, rows: rows.map((cells) => this.#row(cells)) };
  }

  get canUndo() {
    return this.#done.length > 0;
  }

  get canRedo() {
    return this.#undone.length > 0;
  }

  /** Keys typed one after another in a cell are one step. */
  type(at, column, text) {
    const cell = `${this.now.rows[at].key} ${column}`;
    this.#step(this.#filled(this.now, at, column, [[text]]), cell);
  }

  /** The table grows where the cells need it. */
  paste(at, column, grid) {
    this.#step(this.#filled(this.now, at, column, grid));
  }

  /** `name` is for the column of pictures, if the list has none yet. */
  setPicture(at, file, name) {
    let table = this.now;
    if (!table.picture) table = this.#widened(table, name);
    const picture = table.picture ?? table.columns.at(-1);
    this.#step({ ...this.#filled(table, at, table.columns.indexOf(picture), [[file]]), picture });
  }

  insert(at, cells = this.now.columns.map(() => "")) {
    this.#step({ ...this.now, rows: this.now.rows.toSpliced(at, 0, this.#row(cells)) });
  }

  /** Two cards must not share an id. */
  copy(at) {
    this.insert(at + 1, this.now.rows[at].cells.map((text, column) => (this.now.columns[column].toLowerCase() === "id" ? "" : text)));
  }

  remove(at) {
    const rows = this.now.rows.toSpliced(at, 1);
    this.#step({ ...this.now, rows: rows.length ? rows : [this.#row(this.now.columns.map(() => ""))] });
  }

  /** The result is the first row that the step touched. */
  undo() {
    return this.#move(this.#done, this.#undone);
  }

  redo() {
    return this.#move(this.#undone, this.#done);
  }

  #move(from, to) {
    const before = this.now;
    if (!from.length) return null;
    to.push(before);
    [this.now, this.#typedIn] = [from.pop(), null];
    const at = this.now.rows.findIndex((row, index) => row !== before.rows[index]);
    return at < 0 ? this.now.rows.length - 1 : at;
  }

  #step(table, typedIn = null) {
    if (!typedIn || typedIn !== this.#typedIn) this.#done = [...this.#done.slice(-MOST_STEPS), this.now];
    [this.now, this.#typedIn, this.#undone] = [table, typedIn, []];
  }

  #filled(table, at, column, grid) {
    while (grid.some((cells) => column + cells.length > table.columns.length)) table = this.#widened(table);
    const rows = [...table.rows];
    grid.forEach((cells, down) => {
      const row = rows[at + down] ?? this.#row(table.columns.map(() => ""));
      rows[at + down] = { ...row, cells: row.cells.toSpliced(column, cells.length, ...cells) };
    });
    return { ...table, rows };
  }

  #widened(table, name) {
    const { length } = table.columns;
    name = (this.hasHeader && name) || letter(length);
    while (table.columns.some((each) => each.toLowerCase() === name.toLowerCase())) name += " 2";
    return { ...table, columns: [...table.columns, name], rows: table.rows.map((row) => ({ ...row, cells: [...row.cells, ""] })) };
  }

  #row(cells) {
    return { key: this.#keys++, cells };
  }
}

const letter = (column) => (column >= 26 ? letter(Math.floor(column / 26) - 1) : "") + String.fromCharCode(65 + (column % 26));

/** What a spreadsheet puts on the clipboard: tabs between cells, and quotes around one that has several lines. */
export function pastedCells(text) {
  const grid = [[]];
  const cell = /(?:"((?:[^"]|"")*)"|([^\t\n]*))(\t|\n|$)/gy;
  for (const [whole, quoted, bare, end] of text.replace(/\r\n?/g, "\n").replace(/\n+$/, "").matchAll(cell)) {
    const isWrapped = quoted !== undefined && /[\t\n]|""/.test(quoted);
    grid.at(-1).push(isWrapped ? quoted.replaceAll('""', '"') : (bare ?? whole.slice(0, quoted.length + 2)));
    if (end === "\n") grid.push([]);
    if (end === "") break;
  }
  return grid;
}
