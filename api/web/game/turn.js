// A turn in the making: its steps, their previews, and sending it exactly once.

import { api, ApiError, isRefusal, randomKey } from '../lib/api.js';
import { recallOwn, rememberOwn } from '../lib/session.js';

export class Turn {
  /** @type {Api['Choice'][]} */
  steps = [];
  /**
   * The game after the steps, short of an irreversible one.
   * @type {Api['Game'] | null}
   */
  preview = null;
  /**
   * What was sent without an answer, and the player's last turn before it. Sent again under the same key, it cannot be played twice.
   * @type {{key: string, body: Api['Turn'], after?: number | null} | null}
   */
  unanswered = null;
  #prompt = '';
  #path;

  /** @param {string} id of the game, whose unfinished turn is taken up from local storage */
  constructor(id) {
    this.#path = { id };
    const kept = recallOwn('turn', id);
    if (kept) ({ prompt: this.#prompt, steps: this.steps, unanswered: this.unanswered } = kept);
  }

  get commands() {
    return this.steps.map(({ command }) => command);
  }

  get irreversible() {
    return this.steps.at(-1)?.irreversible ?? false;
  }

  /**
   * The decision that comes next, if the turn can go on.
   * @param {Api['Game']} game
   */
  next(game) {
    return this.irreversible || this.unanswered ? null : ((this.preview ?? game).you?.prompt ?? null);
  }

  /**
   * Brings the steps up to date with the game.
   * @param {Api['Game']} game
   * @returns {Promise<'unfinished' | 'undelivered' | null>} what the steps were, if they had to be dropped without being played
   */
  async follow(game) {
    const prompt = game.you?.prompt?.id ?? '';
    if (prompt === this.#prompt) {
      try {
        await this.#become(this.steps);
        return null;
      } catch (error) {
        if (!isRefusal(error)) throw error;
      }
    }
    const { steps, unanswered } = this;
    this.#prompt = prompt;
    this.#clear();
    if (unanswered) return unanswered.after === game.you?.last_turn ? 'undelivered' : null;
    return steps.length > 0 ? 'unfinished' : null;
  }

  /** @param {Api['Choice']} choice */
  async add(choice) {
    if (!choice.irreversible) return this.#become([...this.steps, choice]);
    this.steps = [...this.steps, choice];
    this.#save();
  }

  async back() {
    this.unanswered = null;
    await this.#become(this.steps.slice(0, -1));
  }

  /**
   * @param {Api['Game']} before the game as it stands
   * @param {Api['PlanRequest']} [plan]
   */
  async send(before, plan) {
    this.unanswered ??= { key: randomKey(), body: { prompt: this.#prompt, commands: this.commands, plan }, after: before.you?.last_turn };
    const { key, body } = this.unanswered;
    this.#save();
    try {
      const game = await api.post('/v1/games/{id}/turns', { path: this.#path, key, body });
      this.#clear();
      return game;
    } catch (error) {
      if (error instanceof ApiError && !error.transient) this.unanswered = null;
      this.#save();
      throw error;
    }
  }

  /** @param {Api['Choice'][]} steps */
  async #become(steps) {
    const commands = steps.filter((step) => !step.irreversible).map(({ command }) => command);
    const body = { prompt: this.#prompt, commands };
    this.preview = commands.length > 0 ? await api.post('/v1/games/{id}/previews', { path: this.#path, body }) : null;
    // Another seat's move can make a step irreversible after it was offered, as when a neighbour passes cards.
    const applied = this.preview?.previewed ?? commands.length;
    this.steps = applied < commands.length ? [...steps.slice(0, applied), { ...steps[applied], irreversible: true }] : steps;
    this.#save();
  }

  #clear() {
    this.steps = [];
    this.preview = this.unanswered = null;
    this.#save();
  }

  #save() {
    const { steps, unanswered } = this;
    rememberOwn('turn', this.#path.id, steps.length > 0 ? { prompt: this.#prompt, steps, unanswered } : null);
  }
}
