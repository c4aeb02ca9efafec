// A tournament comes whole, with up to 2,000 entrants, so its lists are searched and cut into pages here.

import { fill, h } from '../lib/dom.js';
import { sameJson } from '../lib/json.js';
import { t } from '../lib/language.js';
import { folded } from '../ui/choices.js';
import { button } from '../ui/forms.js';
import { nothing } from '../ui/lists.js';

/** @import { LiveTournament } from './live-tournament.js' */

const PAGE = 25;

/**
 * It keeps its page, its search and its sideways scroll when the tournament changes.
 * @template Item
 * @param {LiveTournament} live
 * @param {object} list
 * @param {() => Item[]} list.items
 * @param {(items: Item[]) => Child} list.draw
 * @param {(item: Item) => string[]} [list.names] by which one is found
 * @param {(item: Item) => boolean} [list.isOwn] whether it is the user's, and so stands first on the pages that lack it
 */
export function longList(live, { items, draw, names, isOwn }) {
  let page = 0;
  const search = h('input', { type: 'search', 'aria-label': t('tourney-search'), placeholder: t('tourney-search'), oninput: () => turnTo(0) });
  const [body, pager] = [h('div'), h('div', { class: 'row spread nowrap pager' })];
  const element = h('div', { class: 'stack tight' }, search, body, pager);
  /** @type {unknown} */
  let drawn;

  /** @param {number} wanted */
  function turnTo(wanted) {
    const all = items();
    search.hidden = !names || all.length <= PAGE;
    const sought = search.hidden ? '' : folded(search.value.trim());
    const found = sought ? all.filter((item) => names?.(item).some((name) => folded(name).includes(sought))) : all;
    const last = Math.max(0, Math.ceil(found.length / PAGE) - 1);
    page = Math.min(Math.max(wanted, 0), last);
    const some = found.slice(page * PAGE, (page + 1) * PAGE);
    const own = sought ? [] : all.filter((item) => isOwn?.(item) && !some.includes(item));
    const state = [own, some, page, found.length, live.tournament.status, live.tournament.you, live.game?.id];
    if (sameJson(state, drawn)) return;
    drawn = state;
    const scrolled = body.firstElementChild?.scrollLeft ?? 0;
    fill(body, sought && found.length === 0 ? nothing(t('tourney-not-found')) : draw([...own, ...some]));
    body.firstElementChild?.scrollTo(scrolled, 0);
    fill(pager, last > 0 && [
      button('‹', () => leaf(page - 1), '', { 'aria-label': t('tourney-previous'), disabled: page === 0 }),
      h('small', { role: 'status' }, t('tourney-page', { from: page * PAGE + 1, to: page * PAGE + some.length, count: found.length })),
      button('›', () => leaf(page + 1), '', { 'aria-label': t('tourney-next'), disabled: page === last }),
    ]);
  }

  /** @param {number} wanted a page, which is read from its top */
  function leaf(wanted) {
    turnTo(wanted);
    element.scrollIntoView();
  }

  live.watch(() => turnTo(page));
  turnTo(0);
  return element;
}
