import { send } from "./api.js";
import { element } from "./dom.js";
import { say } from "./words.js";

/** Saves the answer as a file. Unlike a plain link, it throws a Refusal when there is none. */
export async function download(button, address, options) {
  if (button.ariaDisabled === "true") return;
  const label = button.textContent;
  Object.assign(button, { ariaDisabled: "true", textContent: say("Making it…") });
  try {
    const response = await send(address, options);
    const href = URL.createObjectURL(await response.blob());
    element("a", { href, download: fileName(response.headers.get("Content-Disposition")) }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  } finally {
    Object.assign(button, { ariaDisabled: null, textContent: label });
  }
}

function fileName(disposition) {
  const encoded = /filename\*=UTF-8''([^;]+)/.exec(disposition);
  return encoded ? decodeURIComponent(encoded[1]) : /filename="?([^";]+)/.exec(disposition)[1];
}
