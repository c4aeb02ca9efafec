// What the screens of statistics share.

import { h } from '../lib/dom.js';
import { language, t } from '../lib/language.js';
import { menu } from '../ui/forms.js';

/** @param {number} value */
export const decimal = (value) => value.toLocaleString(language, { maximumFractionDigits: 1 });

/** @param {number} share from 0 to 1 */
export const percent = (share) => share.toLocaleString(language, { style: 'percent' });

/** @param {number} share of the full width. A figure beside it says the same. */
export const bar = (share) => h('span', { class: ['share-bar', share < 0 && 'loss'], 'aria-hidden': true, style: { '--share': String(Math.abs(share)) } });

/**
 * @param {Child[]} columns the first heads the rows' names
 * @param {Child[][]} rows each a name and its figures
 */
export function figureTable(columns, rows) {
  return h('table', { class: 'ranking figures' },
    h('thead', {}, h('tr', {}, columns.map((name, index) => h('th', { scope: 'col', class: index > 0 && 'number' }, name)))),
    h('tbody', {}, rows.map(([name, ...figures]) => h('tr', {}, h('th', { scope: 'row' }, name), figures.map((figure) => h('td', { class: 'number' }, figure))))));
}

/** @param {string | null} chosen a value of `with_bots` */
export const companyMenu = (chosen) => menu(t('stats-company'), 'with_bots', [['', t('stats-company-any')], ['false', t('stats-company-people')], ['true', t('stats-company-bots')]], chosen);

/**
 * A menu for each of a ruleset's options, in which any value can be left open.
 * @param {Api['Ruleset'] | undefined} ruleset
 * @param {URLSearchParams} chosen
 */
export function optionMenus(ruleset, chosen) {
  return (ruleset?.options ?? []).map(({ name, label, choices }) =>
    menu(label, `option.${name}`, [['', t('stats-any')], ...choices.map(({ value, label }) => /** @type {const} */ ([value, label]))], chosen.get(`option.${name}`)));
}

/**
 * The API's parameter `options`.
 * @param {Api['Ruleset'] | undefined} ruleset
 * @param {Record<string, string>} values of a form with its `optionMenus`
 */
export function optionsOf(ruleset, values) {
  const chosen = (ruleset?.options ?? []).map(({ name, choices }) => [name, choices.find(({ value }) => String(value) === values[`option.${name}`])?.value]);
  return JSON.stringify(Object.fromEntries(chosen));
}

/** @param {Record<string, string>} values as a query, without the empty ones */
export const queryOf = (values) => new URLSearchParams(Object.entries(values).filter(([, value]) => value));
