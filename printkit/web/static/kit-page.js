import { byId } from "./dom.js";
import { isAboutGame, showPieces, watchTicks } from "./pieces.js";
import { simulate } from "./simulation.js";
import { watch } from "./watch.js";
import { Workbench } from "./workbench.js";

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
  if (byId("play")) byId("play").search = new URLSearchParams([["kit", form.dataset.kit], ...gameSettings()]);
}

show();
watchTicks(settings, isForClass);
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
