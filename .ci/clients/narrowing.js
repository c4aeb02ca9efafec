// The room for later games must not cost a user of openapi-typescript the types of today's.
/** @import { components } from 'parvis-openapi' */
/** @typedef {components['schemas']} Api */

/** @type {(view: Api['View']) => Api['OrleansView'] | undefined} */
export const orleans = (view) => (view.ruleset === 'orleans' ? view : undefined);

/** @type {(command: Api['Command']) => number} */
export const donation = (command) => (command.type === 'donate' ? command.coins : 0);

/** @type {Api['Command']} */
// @ts-expect-error A donation names its coins.
export const vague = { type: 'donate' };
