import { t } from '../../lib/language.js';

/** @type {import('../courses.js').Course} */
export const course = {
  variants: [
    { id: 'plain', options: {}, seed: 'first game 3' },
    { id: 'new-persons', options: { new_persons: true }, seed: 'first game 3' },
    { id: 'first-edition', options: { edition: '2007' }, seed: 'first game 3' },
  ],
  manual: () => import('./manual.js'),
  pictures: () => import('./pictures.js'),
  title: () => t('dame-guided-title'),
  recap: () => [t('dame-guided-recap-1'), t('dame-guided-recap-2'), t('dame-guided-recap-3')],
  parts: () => 3,

  /** @param {Api['NotreDameView']} view */
  part: ({ round }) => round,

  /** @param {Api['NotreDameView']} view */
  isFinale: ({ round, rounds }) => round === rounds,

  habits: [({ take_message: message }) => message, ({ type }) => type !== 'pass' && type !== 'waste_card'],

  /** @param {Api['NotreDameView']} view */
  decision: (view, seat) => view.players[seat].decision?.type ?? '',

  /** @param {Api['NotreDameView']} view */
  remarks({ round, rat_limit: limit, players }, seat) {
    const { rats_after_plague: rats, supply } = players[seat];
    return [(rats ?? 0) > limit && 'overrun', round > 1 && 'rats', supply === 0 && 'cubes', round > 2 && 'cathedral'];
  },
};
