// A plan in the making, built through projections as a turn is built through previews.

import { api, ApiError, randomKey } from '../lib/api.js';

export class Planner {
  /**
   * The projection before each step, and after the last.
   * @type {Api['PlanPreview'][]}
   */
  #projections = [];
  /** @type {Api['PlanStep'][]} */
  steps = [];
  #path;
  #commands;

  /**
   * @param {string} id of the game
   * @param {Api['Command'][]} commands of the turn that the plan will be sent with
   */
  constructor(id, commands) {
    this.#path = { id };
    this.#commands = commands;
  }

  /**
   * @param {string} id
   * @param {Api['Command'][]} commands
   * @param {Api['PlanStep'][]} steps to start from, as far as they are still possible
   */
  static async open(id, commands, steps) {
    const planner = new Planner(id, commands);
    planner.#projections = [await planner.#project([])];
    for (const step of steps) if (!(await possible(planner.add(step)))) break;
    return planner;
  }

  get projection() {
    return this.#projections[this.steps.length];
  }

  /** @param {number} index of a step, whose alternatives and conditions are wanted */
  offerFor(index) {
    return this.#projections[index].next;
  }

  /** @param {Api['PlanStep']} step */
  async add(step) {
    this.#projections[this.steps.length + 1] = await this.#project([...this.steps, step]);
    this.steps.push(step);
  }

  back() {
    this.steps.pop();
  }

  /**
   * Projects anew after the game has changed.
   * @param {Api['Command'][]} commands
   * @returns {Promise<boolean>} whether the steps are still possible
   */
  follow(commands) {
    this.#commands = commands;
    return possible(this.#project(this.steps).then((projection) => (this.#projections[this.steps.length] = projection)));
  }

  /** @returns {Api['PlanRequest']} */
  request() {
    const first = this.offerFor(0);
    return { round: first?.round, phase: first?.phase, steps: this.steps };
  }

  save() {
    return api.put('/v1/games/{id}/plan', { path: this.#path, body: this.request(), key: randomKey() });
  }

  /** @param {Api['PlanStep'][]} steps */
  #project(steps) {
    return api.post('/v1/games/{id}/plan/previews', { path: this.#path, body: { commands: this.#commands, steps } });
  }
}

/** @param {Promise<unknown>} projection which the rules may refuse */
async function possible(projection) {
  try {
    await projection;
    return true;
  } catch (error) {
    if (error instanceof ApiError && [409, 422].includes(error.status)) return false;
    throw error;
  }
}
