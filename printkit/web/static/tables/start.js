// The list of saved games.

import { ask, rooted } from "../api.js";
import { byId, fill } from "../dom.js";

function fail(error) {
  fill(byId("problem"), error.message).hidden = false;
  byId("problem").scrollIntoView();
}

for (const button of document.querySelectorAll("[data-delete]")) {
  button.addEventListener("click", () => {
    if (confirm(button.dataset.question)) ask(button.dataset.delete, { method: "DELETE" }).then(() => location.reload(), fail);
  });
}

byId("open").addEventListener("click", () => byId("record").click());
byId("record").addEventListener("change", async ({ target }) => {
  const body = await target.files[0]?.arrayBuffer();
  target.value = "";
  if (body) ask("/tables/records/", { body }).then(({ address }) => location.assign(rooted(address)), fail);
});