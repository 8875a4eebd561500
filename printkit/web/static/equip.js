// What the page of every kit and deck has beside its form: the table of cards, reprints and My decks.

import { CardTable } from "./card-table.js";
import { byId } from "./dom.js";
import { Keeping } from "./keeping.js";
import { offerReprint } from "./reprint.js";
import { takeFiles, tellOfAdded } from "./upload.js";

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
  // After a restart the server has forgotten the preview that the pictures belong to.
  byId("pages").addEventListener("outdated", () => bench.refresh());
  addEventListener("beforeunload", (event) => (table.sender.isWaiting || keeping.isWaiting) && event.preventDefault());
}
