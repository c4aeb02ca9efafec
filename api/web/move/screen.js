// What the page of a link in mail shows: first the move and its one button, then what helps to decide.

import { h } from '../lib/dom.js';
import { parts, t } from '../lib/language.js';
import { localTime, relativeTime } from '../lib/words.js';
import { choiceList } from '../ui/choices.js';
import { button, copyable } from '../ui/forms.js';
import { gate, linkButton } from '../ui/gate.js';
import { card } from '../ui/lists.js';
import { messageOf } from '../ui/messages.js';
import { shield, shieldLastTap } from '../ui/shield.js';
import { stillBoard } from './board.js';

/** @import { MailedTurn, Outcome } from './mailed-turn.js' */

/** @param {string} [game] its id, if the link has ever worked on this page */
export const deadLink = (game) => gate(t('mailed-dead'),
  h('p', {}, t('mailed-dead-why')),
  game ? linkButton(t('mailed-open-game'), `/games/${game}`, 'primary') : linkButton(t('home-my-games'), '/', 'primary'));

/**
 * Shows the turn, now and after each change.
 * @param {MailedTurn} turn
 * @param {(page: Page) => void} show
 */
export function turnScreen(turn, show) {
  const board = stillBoard(turn);
  /** @type {unknown[]} */
  let shown = [];
  function draw() {
    const { view, chosen, outcome } = turn;
    if (!view || turn.dead) return show(deadLink(view?.game_id));
    const { decision } = view;
    const others = decision?.choices.filter((choice) => choice !== chosen) ?? [];
    const choices = others.length > 0 && choiceList(others, (choice) => turn.choose(choice));
    const heading = h('h1', { tabindex: -1 }, decision?.question ?? view.headline);
    const confirm = chosen && button(t('mailed-confirm'), () => turn.confirm(), 'primary confirm');
    const caution = chosen?.irreversible ? t('mailed-irreversible') : view.game?.tournament?.allow.undo === false && t('tourney-no-undo');
    const gameLink = linkButton(t('mailed-open-game'), `/games/${view.game_id}`, decision ? '' : 'primary');
    const deadline = decision && view.deadline && h('p', { class: 'soft' }, parts('mailed-deadline', { when: relativeTime(view.deadline), time: localTime(view.deadline) }));
    show({
      title: decision ? `${t('mailed-title')} · ${view.game_name}` : view.game_name,
      content: h('div', { class: 'page slim stack mailed' },
        h('section', { class: 'card stack' },
          h('p', { class: 'kicker' }, parts('mailed-seat', { game: h('bdi', {}, view.game_name), player: h('bdi', {}, view.player) })),
          outcome && outcomeLine(outcome),
          decision && view.state !== 'open' && outcome?.kind !== 'made' && !chosen && h('p', { class: 'soft' }, view.headline),
          heading,
          chosen && [h('p', { class: 'chosen' }, chosen.label), caution && h('p', { class: 'warning' }, caution), confirm],
          deadline,
          decision ? !chosen && [h('p', { class: 'soft' }, t('mailed-choose')), choices] : gameLink),
        lines(t('mailed-position'), view.position),
        lines(t('mailed-events'), view.events),
        chosen && choices && card(t('mailed-other-choices'), choices),
        decision && gameLink,
        turn.receipt && copyable(t('mailed-receipt'), turn.receipt, t('replay-receipt-help')),
        board.element),
    });
    board.show(view.game);

    const showing = [decision?.prompt, chosen?.key, outcome];
    if (shown.length > 0 && showing.some((part, index) => part !== shown[index])) {
      scrollTo(0, 0);
      // Not the button, which a key that is held down would press.
      heading.focus({ preventScroll: true });
    }
    shown = showing;
    // Whatever now lies under the finger must not take the second half of a double tap.
    shieldLastTap();
    if (confirm) shield(confirm.getBoundingClientRect());
  }
  turn.onchange = draw;
  draw();
}

/** @type {(title: string, all: string[]) => Child} */
const lines = (title, all) => all.length > 0 && card(title, h('ul', { class: 'lines' }, all.map((line) => h('li', {}, line))));

/** @param {Outcome} outcome */
function outcomeLine(outcome) {
  if (outcome.kind === 'made') return h('p', { class: 'made', role: 'alert' }, t('mailed-made', { move: outcome.move }));
  return h('p', { class: 'warning', role: 'alert' }, outcome.kind === 'refused' ? messageOf(outcome.error) : t(`mailed-${outcome.kind}`));
}
