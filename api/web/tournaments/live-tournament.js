// One tournament as the server last showed it, with the user's own game in it.

import { noteDeal } from '../audit/duplicate.js';
import { api, unlessMissing } from '../lib/api.js';
import { fill, h } from '../lib/dom.js';
import { sameJson } from '../lib/json.js';
import { coalesced } from '../lib/live.js';

export class LiveTournament {
  /**
   * The game of the user's place in the present round, if they may see it. A reserve who came too late for a sealed table's seat may not.
   * @type {Api['GameSummary'] | null}
   */
  game = null;
  /** @type {(() => void)[]} */
  #watchers = [];

  /** @param {Api['Tournament']} tournament */
  constructor(tournament) {
    this.tournament = tournament;
    this.path = { id: tournament.id };
  }

  /** The browser's cache asks with the `ETag`, so a tournament that has not changed is not sent again. */
  refresh = coalesced(async () => this.accept(await api.get('/v1/tournaments/{id}', { path: this.path })));

  /** @param {Api['Tournament']} tournament */
  async accept(tournament) {
    const { you, seq } = tournament;
    if (you?.entered || you?.reserve) noteDeal(tournament);
    const game = you?.game ? await api.get('/v1/games/{id}', { path: { id: you.game } }).catch(unlessMissing) : null;
    // A look that began before a change can end after it.
    if (seq < this.tournament.seq || sameJson([tournament, game], [this.tournament, this.game])) return;
    [this.tournament, this.game] = [tournament, game];
    this.redraw();
  }

  redraw() {
    for (const watcher of this.#watchers) watcher();
  }

  /** @param {Promise<Api['Tournament']>} request one that answers with the changed tournament */
  async change(request) {
    await this.accept(await request);
  }

  /** @param {() => void} watcher called after every change */
  watch(watcher) {
    this.#watchers.push(watcher);
  }

  /**
   * An element that is drawn anew whenever what it shows has changed, and only then, so that it keeps a selection or a scroll.
   * @template Data
   * @param {() => Data} pick
   * @param {(data: Data) => Child} draw
   */
  part(pick, draw) {
    let shown = pick();
    const element = h('div', { class: 'stack' }, draw(shown));
    this.watch(() => {
      const data = pick();
      if (!sameJson(data, shown)) fill(element, draw((shown = data)));
    });
    return element;
  }

  /** @param {Api['TournamentGame']} game whose address is wanted, unless it would lead the user to nothing */
  addressOf({ id, status }) {
    return status !== 'sealed' || id === this.game?.id ? `/games/${id}` : null;
  }
}
