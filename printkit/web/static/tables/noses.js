// Noses: each nose with its fingers and boogers around it, as on the table.

import { element } from "../dom.js";
import { counted, say } from "../words.js";
import { button, capital, choice, dicePad, group, offer, percent, playing, span, total } from "./parts.js";
import { piece } from "./pictures.js";
import { openTable } from "./table.js";
import { boogerName, term } from "./terms.js";

// As it is printed: "W2", "+1".
const cardName = (table, card) => capital(table.state.table.names[card]);
const finger = (table, card) => piece(`fingers.${card}`, cardName(table, card));
// What is printed on a card is too small to read on a phone.
const badge = (text) => span("badge", text);
const noseCard = (item, side, alt) => piece(`noses.${item}`, alt, side === "B" ? { side: "back" } : {});
const choices = (table, action, look, draw) =>
  group(`choices ${look}`, table.moves({ action }).map((move) => draw(move, playing(table, move))));

// Each step gives its part of the screen. `wanted` is the move that a tap on a nose makes, and `action` says it.
const STEPS = {
  nose: (table) => ({
    prompt: `${table.state.due} ${say("Tap what you lay.")}`,
    controls: choices(table, "nose", "spare", ({ side }, tap) => {
      const item = table.state.table.spare_noses[side.slice(0, -1)];
      return choice({ label: say("Nose {nose}", { nose: side }), tap }, [noseCard(item, side.at(-1), ""), badge(side)]);
    }),
  }),
  booger: (table) => ({
    prompt: say("Which booger does nose {nose} get?", { nose: table.state.table.waiting[0] }),
    at: table.state.table.waiting[0],
    controls: choices(table, "booger", "large", ({ booger }, tap) =>
      choice({ label: boogerName(booger), tap }, piece(`boogers.${booger}`)),
    ),
  }),
  replaced(table) {
    const { replaced } = table.state.table;
    const drop = offer(table, table.move({ action: "drop" }), say("Out of the game"));
    const where = say(table.move({ action: "move" }) ? "Tap its new nose." : "It fits nowhere else.");
    const pushed = say("{name}, the {card} is pushed out.", { name: table.state.next, card: cardName(table, replaced) });
    return {
      prompt: `${pushed} ${where}`,
      wanted: { action: "move" },
      action: (nose) => say("Move it to nose {nose}", { nose }),
      controls: group("actions pushed", finger(table, replaced), drop),
    };
  },
  roll: (table) => ({
    hints: [table.state.table.noses.find(({ nose }) => nose === table.state.table.at).sum],
    controls: dicePad(table),
  }),
  discard(table) {
    const { fingers } = table.state.table.noses.find(({ nose }) => nose === table.state.table.at);
    return {
      prompt: say("{name}, which finger do you discard?", { name: table.state.next }),
      controls: choices(table, "discard", "large", ({ slot }, tap) =>
        choice({ label: say("Discard {card}", { card: cardName(table, fingers[slot]) }), tap }, finger(table, fingers[slot])),
      ),
    };
  },
  examine: turn,
  play: turn,
  pick: turn,
};

function turn(table) {
  const { state, draft } = table;
  const can = (action) => table.move({ action });
  const cards = Object.keys(state.table.unseen).map((card) => {
    const choose = () => table.sketch({ card: draft.card === card ? null : card, flipping: false });
    const tap = table.move({ action: "play", card }) && choose;
    return choice({ pressed: draft.card === card, tap }, [piece(`fingers.${card}`), badge(cardName(table, card))]);
  });
  const flip = () => table.sketch({ flipping: !draft.flipping, card: null });
  const controls = [
    can("play") && group("choices cards", cards),
    group(
      "actions",
      can("flip") && button({ pressed: Boolean(draft.flipping), tap: flip }, say("Turn a nose over")),
      offer(table, can("pass"), say("No card fits")),
      offer(table, can("end"), say("End the turn"), can("pick") ? "button" : "button primary"),
    ),
  ];
  if (draft.flipping) {
    const action = (nose) => say("Turn over nose {nose}", { nose });
    return { controls, prompt: say("Tap the nose to turn over."), wanted: { action: "flip" }, action };
  }
  if (draft.card) {
    const prompt = say("Tap the nose that gets the {card}.", { card: cardName(table, draft.card) });
    const action = (nose) => say("Play at nose {nose}", { nose });
    return { controls, prompt, wanted: { action: "play", card: draft.card }, action };
  }
  const [name, canPlay] = [state.next, can("play")];
  let prompt = say(canPlay ? "{name}, play more or end the turn." : "{name}, your turn is done.", { name });
  if (can("pick")) prompt = say(canPlay ? "{name}, play more or tap a nose to pick." : "{name}, tap a nose to pick.", { name });
  if (!can("end")) prompt = say("{name}, tap the card you play.", { name });
  return { controls, prompt, wanted: { action: "pick" }, action: (nose) => say("Pick nose {nose}", { nose }) };
}

function drawNose(table, step, nose) {
  const { nose: name, fingers, boogers, bonus, target, chance } = nose;
  const move = step.wanted && table.move({ ...step.wanted, nose: name });
  const slots = Object.entries(nose.limits);
  const value = (slot) => table.state.table.fingers[fingers[slot]]?.value;
  const content = [
    span("tag", name),
    span("card middle", noseCard(nose.item, nose.side, name)),
    slots.map(([slot, limit]) => {
      const card = fingers[slot];
      return span(`card ${slot}`, card ? [finger(table, card), badge(`${value(slot)}/${limit}`)] : `≤${limit}`);
    }),
    span("card boogers", boogers.map((booger) => piece(`boogers.${booger}`, boogerName(booger)))),
    boogers.length > 0 && span("aim", element("strong", {}, target), percent(chance)),
    bonus > 0 && span("extra", `+${bonus}`),
    move?.action === "pick" ? span("call", say("Pick!")) : boogers.length > 1 && span("stacked", `× ${boogers.length}`),
  ];
  const facts = [
    ...slots.map(([slot, limit]) =>
      say(fingers[slot] ? "{slot} {value} of {limit}" : "{slot} empty, up to {limit}", { slot: term(slot), value: value(slot), limit }),
    ),
    ...(boogers.length ? boogers.map(boogerName) : [say("no booger")]),
    boogers.length > 0 && say("target {target}, {chance}", { target, chance: percent(chance) }),
    bonus > 0 && say("bonus +{bonus}", { bonus }),
  ].filter(Boolean);
  const label = `${move ? step.action(name) : say("Nose {nose}", { nose: name })}: ${facts.join(", ")}`;
  const tap = playing(table, move);
  const look = tap ? "nose target in-view" : name === (step.at ?? table.state.table.at) ? "nose at in-view" : "nose";
  if (tap) return button({ class: look, key: `nose ${name}`, label, tap }, content);
  return element("div", { class: look, role: "img", "aria-label": label }, content);
}

function piles({ booger_pile: boogers, finger_pile: fingers }) {
  const piled = { boogers: counted(total(boogers), "booger"), cards: counted(fingers, "finger card") };
  return group("piles hint", say("In the piles: {boogers}, {cards}", piled));
}

openTable((table) => {
  const { state } = table;
  const step = STEPS[state.phase]?.(table) ?? {};
  return {
    board: [group("noses", state.table.noses.map((nose) => drawNose(table, step, nose))), piles(state.table)],
    score: (player) => counted(player.score, "point"),
    // Each nose shows its own target, so its sum waits for the roll.
    hints: [!state.over && state.table.stall_warning],
    ...step,
  };
});
