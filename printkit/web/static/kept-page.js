// The list of the user's decks.

import { ask, Refusal } from "./api.js";
import { byId } from "./dom.js";
import { download } from "./download.js";
import { showBeside } from "./problems.js";
import { takeFiles } from "./upload.js";

takeFiles();
for (const time of document.querySelectorAll("time")) {
  time.textContent = new Date(time.dateTime).toLocaleString(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });
}

async function act(button, deck, action) {
  const address = `/api/kept/${encodeURIComponent(deck.dataset.id)}/${action}`;
  if (button.disabled) return;
  try {
    if (action === "file") return await download(button, address);
    button.disabled = true;
    await ask(address, { json: { name: deck.querySelector("input")?.value ?? "" } });
    location.reload();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    button.disabled = false;
    showBeside(byId("main"), error.problems.map((problem) => ({ ...problem, setting: deck.dataset.field })));
  }
}

byId("main").addEventListener("click", (event) => {
  const { target } = event;
  const deck = target.closest("[data-id]");
  if ("toggle" in target.dataset) {
    for (const part of deck.querySelectorAll("[data-side]")) part.hidden = !part.hidden;
    deck.querySelector("[data-side]:not([hidden]) :is(input, button)").focus();
    deck.querySelector("input")?.select();
  } else if (target.dataset.action) {
    event.preventDefault();
    act(target, deck, target.dataset.action);
  }
});
