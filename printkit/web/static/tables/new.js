// The form that seats the players.

import { ask } from "../api.js";
import { byId, element, fill } from "../dom.js";

const form = byId("new");
const seats = byId("names");
const names = () => [...seats.querySelectorAll("input")].map((input) => input.value.trim()).filter(Boolean);

function addSeat(name = "") {
  const input = element("input", { value: name, autocomplete: "off", autocapitalize: "words" });
  seats.append(element("label", {}, `Player ${seats.children.length + 1}`, input));
  byId("add").hidden = seats.children.length >= form.dataset.most;
  return input;
}

// The names outlast a visit to the kit's page, but not the tab.
const earlier = JSON.parse(sessionStorage.getItem("names") ?? "[]").slice(0, form.dataset.most);
for (let seat = 0; seat < Math.max(form.dataset.seats, earlier.length); seat++) addSeat(earlier[seat]);
form.addEventListener("input", () => sessionStorage.setItem("names", JSON.stringify(names())));
byId("add").addEventListener("click", () => addSeat().focus());

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (form.ariaBusy === "true") return;
  form.ariaBusy = "true";
  try {
    location.assign((await ask(location.href, { json: { names: names() } })).address);
  } catch (error) {
    fill(byId("problem"), error.message).hidden = false;
    byId("problem").scrollIntoView({ block: "nearest" });
    form.ariaBusy = "false";
  }
});
addEventListener("pageshow", () => (form.ariaBusy = "false"));
