// Keeps a screen in step with its table on the server. The rules are all there: a game's module only
// turns the state and its legal moves into things to tap.

import { ask } from "../api.js";
import { byId } from "../dom.js";
import { show, tell } from "./screen.js";

const POLL_MS = 1500;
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
    play: (line) => change("play", { line }),
    sketch(changes) {
      if (busy) return;
      Object.assign(table.draft, changes);
      show(table, draw(table));
    },
    again: () => post("again", {}, (answer) => location.assign(answer.address)),
  };

  function accept(answer) {
    version = answer.version;
    Object.assign(table, { state: answer.state, params: answer.params, draft: {} });
    tell(answer.warnings.map((warning) => `${warning.cause} ${warning.fix}`).join(" "));
    show(table, draw(table));
    byId("table").dataset.version = version;
  }

  const change = (action, more) => post(action, { ...more, version }, accept);

  async function post(action, json, then) {
    if (busy) return;
    byId("table").ariaBusy = busy = true;
    try {
      then(await ask(`${address}/${action}`, { json }));
    } catch (error) {
      if (!error.problems) throw error;
      if (error.status === 409) await catchUp();
      unreachable = !error.status;
      tell(error.message);
    } finally {
      byId("table").ariaBusy = busy = false;
    }
  }

  async function catchUp() {
    const asked = version;
    try {
      const answer = await ask(`${address}/state?version=${asked}`);
      if (unreachable) tell("");
      unreachable = false;
      // A late answer must not replace what a tap has brought since.
      if (answer.state && version === asked) accept(answer);
    } catch (error) {
      if (!error.problems) throw error;
      unreachable = true;
      tell(error.message);
    }
  }

  async function poll() {
    if (!busy && !document.hidden) await catchUp();
    setTimeout(poll, POLL_MS);
  }

  byId("undo").addEventListener("click", () => table.state.events.length && change("undo"));
  accept(JSON.parse(byId("table").dataset.answer));
  setTimeout(poll, POLL_MS);
}
