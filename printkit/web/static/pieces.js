// The pictures beside the counts, and the ticks that say which components print.

import { isAboutList } from "./word-list.js";

const AFTER_SHEETS = 500;
let redrawing = null;

export const isAboutGame = (name) => /^(players$|param\.|count\.)/.test(name);

export function watchTicks(settings, isForClass) {
  settings.form.addEventListener("input", ({ target }) => {
    const id = target.dataset.component;
    if (!id) return;
    for (const name of ["skip", "with", "only"]) settings.values.delete(name, id);
    if (target.checked !== printsAnyway(target, settings, isForClass())) {
      settings.values.append(target.checked ? "with" : "skip", id);
    }
    settings.changed("skip");
  });
}

export function showPieces({ form, values }, isForClass) {
  for (const tick of form.querySelectorAll("[data-component]")) {
    const id = tick.dataset.component;
    const isNamed = [...values.getAll("with"), ...values.getAll("only")].some((name) => name.split(".")[0] === id);
    tick.checked = !values.has("skip", id) && (isNamed || printsAnyway(tick, { values }, isForClass));
  }
  // A change of players or rules redraws the pictures, but the sheets go first.
  clearTimeout(redrawing);
  redrawing = setTimeout(drawPictures, form.querySelector("[data-piece][src]") ? AFTER_SHEETS : 0, form, values);
}

function drawPictures(form, values) {
  // Counts are left out, so that a click on one does not draw every picture again.
  const params = [...values].filter(([name]) => (isAboutGame(name) && !name.startsWith("count.")) || isAboutList(name) || name === "lang");
  const query = new URLSearchParams([...params, ["size", 112], ["version", form.dataset.version]]);
  for (const picture of form.querySelectorAll("[data-piece]")) {
    const address = `${picture.dataset.piece}?${query}`;
    picture.onload = picture.onerror = ({ type }) => (picture.style.visibility = type === "load" ? "" : "hidden");
    if (picture.getAttribute("src") !== address) picture.src = address;
  }
}

function printsAnyway({ dataset }, { values }, isForClass) {
  return !(values.has("only") || "extra" in dataset || ("optional" in dataset && isForClass));
}
