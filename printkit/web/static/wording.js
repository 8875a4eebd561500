// Messages are written for the command line. Here they name what is on the page.

import { byId } from "./dom.js";

// A deck has no spec to edit and no folder to look in.
const FOR_A_DECK = [
  [/, or list\.\w+\)/, ")"],
  [/, enlarge the box, or lower "min_font_size"/, ", or choose a larger --size"],
  [/^Check its name and its folder\./, "Check its name, or add it with “Add pictures or a newer list”."],
  [/, or leave some off, as in --use .*/, ", or leave a column off."],
  [/.*--use .*/, "Choose a place for each column that should print."],
];

export const labelOf = (field) =>
  field.getAttribute("aria-label") ?? field.querySelector("legend, label[for], label")?.textContent.trim();

/** An option goes by the label of its field, and a value by that of its choice. */
export function inPageWords(text) {
  for (const [theirs, ours] of byId("settings")?.dataset.upload ? FOR_A_DECK : []) text = text.replace(theirs, ours);
  return text.replace(/--([a-z-]+)( \w+)?/g, (option, name, next = "") => {
    const field = document.querySelector(`[data-field="${name}"]`);
    if (!field) return option;
    const choice = [...field.querySelectorAll("option, [type=radio]")].find(({ value }) => ` ${value}` === next);
    const chosen = (choice?.labels?.[0] ?? choice)?.textContent.trim();
    return chosen ? `“${labelOf(field)}: ${chosen}”` : `“${labelOf(field)}”${next}`;
  });
}
