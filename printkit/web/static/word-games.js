// Each game as a picture of the teacher's own words, or with the reason why they cannot make it.

import { ask, Refusal, rooted } from "./api.js";
import { byId, element, fill } from "./dom.js";
import { notice } from "./problems.js";
import { isAboutList, only } from "./word-list.js";
import { counted, plural, say } from "./words.js";

const cards = [...document.querySelectorAll("[data-kit]")];

export function linkGames(values) {
  for (const card of cards) card.querySelector("a").href = rooted(`/kits/${encodeURIComponent(card.dataset.kit)}?${values}`);
}

/** `known` are the list's own warnings, which stand beside it. With `isUsable` false, no game is tried. */
export async function showGames(values, signal, known = [], isUsable = true) {
  const isOwn = values.has("list");
  byId("games-title").textContent = isOwn ? say("The games, with your words") : say("The games, with sample words");
  for (const card of cards) card.classList.add("busy");
  byId("games").ariaBusy = "true";
  // One at a time, so that the first is there at once and a newer list need not wait.
  for (const card of isUsable ? cards : []) {
    if (!signal.aborted) await tryGame(card, values, signal, known);
  }
  if (signal.aborted) return;
  for (const card of isUsable ? [] : cards) refuse(card, []);
  byId("games").ariaBusy = "false";
}

async function tryGame(card, values, signal, known) {
  const name = encodeURIComponent(card.dataset.kit);
  const query = only(values, (each) => isAboutList(each) || ["paper", "lang"].includes(each));
  if (card.dataset.lang && !query.has("lang")) query.set("lang", card.dataset.lang);
  try {
    const { sheets, paper, warnings } = await ask(`/api/kits/${name}/preview?${query}`, { method: "POST", signal });
    const picture = card.querySelector("img");
    picture.src = rooted(`/kits/${name}/sample.png?${query}`);
    await picture.decode().catch(() => {});
    if (signal.aborted) return;
    const size = say("{sheets} of {paper}", { sheets: counted(sheets, "sheet"), paper });
    const news = warnings.filter(({ setting, cause }) => setting === "list" && !known.some((each) => each.cause === cause));
    card.classList.remove("busy", "refused");
    fill(card.querySelector("[data-outcome]"), briefly(news), element("p", { class: "facts" }, element("span", {}, size)));
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof Refusal)) throw error;
    refuse(card, error.problems);
  }
}

/** Its link stays, since another of the game's options may suit the list. */
function refuse(card, problems) {
  card.classList.remove("busy");
  card.classList.add("refused");
  card.querySelector("img").src = rooted(`/kits/${encodeURIComponent(card.dataset.kit)}/cover.png`);
  fill(card.querySelector("[data-outcome]"), briefly(problems));
}

function briefly([first, ...others]) {
  const more = plural(others.length, "Open the game to see one more.", "Open the game to see {number} more.");
  return [first && notice(first, "warning"), others.length > 0 && element("p", { class: "hint" }, more)];
}
