// Questions to the library, which alone knows the rules.

/** @import { Questions } from "./facts.js" */
import { PATIENCE, send } from "./transport.js";

export class OutOfTime extends Error {}

/**
 * @template {keyof Questions} K
 * @param {K} question
 * @param {Questions[K][0]} fields
 * @param {AbortSignal} signal Overtakes the question.
 * @returns {Promise<Questions[K][1]>}
 */
export async function ask(question, fields, signal) {
  const orSilence = AbortSignal.any([signal, AbortSignal.timeout(PATIENCE)]);
  const answer = JSON.parse(await send(JSON.stringify({ ask: question, ...fields }), orSilence));
  signal.throwIfAborted();
  if (answer.error) throw answer.error === "out_of_time" ? new OutOfTime() : new Error(answer.detail);
  return answer;
}
