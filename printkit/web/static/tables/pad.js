// A plain score pad, for a kit whose rules printkit does not know.

import { element } from "../dom.js";
import { button, group, offer, times } from "./parts.js";
import { openTable } from "./table.js";

const MOST_DIGITS = 9;

function sheet({ players, turn }) {
  const row = (title, cells, look) =>
    element("tr", { class: look }, element("th", { scope: "row" }, title), cells.map((cell) => element("td", {}, cell)));
  const rounds = times(turn, (round) =>
    row(round + 1, players.map((player) => player.rounds[round] ?? ""), round + 1 === turn && "in-view"),
  );
  const heads = ["Round", ...players.map((player) => player.name)].map((name) => element("th", { scope: "col" }, name));
  return element(
    "table",
    { class: "sheet" },
    element("thead", {}, element("tr", {}, heads)),
    element("tbody", {}, rounds),
    element("tfoot", {}, row("Total", players.map((player) => player.score))),
  );
}

/** The keys type into a field, which a real keyboard can use too. */
function keypad(table) {
  const field = element("input", {
    "aria-label": "Points",
    "data-key": "points",
    inputmode: "none",
    autocomplete: "off",
    required: true,
    pattern: `[\\-−]?[0-9]{1,${MOST_DIGITS}}`,
    title: "A whole number, such as 12 or -3",
  });
  const key = (text, edit, label) =>
    button({ class: "button key", label, tap: () => (field.value = edit(field.value)) }, text);
  const digit = (number) => key(String(number), (text) => text + number);
  const onsubmit = (event) => {
    event.preventDefault();
    table.play(String(Number(field.value.replace("−", "-"))));
  };
  return element(
    "form",
    { class: "keypad", onsubmit },
    field,
    element("button", { class: "button primary", "data-key": "add" }, "Add"),
    [1, 2, 3, 4, 5].map(digit),
    key("±", (text) => (/^[-−]/.test(text) ? text.slice(1) : `-${text}`), "Plus or minus"),
    [6, 7, 8, 9, 0].map(digit),
    key("←", (text) => text.slice(0, -1), "Rub out"),
  );
}

openTable((table) => {
  const ending = (isOn, text) => button({ class: "button quiet", tap: () => table.sketch({ ending: isOn }) }, text);
  const end = (winner, text) => offer(table, table.move({ winner }), text);
  const board = sheet(table.state);
  if (!table.draft.ending) return { board, controls: [keypad(table), ending(true, "End the game")] };
  const controls = group("actions", end("high", "Most points"), end("low", "Fewest points"), ending(false, "Play on"));
  return { board, prompt: "Who wins?", controls };
});
