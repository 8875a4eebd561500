import { Columns } from "./columns.js";
import { byId } from "./dom.js";
import { PdfCards } from "./pdf-cards.js";
import { Workbench } from "./workbench.js";

const form = byId("settings");
const bench = new Workbench(`/api/decks/${form.dataset.upload}`, changed);
const { settings } = bench;
const columns = byId("columns") && new Columns(bench);
const pdf = byId("pdf") && new PdfCards(bench);

function changed(name) {
  columns?.changed(name);
  pdf?.changed(name);
  // The table has made a spreadsheet of the typed words.
  if (name === "list") byId("change-words")?.remove();
  if (name === "flashcards" && isFlash()) settings.set("back-image", "");
  if (name === "flashcards") settings.record();
  show();
}

function isFlash() {
  return Boolean(columns) && !["0", null].includes(settings.values.get("flashcards"));
}

function show() {
  // It would cover the answers.
  if (byId("back-picture")) byId("back-picture").hidden = isFlash() && !settings.values.has("back-image");
}

byId("change-words")?.addEventListener("click", async (event) => {
  event.preventDefault();
  await bench.ready();
  location.assign(`${location.pathname}/words${location.search}`);
});
show();
