// How far the player had followed the game when they last looked, so that the rest can be shown as new.

import { api } from '../lib/api.js';
import { recallOwn, rememberOwn } from '../lib/session.js';
import { readLog } from './log.js';

/** @import { LiveGame } from './live-game.js' */

/** The most entries whose events come with a game. */
const TOLD = 64;
/** On a device that has never shown the game, a game that has stood still this long counts as come back to. */
const A_WHILE = 10 * 60_000;

export class LastVisit {
  /**
   * The board as it was at the last visit or turn, whichever is later, once it is known.
   * @type {Api['View'] | null}
   */
  view = null;
  /**
   * All entries since the player's last turn, if the game came with only the latest.
   * @type {Api['LogItem'][] | null}
   */
  entries = null;
  /** The last entry that was on the screen before this visit began. */
  seen = -1;
  #returning = false;
  #viewAt = -1;
  #entriesAt = -1;
  #live;
  #onLoad;

  /**
   * @param {LiveGame} live
   * @param {() => void} onLoad called when more has been fetched
   * @param {AbortSignal} signal
   */
  constructor(live, onLoad, signal) {
    this.#live = live;
    this.#onLoad = onLoad;
    this.#begin();
    // A page that was left open in the background is visited anew.
    document.addEventListener('visibilitychange', () => document.hidden || this.#begin(), { signal });
  }

  #begin() {
    const { id, updated_at } = this.#live.game;
    const seen = recallOwn('seen', id);
    this.seen = seen ?? -1;
    this.#returning = seen !== null || Date.now() - Date.parse(updated_at) > A_WHILE;
  }

  /**
   * Notes that the game is on show as it stands, and fetches what is needed to tell the news.
   * @returns {boolean} whether this is the first look of a return
   */
  look() {
    const { game } = this.#live;
    if (!game.you || document.hidden) return false;
    rememberOwn('seen', game.id, game.seq);
    // Without them, the news is only less complete.
    Promise.all([this.#fetchView(game, Math.max(this.seen, game.you.last_turn ?? -1)), this.#fetchEntries(game, game.you.last_turn)]).catch(() => {});
    const returning = this.#returning;
    this.#returning = false;
    return returning;
  }

  /** @type {(game: Api['Game'], at: number) => Promise<void>} */
  async #fetchView(game, at) {
    if (at === this.#viewAt) return;
    this.#viewAt = at;
    this.view = at === game.seq ? game.view : null;
    if (this.view || at < 0) return;
    const { view } = await api.get('/v1/games/{id}', { path: this.#live.path, query: { at } });
    if (at !== this.#viewAt) return;
    this.view = view;
    this.#onLoad();
  }

  /** @type {(game: Api['Game'], after: number | null) => Promise<void>} */
  async #fetchEntries({ id, seq }, after) {
    if (seq === this.#entriesAt) return;
    this.#entriesAt = seq;
    this.entries = null;
    if (seq - (after ?? -1) < TOLD) return;
    const entries = await readLog(id, { after: after ?? undefined });
    if (seq !== this.#entriesAt) return;
    this.entries = entries;
    this.#onLoad();
  }
}
