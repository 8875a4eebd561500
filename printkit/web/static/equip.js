// What the page of every kit and deck has beside its form: the table of cards, reprints and My decks.

import { CardTable } from "./card-table.js";
import { byId, element } from "./dom.js";
import { Keeping } from "./keeping.js";
import { offerReprint } from "./reprint.js";
import { takeFiles, tellOfAdded } from "./upload.js";
import { say } from "./words.js";

export function equip(bench) {
  const table = new CardTable(bench);
  const keeping = new Keeping(bench);
  bench.ready = async () => {
    await table.sender.flush();
    await keeping.save();
  };
  offerReprint(bench);
  if (byId("drop")) takeFiles(bench);
  tellOfAdded(bench);
  bench.form.addEventListener("previewed", ({ detail }) => offerToForget(bench.settings, detail.errors));
  // After a restart the server has forgotten the preview that the pictures belong to.
  byId("pages").addEventListener("outdated", () => bench.refresh());
  addEventListener("beforeunload", (event) => (table.sender.isWaiting || keeping.isWaiting) && event.preventDefault());
}

/** The count of a card that has left the list has no field to mend it in. */
function offerToForget(settings, errors) {
  errors.forEach(({ code, setting }, index) => {
    if (code !== "unknown-name" || !setting.startsWith("count.") || !settings.values.has(setting)) return;
    const onclick = () => {
      settings.set(setting, "");
      settings.changed(setting);
    };
    byId("problems").children[index].append(element("button", { type: "button", class: "button quiet", onclick }, say("Forget this count")));
  });
}
