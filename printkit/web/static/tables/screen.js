// Puts the parts that a game has drawn on the page.

import { byId, element, fill } from "../dom.js";
import { button, group } from "./parts.js";
import { die, recyclePictures } from "./pictures.js";

/**
 * `parts` has the `board` and the `controls`, and may have: a `prompt` and `hints` in place of the engine's;
 * `score(player)`, what to show by a name; `chosen` and `choose(name)`, which make the names into buttons.
 */
export function show(table, parts) {
  const { state } = table;
  const focused = byId("table").contains(document.activeElement) && document.activeElement;
  byId("table").dataset.phase = state.phase;
  byId("table").classList.toggle("won", state.winners.length > 0);
  byId("undo").ariaDisabled = !state.events.length;
  fill(byId("players"), state.players.map((player) => seat(state, player, parts)));
  fill(byId("board"), parts.board);
  say("news", state.effects.join(" "), (text) => [lastRoll(state), element("p", {}, text)]);
  say("prompt", state.over ? state.due : (parts.prompt ?? state.due));
  say("hints", (parts.hints ?? state.hints).filter(Boolean).join(" "));
  fill(byId("controls"), state.over ? ending(table) : parts.controls);
  recyclePictures();
  bringIntoView();
  if (focused && !focused.isConnected) refocus(focused.dataset.key);
}

export function bringIntoView() {
  for (const part of document.querySelectorAll(".in-view")) part.scrollIntoView({ block: "nearest" });
}

export function tell(problem) {
  say("problem", problem);
}

/** A screen reader reads out whatever is replaced, so words that stay the same are left alone. */
function say(id, text, dress = (plain) => plain) {
  if (byId(id).textContent !== text) fill(byId(id), text && dress(text));
  byId(id).hidden = !text;
}

function seat(state, player, { score = (each) => each.score, chosen = state.next, choose }) {
  const { name } = player;
  const [isNext, isWinner] = [name === state.next, state.winners.includes(name)];
  const content = [
    element("bdi", { class: "name" }, name),
    element("span", { class: "score" }, score(player)),
    (isNext || isWinner) && element("span", { class: "unseen" }, isNext ? "to play" : "wins"),
  ];
  const look = { next: isNext, winner: isWinner, "in-view": name === chosen };
  const marks = Object.keys(look).filter((mark) => look[mark]);
  return element(
    "li",
    { class: marks.join(" ") },
    choose
      ? button({ key: `seat ${name}`, class: "seat", pressed: name === chosen, tap: () => choose(name) }, content)
      : element("div", { class: "seat" }, content),
  );
}

/** The dice that the last event threw, for a table that lets the screen roll. */
function lastRoll(state) {
  const faces = state.events.at(-1)?.match(/(?:^|; )roll ([^;]+)$/)?.[1].split(" ") ?? [];
  const isShown = faces.length && ["blaze", "noses"].includes(state.game);
  return isShown ? element("span", { class: "thrown", "aria-hidden": "true" }, faces.map((face) => die(face))) : null;
}

function ending(table) {
  return group(
    "actions",
    button({ class: "button primary", tap: table.again }, "Play again"),
    element("a", { class: "button", href: "/tables/" }, "All tables"),
  );
}

/** The keyboard stays on the same control if it is still there, or goes to the next thing to do. */
function refocus(key) {
  const usable = [...byId("table").querySelectorAll("[data-key]:enabled")];
  const next = byId("controls").querySelector(":is(button, input):enabled");
  const same = usable.find((control) => control.dataset.key === key);
  (same ?? (byId("table").dataset.phase === "over" ? null : next) ?? byId("prompt")).focus({ preventScroll: true });
}
