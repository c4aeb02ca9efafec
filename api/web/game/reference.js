import { termText } from '../board/marks.js';
import { h } from '../lib/dom.js';
import { rulesetOf } from '../lib/rulesets.js';
import { inWords } from '../lib/words.js';

/**
 * The options that a game is played with.
 * @param {Api['GameSummary']} game
 */
export function optionList(game) {
  /** @type {Record<string, unknown>} */
  const options = { ...game.options };
  return (rulesetOf(game.ruleset)?.options ?? []).map(({ name, label, choices }) =>
    `${label}: ${choices.find(({ value }) => value === options[name])?.label ?? options[name]}`);
}

/**
 * Every card, tile and place, explained.
 * @param {Api['Game']} game
 * @param {Api['Components']} components
 */
export function referencePanel(game, { glossary, assumed }) {
  const ruleset = rulesetOf(game.ruleset);
  const kinds = [...new Set(glossary.map(({ kind }) => kind))];
  return [
    h('p', {}, ruleset?.summary),
    optionList(game).map((option) => h('p', { class: 'soft' }, option)),
    h('div', {},
      kinds.map((kind) => h('details', {}, h('summary', {}, inWords(kind)),
        h('dl', { class: 'terms' }, glossary.filter((term) => term.kind === kind).map((term) => [h('dt', {}, term.name), h('dd', {}, termText(term))])))),
      assumed.length > 0 && h('details', {}, h('summary', {}, 'Assumed values'),
        h('ul', { class: 'events' }, assumed.map(({ note }) => h('li', {}, note))))),
    h('small', {}, ruleset?.credits),
  ];
}
