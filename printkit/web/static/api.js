// Talks to the server. Every failure becomes a Refusal, which has problems to show.

import { say } from "./words.js";

export class Refusal extends Error {
  /** Each problem has a cause, a fix, a place and the setting at fault; all but the cause may be empty. */
  constructor(problems, status = 0) {
    super(problems.map((problem) => `${problem.cause} ${problem.fix ?? ""}`.trim()).join(" "));
    this.problems = problems;
    this.status = status;
  }
}

/** The page may lie under any path. Addresses in scripts and in answers start from its root. */
export const rooted = (address) => document.documentElement.dataset.root + address;

/** The Response. `json` or `body` makes it a POST. An aborted request throws the browser's AbortError. */
export async function send(address, { json, body, signal, method } = {}) {
  const headers = json ? { "Content-Type": "application/json" } : {};
  body = json ? JSON.stringify(json) : body;
  let response;
  try {
    response = await fetch(rooted(address), { method: method ?? (body ? "POST" : "GET"), headers, body, signal });
  } catch (error) {
    if (signal?.aborted) throw error;
    const fix = say("Check that printkit is still running, and load the page again.");
    throw new Refusal([{ cause: say("printkit does not answer."), fix }]);
  }
  if (response.ok) return response;
  const answer = await response.json().catch(() => ({}));
  const problems = answer.problems ?? [{ cause: say("printkit could not do that (error {status}).", { status: response.status }) }];
  throw new Refusal(problems, response.status);
}

/** The answer's JSON. */
export const ask = async (address, options) => (await send(address, options)).json();
