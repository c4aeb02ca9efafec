// The turn that a link in mail is good for. It holds the state, and draws nothing.

import { note, noteReceipt } from '../audit/evidence.js';
import { anonymous, ApiError } from '../lib/api.js';
import { sameJson } from '../lib/json.js';
import { hasCode } from '../lib/problems.js';
import { recall } from '../lib/storage.js';

/** @typedef {NonNullable<Api['LinkedTurn']['decision']>['choices'][number]} Choice */

/**
 * What came of the last press, or of opening the link.
 * @typedef {{kind: 'made', move: string} | {kind: 'refused', error: unknown}
 *   | {kind: 'not-offered' | 'moved-on' | 'answer-lost' | 'not-arrived' | 'unanswered'}} Outcome
 */

export class MailedTurn {
  /** @type {Api['LinkedTurn'] | undefined} */
  view;
  /** What `confirm` would play. @type {Choice | undefined} */
  chosen;
  /** @type {Outcome | undefined} */
  outcome;
  /** Of the last move that was made here. @type {string | undefined} */
  receipt;
  /** Whether the link has stopped working since it was opened. */
  dead = false;
  onchange = () => {};
  #sending = false;
  /** Counts the presses, so that a look that began before one cannot undo what it showed. */
  #presses = 0;
  #token;
  #key;
  /** The id of the link's player. @type {string | undefined} */
  #player;

  /**
   * @param {string} token
   * @param {string} [key] of the choice that the link names
   */
  constructor(token, key) {
    this.#token = token;
    this.#key = key;
  }

  async #look() {
    return this.#note(await anonymous.post('/v1/move-links/view', { body: { token: this.#token } }));
  }

  /**
   * Keeps what the game's audit needs, unless somebody else is logged in on this device.
   * @param {Api['LinkedTurn']} view
   */
  #note(view) {
    const { game, game_id, receipt } = view;
    if (game?.you) this.#player = game.seats[game.you.seat].user_id ?? undefined;
    if ((recall('session')?.user.id ?? this.#player) !== this.#player) return view;
    if (game) note(this.#player, game);
    if (receipt) noteReceipt(this.#player, game_id, receipt);
    return view;
  }

  components() {
    return anonymous.post('/v1/move-links/components', { body: { token: this.#token } });
  }

  async open() {
    const view = (this.view = await this.#look());
    // The link's choice answers the mailed question alone, though a later one may have a choice with the same key.
    if (this.#key && view.state === 'open') {
      this.chosen = view.decision?.choices.find(({ key }) => key === this.#key);
      if (!this.chosen) this.outcome = { kind: 'not-offered' };
    }
    return view;
  }

  /** Catches up with what has happened elsewhere. */
  async refresh() {
    if (this.#sending || this.dead) return;
    const presses = this.#presses;
    try {
      const view = await this.#look();
      if (presses !== this.#presses || sameJson(standing(view), standing(this.view))) return;
      if (!this.#take(view) && this.outcome?.kind !== 'made') this.outcome = this.outcome?.kind === 'unanswered' ? { kind: 'answer-lost' } : undefined;
    } catch (error) {
      if (!hasCode(error, 'invalid_link')) throw error;
      this.dead = true;
    }
    this.onchange();
  }

  /** @param {Choice} choice */
  choose(choice) {
    if (this.#sending) return;
    this.chosen = choice;
    this.outcome = undefined;
    this.onchange();
  }

  /** The only thing that moves. It names its prompt, so the server plays it at most once, however often it is sent. */
  async confirm() {
    const { chosen, view } = this;
    if (this.#sending || !chosen || !view?.decision) return;
    this.#sending = true;
    this.#presses++;
    try {
      const next = await anonymous.post('/v1/move-links/turn', { body: { token: this.#token, prompt: view.decision.prompt, choice: chosen.key } });
      this.#take(this.#note(next));
      this.chosen = undefined;
      this.receipt = next.receipt ?? this.receipt;
      this.outcome = { kind: 'made', move: chosen.label };
    } catch (error) {
      this.outcome = await this.#findOut(error);
    }
    this.#sending = false;
    this.onchange();
  }

  /**
   * @param {unknown} error with which a move was answered, or its lack of an answer
   * @returns {Promise<Outcome>}
   */
  async #findOut(error) {
    const lost = error instanceof ApiError && error.transient;
    try {
      const isSameQuestion = this.#take(await this.#look());
      if (isSameQuestion) return lost ? { kind: 'not-arrived' } : { kind: 'refused', error };
      return { kind: lost ? 'answer-lost' : 'moved-on' };
    } catch (second) {
      this.dead = hasCode(second, 'invalid_link');
      return lost ? { kind: 'unanswered' } : { kind: 'refused', error };
    }
  }

  /**
   * @param {Api['LinkedTurn']} view
   * @returns {boolean} whether it asks the same question, for which alone the choice is kept
   */
  #take(view) {
    const isSameQuestion = Boolean(view.decision) && view.decision?.prompt === this.view?.decision?.prompt;
    this.chosen = isSameQuestion ? view.decision?.choices.find(({ key }) => key === this.chosen?.key) : undefined;
    this.view = view;
    return isSameQuestion;
  }
}

/** @param {Api['LinkedTurn']} [view] whose receipts only the answer to a move has */
const standing = (view) => ({ ...view, receipt: null, game: view?.game?.hash });
