import { h } from '../lib/dom.js';
import { t } from '../lib/language.js';
import { rulesetOf } from '../lib/rulesets.js';

/**
 * The options that a game is played with.
 * @param {Pick<Api['GameSummary'], 'ruleset' | 'options'>} game or a tournament
 */
export function optionList(game) {
  /** @type {Record<string, unknown>} */
  const options = { ...game.options };
  return (rulesetOf(game.ruleset)?.options ?? []).map(({ name, label, choices }) =>
    t('game-option', { option: label, value: choices.find(({ value }) => value === options[name])?.label ?? String(options[name]) }));
}

/**
 * The Rules tab. Its texts and pictures are fetched when it is first opened.
 * @param {Api['Game']} game
 * @param {Api['Components']} components
 */
export async function referencePanel(game, components) {
  const { rulesTab } = await import('../learn/rules-tab.js');
  return h('div', { class: 'stack rules-tab' }, await rulesTab(game, components, optionList(game)));
}
