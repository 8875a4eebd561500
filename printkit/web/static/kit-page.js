import { byId, fill } from "./dom.js";
import { showWords, watchWords } from "./kit-words.js";
import { isAboutGame, showPieces, watchTicks } from "./pieces.js";
import { notice } from "./problems.js";
import { simulate } from "./simulation.js";
import { watch } from "./watch.js";
import { openLink } from "./word-list.js";
import { Workbench } from "./workbench.js";

await openLink().catch((error) => {
  // The sample's sheets must not pass for those of the link.
  fill(byId("problems"), error.problems.map((problem) => notice(problem)));
  return new Promise(() => {});
});

const form = byId("settings");
const base = `/api/kits/${encodeURIComponent(form.dataset.kit)}`;
const bench = new Workbench(base, show);
const { settings, copies } = bench;

function isForClass() {
  return Boolean(copies.names.trim()) || settings.values.has("students") || settings.values.has("sets");
}

function gameSettings() {
  return new URLSearchParams([...settings.values].filter(([name]) => isAboutGame(name)));
}

function show() {
  showPieces(settings, isForClass());
  if (byId("which-words")) showWords(settings);
  if (byId("play")) byId("play").search = new URLSearchParams([["kit", form.dataset.kit], ...gameSettings()]);
}

show();
watchTicks(settings, isForClass);
if (byId("which-words")) watchWords(settings);
// A class by name has its size only now.
form.addEventListener("previewed", () => byId("which-words") && showWords(settings));
form.addEventListener("click", ({ target }) => {
  if ("simulate" in target.dataset) simulate(`${base}/simulation?${gameSettings()}`);
});
if ("watched" in form.dataset) {
  watch(form, base, () => {
    settings.show(null);
    copies.show();
    show();
    bench.refresh();
  });
}
