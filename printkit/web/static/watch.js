// Follows a designer's files: when one is saved, the form is made anew from the spec.

import { ask, Refusal, send } from "./api.js";
import { byId } from "./dom.js";

const EVERY = 300;

export async function watch(form, base, onChange) {
  let isLost = false;
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, EVERY));
    try {
      const { version } = await ask(`${base}/version`);
      if (!isLost && String(version) === form.dataset.version) continue;
      await renew(form);
      isLost = false;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // The preview says once that the server is gone, and comes back with it.
      if (isLost) continue;
      isLost = true;
    }
    onChange();
  }
}

async function renew(form) {
  const html = await (await send(`/kits/${encodeURIComponent(form.dataset.kit)}`)).text();
  const fresh = new DOMParser().parseFromString(html, "text/html");
  const [focused, opened] = [document.activeElement.id, [...form.querySelectorAll("details")].map((each) => each.open)];
  document.title = fresh.title;
  for (const id of ["heading", form.id]) byId(id).replaceChildren(...fresh.getElementById(id).childNodes);
  form.dataset.version = fresh.getElementById(form.id).dataset.version;
  form.querySelectorAll("details").forEach((each, index) => (each.open = opened[index]));
  if (focused) byId(focused)?.focus({ preventScroll: true });
}
