// One person at one game: what the server last said, and the turn or plan that they are building.

import { api, ApiError } from '../lib/api.js';
import { sameJson } from '../lib/json.js';
import { recallOwn, rememberOwn } from '../lib/session.js';
import { complain, toast } from '../ui/messages.js';
import { Planner } from './planner.js';
import { keepReceipt } from './receipts.js';
import { Turn } from './turn.js';

/** @param {Api['Game']} game in which a deadline that has passed is a change too */
const facts = ({ seq, you, seats }) => JSON.stringify([seq, you, seats, seats.map(({ deadline }) => deadline && Date.parse(deadline) < Date.now())]);

export class LiveGame {
  /** @type {Planner | null} */
  planner = null;
  /**
   * The plan that the server holds.
   * @type {Api['Plan'] | null}
   */
  plan = null;
  /** Whether a tap is being carried out; further taps are ignored meanwhile. */
  #busy = false;
  /** Fires `message` when somebody has written, and `maybe` when somebody may have. */
  chat = new EventTarget();
  /** @type {(() => void)[]} */
  #watchers = [];
  #shown = '';
  #queue = Promise.resolve();

  /**
   * @param {Api['Game']} game
   * @param {string | undefined} invitation
   */
  constructor(game, invitation) {
    this.game = game;
    this.path = { id: game.id };
    this.invitation = invitation;
    this.turn = new Turn(game.id);
  }

  /** Whether the user has a seat in a game that is being played. */
  get playing() {
    const { status, you, seats } = this.game;
    return status === 'running' && you !== null && seats[you.seat].bot === null;
  }

  get savedSteps() {
    return this.plan?.steps.map(({ step }) => step) ?? [];
  }

  /** @param {() => void} watcher called after every change */
  watch(watcher) {
    this.#watchers.push(watcher);
  }

  /**
   * Runs changes one after another, so that a live update never cuts into a tap.
   * @param {() => Promise<unknown>} change resolves to false if nothing changed
   */
  #inOrder(change) {
    const done = this.#queue.then(change).then(
      (changed) => changed !== false && this.#tell(),
      (error) => {
        this.#tell();
        throw error;
      });
    this.#queue = done.then(() => {}, () => {});
    return done;
  }

  #tell() {
    for (const watcher of this.#watchers) watcher();
  }

  /** @param {() => unknown} action what a tap does */
  async act(action) {
    if (this.#busy) return;
    this.#busy = true;
    document.body.classList.add('working');
    await this.#inOrder(async () => {
      try {
        await action();
      } catch (error) {
        complain(error);
        if (error instanceof ApiError && error.status === 409) await this.#fetch().catch(() => {});
      } finally {
        this.#keepDraft();
        this.#busy = false;
        document.body.classList.remove('working');
      }
    });
  }

  /** @param {() => Promise<Api['Game']>} request one that answers with the changed game */
  change(request) {
    return this.act(async () => this.#accept(await request()));
  }

  refresh() {
    return this.#inOrder(() => this.#fetch());
  }

  async #fetch() {
    const game = await api.get('/v1/games/{id}', { path: this.path, query: { invitation: this.invitation } });
    if (facts(game) === this.#shown) return false;
    await this.#accept(game);
    return true;
  }

  /** Takes up the turn and the plan that an earlier visit left unfinished. */
  async resume() {
    await this.#accept(this.game);
    const draft = recallOwn('plan', this.game.id);
    if (!draft) return;
    if (this.playing) this.planner = await Planner.resume(this.game.id, this.turn.commands, draft);
    if (!this.planner) this.#dropDraft();
  }

  /** @param {Api['Game']} game */
  async #accept(game) {
    keepReceipt(game);
    if (!(await this.turn.follow(game))) toast('The game has moved on, so your unfinished turn was cleared.');
    this.game = game;
    if (this.planner && !(this.playing && (await this.planner.follow(this.turn.commands)))) this.#dropDraft();
    this.#shown = facts(game);
    this.plan = this.playing ? await api.get('/v1/games/{id}/plan', { path: this.path }).catch(() => this.plan) : null;
  }

  #keepDraft() {
    const draft = this.planner?.request();
    rememberOwn('plan', this.game.id, draft?.steps.length && !sameJson(draft.steps, this.savedSteps) ? draft : null);
  }

  #dropDraft() {
    this.planner = null;
    this.#keepDraft();
    toast('The game has moved on, so your unfinished plan no longer fits.');
  }

  /** @param {Api['PlanStep'][]} [steps] of a plan to go on with */
  async startPlan(steps = []) {
    this.planner = await Planner.open(this.game.id, this.turn.commands, steps);
  }

  /** Sends the turn, the plan, or both at once. */
  async confirm() {
    this.game = await (this.planner && this.turn.steps.length === 0 ? this.planner.save() : this.#sendTurn());
    this.planner = null;
    await this.#accept(this.game);
  }

  async #sendTurn() {
    const plan = this.planner?.request();
    // Until there is an answer, the plan is kept with the turn, and can only be sent again unchanged.
    rememberOwn('plan', this.game.id, null);
    try {
      return await this.turn.send(plan?.steps.length ? plan : undefined);
    } catch (error) {
      if (this.turn.unanswered) this.planner = null;
      throw error;
    }
  }
}
