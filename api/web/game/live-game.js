// One person at one game: what the server last said, and the turn or plan that they are building.

import { evidenceOf, note } from '../audit/evidence.js';
import { api, ApiError, randomKey } from '../lib/api.js';
import { sameValue } from '../lib/json.js';
import { t } from '../lib/language.js';
import { isMine, pausedUntil } from '../lib/seating.js';
import { me, recallOwn, rememberOwn } from '../lib/session.js';
import { Planner } from '../plan/planner.js';
import { allToServer, fromServer, loadPlanWords } from '../plan/steps.js';
import { complain, toast } from '../ui/messages.js';
import { Turn } from './turn.js';

/** @import { Step } from '../plan/steps.js' */

/** @param {Step[]} steps */
const commandsOf = (steps) => steps.map(({ picks }) => picks[0].command);

/** @param {Api['Game']} game in which a deadline, a pause or a motion that has run out is a change too */
function facts(game) {
  const { seq, you, seats, motions } = game;
  return JSON.stringify([seq, you, seats, motions, pausedUntil(game), seats.map(({ deadline }) => deadline && Date.parse(deadline) < Date.now())]);
}

export class LiveGame {
  /** @type {Planner | null} */
  planner = null;
  /**
   * The plan that the server holds.
   * @type {Api['Plan'] | null}
   */
  plan = null;
  /** @type {Step[]} */
  savedSteps = [];
  /** Whether the last look at the game failed for want of a connection. */
  offline = false;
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

  /** Whether the game moved on without a turn that had been confirmed. It is kept until the player acknowledges it. */
  get undelivered() {
    return Boolean(recallOwn('undelivered', this.game.id));
  }

  set undelivered(lost) {
    rememberOwn('undelivered', this.game.id, lost || null);
  }

  get seated() {
    return this.game.seats.some(isMine);
  }

  /** Whether the user has a seat in a game that is being played. */
  get playing() {
    const { status, you, seats } = this.game;
    return status === 'running' && you !== null && seats[you.seat].bot === null;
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
    if (!this.#busy) await this.actInOrder(action);
  }

  /** @param {() => unknown} action one that must not be dropped, so it waits for a tap that is being carried out */
  async actInOrder(action) {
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

  /** @param {() => Promise<Api['Game']>} request as for `change`, from a form, which shows a refusal itself */
  async submit(request) {
    await this.#inOrder(async () => this.#accept(await request()));
  }

  /** Fetches the game. If a confirmed turn still waits for its answer, the server can now be reached, so it is sent again. */
  async refresh() {
    await this.#inOrder(async () => {
      const wasOffline = this.offline;
      try {
        this.offline = false;
        return (await this.#fetch()) || wasOffline;
      } catch (error) {
        this.offline = error instanceof ApiError && error.transient;
        throw error;
      }
    });
    if (this.turn.unanswered) await this.act(() => this.confirm());
  }

  async #fetch() {
    const game = await api.get('/v1/games/{id}', { path: this.path, query: { invitation: this.invitation } });
    if (facts(game) === this.#shown) return false;
    await this.#accept(game);
    return true;
  }

  /** Fetches the game and the plan even if the game seems unchanged. */
  reload() {
    this.#shown = '';
    return this.refresh();
  }

  /** Takes up the turn and the plan that an earlier visit left unfinished. */
  async resume() {
    await loadPlanWords();
    const draft = recallOwn('plan', this.game.id);
    if (draft) this.planner = new Planner(this.game.id, [], draft);
    await this.#accept(this.game);
  }

  /** @param {Api['Game']} game */
  async #accept(game) {
    if (game.seats.some(isMine) || evidenceOf(me()?.id, game.id)) note(me()?.id, game);
    const dropped = await this.turn.follow(game);
    if (dropped === 'unfinished') toast(t('game-turn-cleared'));
    if (dropped === 'undelivered') this.undelivered = true;
    this.game = game;
    this.plan = this.playing ? await api.get('/v1/games/{id}/plan', { path: this.path }).catch(() => this.plan) : null;
    this.savedSteps = this.plan?.steps.map(fromServer) ?? [];
    if (this.planner) await this.#updateDraft(this.planner);
    this.#shown = facts(game);
  }

  /** @param {Planner} planner */
  async #updateDraft(planner) {
    const gone = this.playing ? await planner.follow(this.game, this.turn.commands, commandsOf(this.savedSteps)) : 0;
    if (!this.playing || (gone > 0 && planner.steps.length === 0)) {
      this.planner = null;
      toast(t('game-draft-cleared'));
    } else if (gone > 0) {
      toast(t('game-draft-shortened', { count: gone }));
    }
    this.#keepDraft();
  }

  /** Whether a plan is being built that differs from the saved one. */
  get hasDraft() {
    return this.planner !== null && !sameValue(allToServer(this.planner.steps), allToServer(this.savedSteps));
  }

  #keepDraft() {
    const moved = this.planner?.atEnd === false;
    rememberOwn('plan', this.game.id, this.hasDraft || moved ? this.planner?.draft : null);
  }

  /** Opens the saved plan, or a new one, as what follows the turn that is being built. */
  async startPlan() {
    const { game, plan, turn } = this;
    const saved = commandsOf(this.savedSteps);
    // The turn takes the place of the step at which the plan stopped.
    const answered = turn.steps.length > 0 && plan?.stopped && !plan.paused;
    const steps = structuredClone(this.savedSteps.slice(answered ? 1 : 0));
    const planner = new Planner(game.id, turn.commands, { steps, cursor: {}, start: { round: game.round, phase: game.phase ?? '' }, saved, seq: game.seq });
    const gone = this.savedSteps.length - steps.length + (await planner.follow(game, turn.commands, saved));
    if (gone > 0) toast(t('game-plan-shortened', { count: gone }));
    this.planner = planner;
  }

  /** Sends the turn, the plan, or both at once. */
  async confirm() {
    const plan = this.planner?.request();
    // While the tap waited, an update may have shown that the turn has arrived, or that its time has passed.
    if (!plan && this.turn.steps.length === 0) return;
    document.body.classList.add('sending');
    try {
      this.game = await (plan && this.turn.steps.length === 0 ? this.#savePlan(plan) : this.#sendTurn(plan));
    } finally {
      document.body.classList.remove('sending');
    }
    this.planner = null;
    await this.#accept(this.game);
  }

  /** @param {Api['PlanRequest']} body */
  #savePlan(body) {
    const { path } = this;
    return body.steps.length > 0 ? api.put('/v1/games/{id}/plan', { path, body, key: randomKey() }) : api.delete('/v1/games/{id}/plan', { path });
  }

  /** @param {Api['PlanRequest']} [plan] */
  async #sendTurn(plan) {
    // Until there is an answer, the plan is kept with the turn, and can only be sent again unchanged.
    rememberOwn('plan', this.game.id, null);
    try {
      return await this.turn.send(this.game, plan?.steps.length || this.savedSteps.length > 0 ? plan : undefined);
    } catch (error) {
      if (this.turn.unanswered) this.planner = null;
      throw error;
    }
  }
}
