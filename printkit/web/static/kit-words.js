// On a game's page: which words it has, and the way to other words and other games.

import { Refusal, rooted } from "./api.js";
import { byId } from "./dom.js";
import { download } from "./download.js";
import { carryNames, describe, forAnyGame, isAboutList, offerLink, only, sizeOf } from "./word-list.js";
import { say } from "./words.js";

let described = null;

export function watchWords(settings) {
  offerLink(settings);
  carryNames();
  settings.form.addEventListener("click", ({ target }) => {
    if (target.id !== "list-file") return;
    download(target, `/api/words/file?${only(settings.values, isAboutList)}`).catch(tell);
  });
}

export function showWords({ values }) {
  for (const link of document.querySelectorAll("[data-keeps-list]")) link.href = `${rooted(link.dataset.keepsList)}?${forAnyGame(values)}`;
  byId("own-words").hidden = !values.has("list");
  byId("change-words").textContent = values.has("list") ? say("Change the words") : say("Use your own words");
  const list = String(only(values, isAboutList));
  if (list === described && byId("which-words").textContent) return;
  described = list;
  byId("which-words").textContent = values.has("list") ? "" : say("These are sample words.");
  if (!values.has("list")) return;
  // The preview tells what is wrong with the list.
  describe(values).then(
    (read) => {
      const { size, first } = read;
      const start = first.map(([question]) => question).join(", ");
      if (list === described) byId("which-words").textContent = `${sizeOf(read)}: ${start}${size > first.length ? "…" : ""}`;
    },
    () => {},
  );
}

function tell(error) {
  if (!(error instanceof Refusal)) throw error;
  byId("which-words").textContent = error.message;
}
