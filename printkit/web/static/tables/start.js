// The list of saved games.

import { ask } from "../api.js";
import { byId, fill } from "../dom.js";

for (const button of document.querySelectorAll("[data-delete]")) {
  button.addEventListener("click", async () => {
    if (!confirm(`${button.getAttribute("aria-label").trim()}? This cannot be undone.`)) return;
    try {
      await ask(button.dataset.delete, { method: "DELETE" });
      location.reload();
    } catch (error) {
      fill(byId("problem"), error.message).hidden = false;
      byId("problem").scrollIntoView();
    }
  });
}
