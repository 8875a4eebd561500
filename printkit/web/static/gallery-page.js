import { ask } from "./api.js";
import { counted, say } from "./words.js";

for (const picture of document.querySelectorAll(".kit img")) {
  picture.decode().catch(() => (picture.style.visibility = "hidden"));
}

// One at a time, so that the pictures and the next click are not kept waiting.
for (const kit of document.querySelectorAll("[data-kit]:has([data-sheets])")) {
  const address = `/api/kits/${encodeURIComponent(kit.dataset.kit)}/preview`;
  kit.querySelector("[data-sheets]").textContent = await ask(address, { method: "POST" }).then(
    ({ sheets, paper }) => say("{sheets} of {paper}", { sheets: counted(sheets, "sheet"), paper }),
    () => say("Open it to see what is wrong"),
  );
}
