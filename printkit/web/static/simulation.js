// What bots make of the changed game, beside the unchanged one.

import { ask, Refusal } from "./api.js";
import { byId, element, fill } from "./dom.js";
import { notice } from "./problems.js";
import { counted, say } from "./words.js";

const MOST_BARS = 40;

const unbroken = (cell) => cell.replace(/\(.*\)/, (interval) => interval.replaceAll(" ", "\u00a0"));

export async function simulate(address) {
  const dialog = byId("simulation");
  const request = new AbortController();
  dialog.addEventListener("close", () => request.abort(), { once: true });
  const [bar, count] = [element("progress", { "aria-label": say("Games played") }), element("p", { class: "hint", "aria-hidden": "true" })];
  const stop = element("button", { type: "button", class: "button", onclick: () => dialog.close() }, say("Stop"));
  fill(byId("figures"), element("p", {}, say("The bots are playing…")), bar, count, element("p", {}, stop));
  dialog.showModal();
  try {
    const body = new URLSearchParams({ run: Math.random() });
    for (;;) {
      const answer = await ask(address, { body, signal: request.signal });
      if (request.signal.aborted) return;
      if (!answer.total) return fill(byId("figures"), figures(answer));
      Object.assign(bar, { max: answer.total, value: answer.done });
      count.textContent = say("{done:,} of {total:,} games", answer);
    }
  } catch (error) {
    if (request.signal.aborted) return;
    if (!(error instanceof Refusal)) throw error;
    fill(byId("figures"), error.problems.map((problem) => notice(problem)));
  }
}

function figures({ heading, verdict, changes, rows: [titles, ...rows], note, unit, lengths, warnings }) {
  const unchanged = say("This is the game as it comes. Change a count or a rule to compare.");
  const head = titles.map((title) => element(title ? "th" : "td", { scope: title ? "col" : null }, title));
  const line = ([label, ...cells]) =>
    element("tr", {}, element("th", { scope: "row" }, label), cells.map((cell) => element("td", {}, unbroken(cell))));
  return [
    Boolean(verdict || !changes.length) && element("p", { class: "notice warning verdict" }, verdict || unchanged),
    warnings.map((warning) => notice(warning, "warning")),
    changes.length > 0 && element("ul", {}, changes.map((change) => element("li", {}, change))),
    charts(lengths, unit),
    element("table", {}, element("thead", {}, element("tr", {}, head)), element("tbody", {}, rows.map(line))),
    element("p", { class: "hint" }, `${heading} ${note}`),
  ];
}

/** How many games took how long, on one scale. The table says the same to a screen reader. */
function charts(sides, unit) {
  const longest = Math.max(...sides.flatMap(([, lengths]) => Object.keys(lengths)), 0);
  if (!longest) return null;
  const width = Math.ceil(longest / MOST_BARS);
  const bins = sides.map(([, lengths]) => {
    const games = Array(Math.ceil(longest / width)).fill(0);
    for (const [length, count] of Object.entries(lengths)) games[Math.max(Math.ceil(length / width) - 1, 0)] += count;
    return games;
  });
  const tallest = Math.max(...bins.flat());
  const bar = (games) => {
    const made = element("span");
    made.style.setProperty("--height", `${(100 * games) / tallest}%`);
    return made;
  };
  const last = bins[0].length * width;
  const scale = [1, Math.round(last / 2), unit === "round" ? counted(last, "round") : counted(last, "turn")];
  return sides.map(([title], index) =>
    element(
      "div",
      { class: "lengths", "aria-hidden": "true" },
      element("strong", {}, say("{title}: how long a game lasts", { title })),
      element("div", { class: "bars" }, bins[index].map(bar)),
      element("div", { class: "scale hint" }, scale.map((mark) => element("span", {}, mark))),
    ),
  );
}
