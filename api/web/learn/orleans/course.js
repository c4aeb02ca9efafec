import { t } from '../../lib/language.js';

/**
 * The view does not name its decision, so the first of these commands that is on offer does.
 * @type {Partial<Record<Api['OrleansCommand']['type'], string>>}
 */
const TOPICS = {
  veto: 'veto',
  draw: 'draw',
  pass: 'turn',
  keep_indulgences: 'play_indulgence',
  send: 'deed',
  perform: 'completed',
  recruit: 'village',
  take_tile: 'tile',
  travel: 'travel',
  buy_development: 'pharmacy',
  assign: 'newcomer',
  install: 'install',
  shelter: 'shelter',
  give_good: 'food',
  pay_coins: 'food',
  surrender: 'loss',
  take_indulgence: 'take_indulgence',
  draw_indulgence: 'take_indulgence',
  train: 'offer',
  bury: 'bury',
  sweep: 'sweep',
};

/** The places that bring followers or stations. */
const EARNING = ['farm_house', 'village', 'university', 'castle', 'monastery', 'guildhall'];
/** Commands that do nothing, or take back what was done. */
const IDLE = ['pass', 'decline', 'finish', 'keep_indulgences', 'recall'];

/** @type {import('../courses.js').Course} */
export const course = {
  variants: [
    { id: 'plain', options: {}, seed: 'first game' },
    // This deal has one round fewer, and no plague card that closes a place.
    { id: 'plague', options: { plague: true }, seed: 'first plague 11' },
  ],
  manual: () => import('./manual.js'),
  pictures: () => import('./pictures.js'),
  title: () => t('orleans-guided-title'),
  recap: () => [t('orleans-guided-recap-1'), t('orleans-guided-recap-2'), t('orleans-guided-recap-3')],

  /** @param {Api['OrleansView']} view whose rounds have more decisions with The Plague */
  parts: ({ plague }) => (plague ? 4 : 5),

  /** @param {Api['OrleansView']} view */
  part: ({ round }) => round,

  /** @param {Api['OrleansView']} view */
  isFinale: ({ round, rounds }) => round === rounds,

  habits: [
    ({ type, place }) => type === 'fill' && EARNING.includes(place),
    ({ type, take }) => type === 'fill' || take,
    ({ type }) => type === 'commit',
    // The fullest draw is listed first.
    (command, all) => command === all.find(({ type }) => type === 'draw'),
    ({ type }) => !IDLE.includes(type),
  ],

  /**
   * @param {Api['OrleansView']} view
   * @param {number} seat
   * @param {Api['OrleansCommand'][]} commands
   */
  decision({ phase, hourglass, players }, seat, commands) {
    if (players[seat].items_owed > 0) return 'torture';
    if (phase === 'planning') return 'plan';
    const topic = Object.entries(TOPICS).find(([type]) => commands.some((command) => command.type === type))?.[1];
    if (phase === 'event' && (topic === 'village' || topic === 'take_indulgence')) return 'offer';
    if (topic === 'play_indulgence' && !commands.some(({ type }) => type === 'play_indulgence')) return 'no_indulgence';
    if (topic === 'food' && hourglass?.event === 'retraining') return 'retraining';
    // A Bathhouse's draw is answered even if it fits nowhere.
    return topic ?? (players[seat].drawn.length > 0 ? 'newcomer' : commands[0].type);
  },

  /** @param {Api['OrleansView']} view */
  remarks({ round, phase, players }, seat) {
    const { bag, market, plague } = players[seat];
    return phase !== 'planning' ? [] : [
      // What is new on the table comes first, and the plague cards before the first move.
      (market.includes('corpse') || bag.some(({ piece }) => piece === 'corpse')) && 'corpses',
      Boolean(plague?.doctor_at_home) && 'doctor',
      Boolean(plague) && 'plague_cards',
      'plan',
      'events',
      round > 1 && 'bag',
      Boolean(plague) && round > 2 && 'indulgences',
      round > 2 && 'points',
      round > 3 && 'census',
    ];
  },
};
