// A plan in the making, built through previews as a turn is.

import { api, isRefusal, randomKey } from '../lib/api.js';

export class Planner {
  #id;
  #commands;

  /**
   * @param {string} id of the game
   * @param {Api['Command'][]} commands of the turn that the plan will be sent with
   * @param {Api['PlanStep'][]} steps
   * @param {Api['PlanPreview']} preview of the game after the steps
   */
  constructor(id, commands, steps, preview) {
    this.#id = id;
    this.#commands = commands;
    this.steps = steps;
    this.preview = preview;
  }

  /**
   * @param {string} id
   * @param {Api['Command'][]} commands
   * @param {Api['PlanStep'][]} steps to start from, as far as they are still possible
   * @returns {Promise<Planner>}
   */
  static async open(id, commands, steps) {
    try {
      return new Planner(id, commands, steps, await previewPlan(id, commands, steps));
    } catch (error) {
      if (steps.length === 0 || !isRefusal(error)) throw error;
      return Planner.open(id, commands, steps.slice(0, -1));
    }
  }

  /**
   * Takes up a draft from an earlier visit; null if it no longer fits.
   * @param {string} id
   * @param {Api['Command'][]} commands
   * @param {Api['PlanRequest']} draft
   */
  static async resume(id, commands, draft) {
    const preview = await previewIfFitting(id, commands, draft);
    return preview && new Planner(id, commands, draft.steps, preview);
  }

  /** @param {number} index of a step, whose alternatives and conditions are wanted */
  async offerFor(index) {
    return (await previewPlan(this.#id, this.#commands, this.steps.slice(0, index))).next;
  }

  /** @param {Api['PlanStep']} step */
  add(step) {
    return this.#become([...this.steps, step]);
  }

  back() {
    return this.#become(this.steps.slice(0, -1));
  }

  /**
   * Projects anew after the game has changed.
   * @param {Api['Command'][]} commands
   * @returns {Promise<boolean>} whether the plan still fits
   */
  async follow(commands) {
    this.#commands = commands;
    const preview = await previewIfFitting(this.#id, commands, this.request());
    if (preview) this.preview = preview;
    return preview !== null;
  }

  /** @returns {Api['PlanRequest']} */
  request() {
    const first = this.preview.steps.at(0);
    return { round: first?.round, phase: first?.phase, steps: this.steps };
  }

  save() {
    return api.put('/v1/games/{id}/plan', { path: { id: this.#id }, body: this.request(), key: randomKey() });
  }

  /** @param {Api['PlanStep'][]} steps */
  async #become(steps) {
    this.preview = await previewPlan(this.#id, this.#commands, steps);
    this.steps = steps;
  }
}

/**
 * @param {string} id
 * @param {Api['Command'][]} commands
 * @param {Api['PlanStep'][]} steps
 */
const previewPlan = (id, commands, steps) => api.post('/v1/games/{id}/plan/previews', { path: { id }, body: { commands, steps } });

/**
 * Null if the steps have become impossible, or would now begin in another round or phase than they were meant for.
 * @param {string} id
 * @param {Api['Command'][]} commands
 * @param {Api['PlanRequest']} draft
 */
async function previewIfFitting(id, commands, { round, phase, steps }) {
  try {
    const preview = await previewPlan(id, commands, steps);
    const first = preview.steps.at(0);
    return first?.round === round && first?.phase === phase ? preview : null;
  } catch (error) {
    if (isRefusal(error)) return null;
    throw error;
  }
}
