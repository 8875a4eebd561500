// Boom: the dice, then the tiles.

import { element } from "../dom.js";
import { counted } from "../words.js";
import { button, capital, choice, dicePad, group, offer, percent, playing, span, times, total } from "./parts.js";
import { die, piece } from "./pictures.js";
import { openTable } from "./table.js";

// More than this many alike are shown as one, with their number.
const MOST_DRAWN = 24;

const DOCKS = {
  roll: (table) => ({ prompt: `${table.state.due} Tap what you rolled.`, controls: dicePad(table) }),
  choose: chooseDice,
  tile: (table) => ({
    prompt: `${table.state.next}, turn a tile. What is it?`,
    hints: [table.state.table.turners.length > 1 && `After that: ${table.state.table.turners.slice(1).join(", ")}.`],
    controls: group(
      "choices tiles",
      // A kind that has run out keeps its place, so that no other slides under the finger.
      kindsOfTile(table.state.table).map((tile) =>
        choice({ tap: playing(table, table.move({ tile })) }, piece(`tiles.${tile}`), capital(tile)),
      ),
    ),
  }),
  name: (table) => ({
    prompt: `${table.state.next}, who gets the gift and turns a tile?`,
    controls: group("actions", table.moves({ action: "name" }).map((move) => offer(table, move, move.player))),
  }),
};

const kindsOfTile = ({ face_down: down, face_up: up }) => Object.keys(down).filter((tile) => down[tile] + up[tile]);

function chooseDice(table) {
  const { dice, rerolls_left: left } = table.state.table;
  const picked = table.draft.picked ?? [];
  const ways = table.moves({ action: "reroll" });
  const reroll = ways.find((move) => move.dice.length === picked.length && placed(move.dice, dice, picked, picked));
  const pick = (index) => {
    const next = toggled(ways, dice, picked, index);
    return next && (() => table.sketch({ picked: next }));
  };
  const buttons = dice.map((face, index) =>
    choice({ label: `Die ${index + 1}: ${face}`, pressed: picked.includes(index), tap: pick(index) }, die(face)),
  );
  const again = `Roll ${picked.length || "them"} again`;
  return {
    prompt: `${table.state.next}, ${ways.length ? "tap dice to roll again, or keep them" : "these dice must stay"}.`,
    hints: [`${counted(left, "re-roll")} left.`, dice.includes("bomb") && "Each bomb needs a scissors to go with it."],
    controls: [
      group("choices held", buttons),
      group(
        "actions",
        offer(table, table.move({ action: "stop" }), "Keep all", reroll ? "button" : "button primary"),
        button({ key: "again", class: reroll ? "button primary" : "button", tap: playing(table, reroll) }, again),
      ),
    ],
  };
}

/** The nearest legal choice with this die picked up or put down: a bomb takes its scissors along. */
function toggled(ways, dice, picked, index) {
  const bySize = ways.map((move) => move.dice).sort((one, other) => one.length - other.length);
  const rest = picked.filter((each) => each !== index);
  const found = picked.includes(index)
    ? [...bySize.reverse().map((faces) => placed(faces, dice, [], rest)), []]
    : bySize.map((faces) => placed(faces, dice, [...picked, index], [...dice.keys()]));
  return found.find(Boolean);
}

/** The positions of dice that show just these faces: all of `needed`, and others from `allowed`. */
function placed(faces, dice, needed, allowed) {
  const wanted = [...faces];
  const taken = [...new Set([...needed, ...allowed])].filter((index) => {
    const at = wanted.indexOf(dice[index]);
    return at >= 0 && wanted.splice(at, 1);
  });
  return !wanted.length && needed.every((index) => taken.includes(index)) && taken;
}

const several = (count, draw) =>
  count > MOST_DRAWN ? span("many", draw(), `× ${count}`) : times(count, draw);

function board({ table: { face_down: down, face_up: up, boom_chance: chance, dice, roller }, ...state }) {
  if (state.events.at(-1) === "tile boom") {
    return group("blast", piece("tiles.boom"), span("", state.effects.join(" ")));
  }
  const hidden = total(down);
  const turned = Object.entries(up).filter(([, count]) => count);
  const label = [`${counted(hidden, "tile")} face down`, ...turned.map(([tile, count]) => `${count} ${tile} face up`)];
  const isKept = dice.length > 0 && state.phase !== "choose";
  const meter = span("meter");
  meter.style.setProperty("--full", chance);
  return [
    group("odds", "Boom next? ", element("strong", {}, `${down.boom} in ${hidden} (${percent(chance)})`), meter),
    element(
      "div",
      { class: "spread", role: "img", "aria-label": label.join(", ") },
      turned.map(([tile, count]) => several(count, () => piece(`tiles.${tile}`))),
      several(hidden, () => piece("tiles.boom", "", { side: "back" })),
    ),
    isKept && group("kept", span("", `${roller} has`), dice.map((face) => die(face))),
  ];
}

function hearts({ score, out }) {
  if (out) return "out";
  const drawn = score > 5 ? [piece("hearts"), score] : times(score, () => piece("hearts"));
  return element("span", { class: "score", role: "img", "aria-label": counted(score, "heart") }, drawn);
}

openTable((table) => ({
  board: board(table.state),
  score: hearts,
  hints: [],
  ...DOCKS[table.state.phase]?.(table),
}));
