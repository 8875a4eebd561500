// The menus that spell a ready list's name, such as times-2,5,10 or animals-en-de.

import { byId } from "./dom.js";

const menu = byId("ready-list");
const tables = [...byId("tables").querySelectorAll("input")];
const languages = [byId("words-in"), byId("answers-in")];
const isTopic = () => "topic" in menu.selectedOptions[0].dataset;

/** Empty while no table is ticked. */
export function readyName() {
  byId("tables").hidden = menu.value !== "times";
  byId("list-languages").hidden = !isTopic();
  const ticked = tables.filter((each) => each.checked).map((each) => each.value);
  if (menu.value === "times") return ticked.length ? `times-${ticked}` : "";
  const codes = isTopic() ? new Set(languages.map((each) => each.value).filter(Boolean)) : [];
  return [menu.value, ...codes].join("-");
}

/** Sets the menus. The result says whether the name is that of a ready list. */
export function showReady(name) {
  const [start, ...parts] = name.split("-");
  const option = [...menu.options].find(({ value }) => value === name || value === start);
  if (option) menu.value = option.value;
  else if (start === "bonds") menu.append(new Option(name, name, true, true));
  else return false;
  if (start === "times") for (const each of tables) each.checked = parts[0]?.split(",").includes(each.value);
  if (isTopic()) [languages[0].value, languages[1].value] = [parts[0] ?? "en", parts[1] ?? ""];
  readyName();
  return true;
}
