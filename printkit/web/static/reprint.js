// Chooses pieces by their pictures, to print only those again.

import { ask, Refusal, rooted } from "./api.js";
import { byId, element, fill } from "./dom.js";
import { notice } from "./problems.js";
import { plural, say } from "./words.js";

const AT_A_TIME = 60;

export function offerReprint(bench) {
  const { settings } = bench;
  // How many of each ticked piece, by its id.
  let chosen = new Map();
  let found = { pieces: [] };
  let [shown, isOnlyChanged] = [AT_A_TIME, false];

  async function open() {
    chosen = new Map(settings.values.getAll("reprint").map((entry) => /^(.*?)(?:=(\d+))?$/s.exec(entry).slice(1)));
    [found, shown, isOnlyChanged, byId("reprint-find").value] = [{ pieces: [] }, AT_A_TIME, false, ""];
    show();
    fill(byId("reprint-told"), say("Loading…"));
    byId("reprint").showModal();
    try {
      await bench.ready();
      found = await ask(`${bench.base}/pieces?${settings.values}`, { json: { names: bench.copies.names } });
      chosen = new Map(found.pieces.filter(({ id }) => chosen.has(id)).map(({ id }) => [id, chosen.get(id) ?? 1]));
      fill(byId("reprint-told"), hint());
      show();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fill(byId("reprint-told"), error.problems.map((problem) => notice(problem)));
    }
  }

  const changed = () => found.pieces.filter(({ missing }) => missing);

  function hint() {
    const number = changed().length;
    const sets = found.sets > 1 ? ` ${say("Each is printed for all {sets} sets.", { sets: found.sets })}` : "";
    if (found.pieces[0]?.missing === null) return say("Tick what to print again. Nothing was downloaded yet.") + sets;
    if (!number) return say("Tick what to print again. Nothing has changed since the last download.") + sets;
    return plural(number, "{number:,} piece has changed since the last download.", "{number:,} pieces have changed since the last download.") + sets;
  }

  function tile(piece) {
    const { id, name, sides, missing } = piece;
    const address = (side) => rooted(`${found.pictures}/${found.pieces.indexOf(piece)}/${side}.jpg`);
    const pictures = [0, 1].slice(0, sides).map((side) => element("img", { src: address(side), alt: "", loading: "lazy" }));
    const tick = element("input", { type: "checkbox", checked: chosen.has(id), "aria-label": name });
    const copies = element("input", { inputmode: "numeric", value: chosen.get(id) ?? 1, "aria-label": say("Copies of {name}", { name }) });
    const oninput = ({ target }) => {
      if (target === copies) tick.checked = copies.value.trim() !== "0";
      if (tick.checked) chosen.set(id, copies.value.trim() || 1);
      else chosen.delete(id);
      copies.ariaInvalid = String(!/^\d*$/.test(copies.value.trim()));
      count();
    };
    const label = element("label", {}, element("span", { class: "sides" }, pictures), tick, element("span", { dir: "auto" }, name));
    const mark = missing > 0 && element("span", { class: "mark" }, say("Changed"));
    return element("div", { class: "tile", oninput }, label, mark, element("span", { class: "copies" }, "×", copies));
  }

  function show() {
    const wanted = byId("reprint-find").value.trim().toLowerCase();
    const pieces = (isOnlyChanged ? changed() : found.pieces).filter(({ name }) => name.toLowerCase().includes(wanted));
    fill(byId("reprint-pieces"), pieces.slice(0, shown).map(tile));
    byId("reprint-more").hidden = pieces.length <= shown && !isOnlyChanged;
    byId("reprint-changed").disabled = !changed().length;
    count();
  }

  function count() {
    const number = [...chosen.values()].reduce((sum, copies) => sum + Number(copies), 0);
    byId("reprint-go").disabled = !(number > 0);
    byId("reprint-go").textContent = number > 0 ? plural(number, "Print {number:,} piece", "Print {number:,} pieces") : say("Print");
  }

  function apply(pieces) {
    settings.values.delete("reprint");
    for (const [id, copies] of pieces) settings.values.append("reprint", Number(copies) === 1 && !id.includes("=") ? id : `${id}=${copies}`);
    settings.changed("reprint");
  }

  const on = (id, act, type = "click") => byId(id).addEventListener(type, act);
  const showBanner = () => (byId("reprinting").hidden = !settings.values.has("reprint"));
  for (const button of document.querySelectorAll("[data-reprint]")) button.addEventListener("click", open);
  on("reprint-find", show, "input");
  on("reprint-more", () => {
    shown += isOnlyChanged ? 0 : AT_A_TIME;
    isOnlyChanged = false;
    show();
  });
  on("reprint-changed", () => {
    chosen = new Map(changed().map(({ id, missing }) => [id, missing]));
    [isOnlyChanged, byId("reprint-find").value] = [true, ""];
    show();
  });
  on("reprint-go", () => {
    apply(chosen);
    byId("reprint").close();
    byId("downloads").focus({ preventScroll: true });
    byId("reprinting").scrollIntoView({ block: "nearest" });
  });
  on("reprint-all", () => apply([]));
  bench.form.addEventListener("changed", showBanner);
  showBanner();
}
