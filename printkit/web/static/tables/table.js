// Keeps a screen in step with its table on the server. The rules are all there: a game's module only
// turns the state and its legal moves into things to tap.

import { ask } from "../api.js";
import { byId } from "../dom.js";
import { bringIntoView, show, tell } from "./screen.js";

const POLL_MS = 1500;
// When another device has moved, a finger that is already on its way was aimed at the old screen.
const SETTLE_MS = 400;
const STALE = 409;
const address = location.pathname;

/** `draw(table)` gives the parts of the screen; see screen.js. */
export function openTable(draw) {
  let version;
  let busy = false;
  let unreachable = false;

  const table = {
    state: null,
    params: null,
    // A move that is half tapped. It belongs to one state, and goes with it.
    draft: {},
    /** The legal moves that have all these parts, such as {action: "play", card: "cold"}. */
    moves: (parts) => table.state.moves.filter((move) => Object.keys(parts).every((key) => move[key] === parts[key])),
    move: (parts) => table.moves(parts)[0],
    player: (name) => table.state.players.find((player) => player.name === name),
    play: (line) => alone(() => change("play", { line })),
    sketch(changes) {
      if (busy) return;
      Object.assign(table.draft, changes);
      show(table, draw(table));
    },
    again: () => alone(() => ask(`${address}/again`, { json: {} }).then((next) => location.assign(next.address), fail)),
  };

  function accept(answer) {
    version = answer.version;
    Object.assign(table, { state: answer.state, params: answer.params, draft: {} });
    tell(answer.warnings.map((warning) => `${warning.cause} ${warning.fix}`).join(" "));
    show(table, draw(table));
    byId("table").dataset.version = version;
  }

  /** No tap counts until the work is done. */
  async function alone(work) {
    if (busy) return;
    byId("table").ariaBusy = busy = true;
    try {
      await work();
    } finally {
      byId("table").ariaBusy = busy = false;
    }
  }

  function fail(error) {
    if (!error.problems) throw error;
    unreachable = !error.status;
    tell(error.message);
  }

  async function change(action, more) {
    try {
      accept(await ask(`${address}/${action}`, { json: { ...more, version } }));
    } catch (error) {
      if (error.status === STALE) await ask(`${address}/state`).then(accept, fail);
      fail(error);
    }
  }

  async function follow() {
    const asked = version;
    const answer = await ask(`${address}/state?version=${asked}`);
    if (unreachable) tell("");
    unreachable = false;
    // A late answer must not replace what a tap has brought since.
    if (!answer.state || version !== asked) return;
    await alone(() => {
      accept(answer);
      return new Promise((done) => setTimeout(done, SETTLE_MS));
    });
  }

  async function poll() {
    if (!busy && !document.hidden) await follow().catch(fail);
    setTimeout(poll, POLL_MS);
  }

  byId("undo").addEventListener("click", () => table.state.events.length && alone(() => change("undo")));
  addEventListener("resize", bringIntoView);
  accept(JSON.parse(byId("table").dataset.answer));
  setTimeout(poll, POLL_MS);
}
