import { api } from './api.js';

/** @type {Api['Ruleset'][] | undefined} */
let known;

export async function rulesets() {
  known ??= (await api.get('/v1/rulesets')).items;
  return known;
}

/** @param {string} id of a ruleset, once `rulesets()` has answered */
export const rulesetOf = (id) => known?.find((one) => one.id === id);

/** @param {{title: string | null, ruleset: string}} game */
export const titleOf = (game) => game.title ?? rulesetOf(game.ruleset)?.name ?? game.ruleset;
