// What bots make of the changed game, beside the unchanged one.

import { ask } from "./api.js";
import { byId, element, fill } from "./dom.js";
import { notice } from "./problems.js";

const MOST_BARS = 40;

const unbroken = (cell) => cell.replace(/\(.*\)/, (interval) => interval.replaceAll(" ", "\u00a0"));

export async function simulate(address) {
  const dialog = byId("simulation");
  const request = new AbortController();
  dialog.addEventListener("close", () => request.abort(), { once: true });
  fill(byId("figures"), element("p", {}, "The bots are playing…"));
  dialog.showModal();
  try {
    fill(byId("figures"), figures(await ask(address, { method: "POST", signal: request.signal })));
  } catch (error) {
    if (!request.signal.aborted) fill(byId("figures"), error.problems.map((problem) => notice(problem)));
  }
}

function figures({ heading, verdict, changes, rows: [titles, ...rows], note, unit, lengths, warnings }) {
  const unchanged = "This is the game as it comes. Change a count or a rule to compare.";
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
  const scale = [1, Math.round((bins[0].length * width) / 2), `${bins[0].length * width} ${unit}s`];
  return sides.map(([title], index) =>
    element(
      "div",
      { class: "lengths", "aria-hidden": "true" },
      element("strong", {}, `${title}: how long a game lasts`),
      element("div", { class: "bars" }, bins[index].map(bar)),
      element("div", { class: "scale hint" }, scale.map((mark) => element("span", {}, mark))),
    ),
  );
}
