// The site's first page. It shows the gallery at once, starts Python, and then shows the other pages in a
// frame, so that Python lives on from page to page. The frame's address stands after the #.

import { Python } from "./python.js";
import { svgToPng } from "./svg.js";

const HERE = new URL("./", import.meta.url);
const BASE = new URL("../", HERE).href;
const ROOT = `${BASE}app`;
const IDLE = 4000;
const byId = (id) => document.getElementById(id);
const workers = navigator.serviceWorker;
const frame = Object.assign(document.createElement("iframe"), { id: "site-frame", title: "printkit", allow: "clipboard-write; screen-wake-lock" });
let python, keeping, lasting;

/** Shows one of the page's notices, and gives its text. */
function tell(id) {
  byId(`site-${id}`).hidden = false;
  return byId(`site-${id}`).textContent;
}

function onStored() {
  byId("site-full").hidden = true;
  // Otherwise the browser may drop what is stored when the device runs short of space.
  lasting ??= navigator.storage?.persist?.();
}

function wanted() {
  const url = new URL(ROOT + (location.hash.startsWith("#/") ? location.hash.slice(1) : "/"));
  return url.href.startsWith(`${ROOT}/`) ? url.href : `${ROOT}/`;
}

window.printkit = {
  drop: (isUnwanted) => python.drop(isUnwanted),

  async onMessage({ data, ports: [port] }, asker) {
    if (data.svg) return port.postMessage(await svgToPng(data.svg, data.size).then((png) => ({ png }), (error) => ({ error: String(error) })));
    clearTimeout(keeping);
    // Firefox ends a service worker that has heard nothing for a minute, even in the middle of a long build.
    const calling = setInterval(() => workers.controller.postMessage("still here"), 10_000);
    if (data.request.isPage) document.body.classList.add("turning");
    port.postMessage(await python.ask(data.request, asker));
    if (data.request.isPage) document.body.classList.remove("turning");
    clearInterval(calling);
    keepSoon();
  },

  onPage({ location: shown, document: page }) {
    const address = shown.href.slice(ROOT.length);
    history.replaceState(null, "", address === "/" ? BASE : `${BASE}#${address}`);
    frame.title = document.title = page.title;
    if (page.documentElement.lang !== document.documentElement.lang) translateNotices(page.documentElement.lang);
    if (document.body.classList.contains("framed")) return;
    const { scrollY } = window;
    byId("site-loading").hidden = true;
    // The frame stays where it is, since it would load again if it moved.
    for (const each of [...document.body.children]) if (each !== frame && each.id !== "site-notices") each.remove();
    document.body.classList.add("framed");
    if (address === "/") frame.contentWindow.scrollTo(0, scrollY);
    (page.querySelector("[autofocus]") ?? frame.contentWindow).focus();
  },

  /** Browsers fetch a link's download past the service worker. */
  async onClick(event) {
    const link = event.target.closest?.("a[download]");
    if (event.defaultPrevented || !link?.href.startsWith(BASE)) return;
    event.preventDefault();
    const response = await link.ownerDocument.defaultView.fetch(link.href);
    if (!response.ok) return link.ownerDocument.location.assign(link.href);
    const [, encoded, plain] = /filename\*=UTF-8''([^;]+)|filename="?([^";]+)"?$/.exec(response.headers.get("Content-Disposition")) ?? [];
    const download = link.download || plain || decodeURIComponent(encoded ?? link.pathname.split("/").pop());
    const href = URL.createObjectURL(await response.blob());
    Object.assign(document.createElement("a"), { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },
};

/** When nothing else goes on, the files that were not needed yet are kept for use offline. */
function keepSoon() {
  if (document.body.dataset.offline) return;
  clearTimeout(keeping);
  keeping = setTimeout(async () => {
    const response = await fetch(`${ROOT}/-/keep`);
    if (response.ok) document.body.dataset.offline = "ready";
    // A TypeError is a lost connection, and the next request tries again.
    else if ((await response.text()) !== "TypeError") tell("online");
  }, IDLE);
}

async function pageIn(language) {
  const response = await fetch(`${BASE}index${language === "en" ? "" : `.${language}`}.html`);
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

async function translateNotices(language) {
  document.documentElement.lang = language;
  const page = await pageIn(language).catch(() => null);
  for (const notice of page?.querySelectorAll("#site-notices .warning") ?? []) byId(notice.id).textContent = notice.textContent;
}

/** As web/language.py chooses. A page that was asked for by its name is a choice too. */
async function speakTheUsersLanguage() {
  const known = [...document.querySelectorAll(".site-languages a")].map((link) => link.lang);
  if (location.search === "?chosen") {
    document.cookie = `printkit-language=${document.documentElement.lang}; path=/; max-age=31536000; samesite=lax`;
  }
  const asked = [/printkit-language=([\w-]+)/.exec(document.cookie)?.[1] ?? "", ...navigator.languages];
  const language = asked.flatMap((code) => [code, code.split("-")[0]]).find((code) => known.includes(code)) ?? "en";
  if (language === document.documentElement.lang || location.search === "?chosen") return;
  const page = await pageIn(language);
  document.body.replaceChildren(...page.body.children);
  for (const each of document.querySelectorAll("noscript")) each.remove();
  document.title = page.title;
  document.documentElement.lang = language;
}

const nextController = () => new Promise((resolve) => workers.addEventListener("controllerchange", resolve, { once: true }));
const reload = () => new Promise(() => location.reload());

/** Returns once a service worker of this page's own version answers. */
async function meetServiceWorker() {
  const known = await workers.getRegistration(BASE);
  const registration = known?.scope === BASE ? known : await workers.register(`${BASE}sw.js`);
  // A forced reload goes past the service worker.
  if (!workers.controller && registration.active?.state === "activated") await reload();
  if (!workers.controller) await nextController();
  // Another tab's Python must not meet newer files, and so the service worker decides.
  workers.addEventListener("controllerchange", reload);
  if (registration.waiting) {
    registration.waiting.postMessage("take over");
    await new Promise((resolve) => setTimeout(resolve, 1500));
  }
  const takeUpdate = async () => {
    await registration.update().catch(() => {});
    registration.waiting?.postMessage("take over");
    registration.installing?.addEventListener("statechange", () => registration.waiting?.postMessage("take over"));
  };
  if (HERE.href === `${BASE}${await (await fetch(`${ROOT}/-/version`)).text()}/`) return takeUpdate;
  await takeUpdate();
  throw new Error("The page and its service worker are of different versions.");
}

async function start() {
  await speakTheUsersLanguage().catch(() => {});
  document.body.prepend(byId("site-notices"));
  if (!(workers && window.WebAssembly && window.DecompressionStream && window.OffscreenCanvas)) return tell("unable");
  tell("loading");
  python = new Python(HERE, new URL(ROOT).pathname, tell, onStored);
  workers.onmessage = (event) => window.printkit.onMessage(event, window);
  let takeUpdate;
  try {
    takeUpdate = await meetServiceWorker();
    await python.start((share) => (byId("site-progress").value = share));
  } catch (error) {
    console.error(error);
    byId("site-loading").hidden = true;
    // The host may have dropped this version before all of it was kept.
    takeUpdate?.();
    python.stop();
    return tell(["SecurityError", "NotSupportedError"].includes(error.name) ? "unable" : "failed");
  }
  frame.src = wanted();
  document.body.append(frame);
  addEventListener("hashchange", () => {
    if (frame.contentWindow.location.href !== wanted()) frame.contentWindow.location.replace(wanted());
  });
}

start();
