// What the forms for standing orders share, in a game and in the settings.

import { api } from '../lib/api.js';
import { button } from './forms.js';
import { toast } from './messages.js';

/**
 * Forgets the orders that are saved for all games of a title.
 * @param {Api['Ruleset']} ruleset
 * @param {() => unknown} then
 */
export const forgetButton = (ruleset, then) => button('Forget my saved orders', async () => {
  await api.delete('/v1/me/orders/{ruleset}', { path: { ruleset: ruleset.id } });
  toast(`Later games of ${ruleset.name} get the default orders. Those under way keep theirs.`);
  await then();
}, 'small');
