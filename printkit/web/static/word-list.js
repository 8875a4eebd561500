// The list of words in the address: sending it, bringing it back after a restart, and passing it on as a link.

import { ask, Refusal } from "./api.js";
import { byId } from "./dom.js";
import { counted, say } from "./words.js";

// They belong to one printer, or to one computer.
const NOT_PASSED_ON = ["list", "kept", "printer", "back-offset", "margin", "flip", "back-order"];
const ABOUT_ONE_GAME = /^(players$|group-size$|param\.|count\.|skip$|with$|only$|reprint$|kept$)/;

export const isAboutReading = (name) => /^(use\.|(sheet|header-row|count-column|encoding|separator|html)$)/.test(name);
export const isAboutList = (name) => isAboutReading(name) || /^(list$|picture\.|suggest-pictures$)/.test(name);

export const only = (values, isWanted) => new URLSearchParams([...values].filter(([name]) => isWanted(name)));
export const forAnyGame = (values) => only(values, (name) => !ABOUT_ONE_GAME.test(name));

/** What was typed for that list in this tab, if it was typed. */
export const typedText = (list) => sessionStorage.getItem(`list ${list}`);

/** The id of the upload. `files` are pairs of a name and a Blob. */
export async function sendFiles(files, onto) {
  const body = new FormData();
  for (const [name, file] of files) body.append("files", file, name);
  const { page } = await ask(`/api/uploads${onto ? `?onto=${onto}` : ""}`, { body });
  return page.split("/").pop();
}

export async function sendText(text) {
  const list = await sendFiles([["words.txt", new Blob([text])]]);
  sessionStorage.setItem(`list ${list}`, text);
  return list;
}

/** Sends a typed list again if the server has forgotten it. The result says whether it did. */
export async function restore(settings, { problems = [] }) {
  const gone = settings.values.get("list");
  if (typedText(gone) === null || !problems.some(({ code }) => code === "list-gone")) return false;
  const list = await sendText(typedText(gone)).catch(() => null);
  if (!list || gone !== settings.values.get("list")) return false;
  settings.set("list", list);
  settings.changed("list");
  return true;
}

/** The pupils' names go along to another game, within the tab. */
export function carryNames() {
  document.addEventListener("click", ({ target }) => {
    const [link, names] = [target.closest("[data-keeps-list], #games a"), sessionStorage.getItem(`names ${location.pathname}`)];
    if (link && names) sessionStorage.setItem(`names ${link.pathname}`, names);
  });
}

/** Turns what a link carries after its # into a list and an address. A failure leaves the link as it is. */
export async function openLink() {
  addEventListener("hashchange", () => carried() && location.reload());
  const values = carried();
  if (!values) return;
  if (values.has("words")) values.set("list", await sendText(values.get("words")));
  values.delete("words");
  history.replaceState(null, "", `${location.pathname}?${values}`);
}

function carried() {
  const values = new URLSearchParams(location.hash.slice(1));
  return values.has("words") || values.has("list") ? values : null;
}

export function offerLink(settings) {
  settings.form.addEventListener("input", () => (byId("share").querySelector("input").hidden = true));
  settings.form.addEventListener("click", async ({ target }) => {
    if (!target.matches("#share button")) return;
    const [field, status] = ["input", "[role=status]"].map((part) => byId("share").querySelector(part));
    try {
      const { link, hasFiles } = await linkTo(settings.values);
      Object.assign(field, { hidden: false, value: link }).select();
      const isCopied = await navigator.clipboard?.writeText(link).then(() => true, () => false);
      status.textContent = [
        isCopied ? say("The link is copied.") : say("Copy this link."),
        hasFiles && say("It cannot carry the files of your pictures, so send those with the list."),
        /^(localhost|127\.|\[::1\])/.test(location.hostname) && say("It opens wherever printkit runs at this same address."),
      ].filter(Boolean).join(" ");
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      status.textContent = error.message;
    }
  });
}

async function linkTo(values) {
  const [list, ofList] = [values.get("list"), only(values, isAboutList)];
  const { is_ready: isReady, picture_files: hasFiles } = await ask(`/api/words?${ofList}`);
  let passed = only(values, (name) => !NOT_PASSED_ON.includes(name));
  if (isReady) passed.set("list", list);
  else if (typedText(list) !== null) passed.set("words", typedText(list));
  else {
    passed = only(passed, (name) => !isAboutList(name));
    for (const [name, value] of Object.entries(await ask(`/api/words/text?${ofList}`))) passed.set(name, value);
  }
  return { link: `${location.origin}${location.pathname}#${passed}`, hasFiles };
}

export const sizeOf = ({ size, are_sums: areSums }) => (areSums ? counted(size, "sum") : counted(size, "word"));

/** How the list was read: its size, its first rows and its columns. */
export const describe = (address) => ask(`/api/words?${only(address, isAboutList)}`);
