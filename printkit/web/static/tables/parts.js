// The controls that the games share.

import { element } from "../dom.js";
import { say } from "../words.js";
import { die } from "./pictures.js";
import { term } from "./terms.js";

/** Disabled without `tap`. `key` finds it again after a redraw; it is the label or the text, unless given. */
export function button({ tap, label, key, pressed, class: look = "button" }, ...content) {
  const attributes = { type: "button", class: look, "aria-label": label, disabled: !tap };
  const made = element("button", { ...attributes, "aria-pressed": pressed?.toString() }, content);
  made.dataset.key = key ?? label ?? made.textContent;
  if (tap) made.addEventListener("click", () => tap());
  return made;
}

export const group = (look, ...content) => element("div", { class: look }, content);

export const span = (look, ...content) => element("span", { class: look }, content);

/** A picture to tap, with or without words under it. */
export const choice = (options, picture, caption) =>
  button({ class: "choice", ...options }, picture, caption && span("caption", caption));

/** What a tap does to make this move, if there is such a move. */
export const playing = (table, move) => move && (() => table.play(move.line));

/** A button that is there only while its move is legal. */
export const offer = (table, move, text, look = "button") =>
  move && button({ class: look, tap: playing(table, move) }, text);

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

export const total = (counts) => Object.values(counts).reduce((sum, count) => sum + count, 0);

export const capital = (text) => text[0].toUpperCase() + text.slice(1);

/** Never 0 % or 100 % for something that is not sure. */
export function percent(chance) {
  const rounded = Math.round(100 * chance);
  return `${chance > 0 && chance < 1 ? Math.min(Math.max(rounded, 1), 99) : rounded}\u00a0%`;
}

/** A row of numbers to tap, from 0 to `most`. */
export const numbers = (most, label, tap) =>
  group("choices numbers", times(most + 1, (number) => button({ label: label(number), tap: () => tap(number) }, number)));

/** Tap what each die shows, or let the server roll. `first` is a move that goes before the roll. */
export function dicePad(table, { item = "dice", dice = table.state.roll.dice, first, more } = {}) {
  const tapped = table.draft.dice ?? [];
  const roll = (faces) => table.play(`${first ? `${first.line}; ` : ""}roll ${faces.join(" ")}`);
  const add = (face) => (tapped.length + 1 < dice ? table.sketch({ dice: [...tapped, face] }) : roll([...tapped, face]));
  const faces = table.state.roll.faces.map((face) =>
    choice({ label: say("Rolled {face}", { face: term(face) }), tap: () => add(face) }, die(face, item)),
  );
  const slots = times(dice, (index) => span("slot", index < tapped.length && die(tapped[index], item)));
  const progress = say("Dice so far, {count} of {dice}: {faces:and}", { count: tapped.length, dice, faces: tapped.map(term) });
  return [
    group("choices faces", faces),
    group(
      "actions",
      dice > 1 && element("div", { class: "slots", role: "img", "aria-label": progress }, slots),
      tapped.length
        ? button({ tap: () => table.sketch({ dice: tapped.slice(0, -1) }) }, say("Take back"))
        : [more, button({ class: "button primary", tap: () => roll([]) }, say("Roll for me"))],
    ),
  ];
}
