// `/learn/RULESET`: how to play, for anybody.

import { api } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { rulesetOf, rulesets } from '../lib/rulesets.js';

/**
 * @param {Visit} visit
 * @returns {Promise<Page>}
 */
export async function learnPage({ id }) {
  await rulesets();
  const ruleset = rulesetOf(id);
  if (!ruleset) throw new Error('There is no such game here.');
  const { glossary } = await api.get('/v1/rulesets/{ruleset}/components', { path: { ruleset: id } });
  const content = h('div', { class: 'page stack' }, h('h1', {}, ruleset.name), h('p', {}, ruleset.summary),
    h('dl', { class: 'terms' }, glossary.map(({ name, text }) => [h('dt', {}, name), h('dd', {}, text)])));
  return { title: ruleset.name, content };
}
