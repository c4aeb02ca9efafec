// A spot, and the rogue on it as far as the viewer knows it.

import { playerName, recentDetails, standIn } from '../../board/lookups.js';
import { svg } from '../../lib/dom.js';
import { clipped } from '../../lib/words.js';
import { handle, held, kindOf, PAID_SWORDSMAN, rated, rewardText, sameSpot, whose } from './facts.js';
import { at, icon, words } from './icons.js';
import { rewardArt, shortName, token } from './pieces.js';

/** @import { Court, Rogue, Spot } from './facts.js' */
/** @typedef {Api['CourtOfMiraclesOccupantView']} Occupant */

const ORDINALS = ['1st', '2nd', '3rd'];
const MAX_NAME = 10;
/** A name of more letters than this could reach the next spot's, so it is set to a width that cannot. */
const [SHORT_NAME, NAME_WIDTH] = [7, 54];

/** @param {Spot} spot */
const idOf = ({ neighbourhood, number }) => `${neighbourhood}/${number}`;

/** @param {string[]} names */
const either = (names) => new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(names);

/**
 * Centred on the origin.
 * @param {Court} table
 * @param {Api['CourtOfMiraclesNeighbourhoodView']} place
 * @param {Api['CourtOfMiraclesSpotView']} view
 */
export function spotArt(table, place, { number, reward, occupant }) {
  const spot = { neighbourhood: place.id, number };
  const mark = standIn(table, 'neighbourhood', place.id);
  const name = `${place.name} ${number}`;
  const text = `Placing here gives ${rewardText(reward)}${mark && ' (a stand-in value)'}. In a tied standoff the lowest spot wins, and this is spot ${number}.`;
  if (occupant) return taken(table, spot, occupant, { label: name, text });

  const art = svg('g', {},
    halo(),
    svg('circle', { class: 'well', r: 22 }),
    at(-7, 0, rewardArt(reward)),
    'amount' in reward && words(mark ? 11.5 : 10, 5, 'amount', [reward.amount, svg('tspan', { class: 'asterisk', dy: -3 }, mark)]),
    words(0, 36, 'caption faint', number === 1 ? 'wins ties' : ORDINALS[number - 1]));
  const [rogue, from] = [held(table, 'reserve'), held(table, 'spot')];
  return table.target(art, {
    label: `${name}, free, ${rewardText(reward)}`,
    text,
    direct: table.selected !== null,
    when: (command) => (command.type === 'place' && sameSpot(spot, command.spot) && (rogue ?? command.rogue) === command.rogue)
      || (command.type === 'move' && sameSpot(spot, command.to) && idOf(command.from) === from),
  });
}

const halo = () => svg('circle', { class: 'halo', r: 26 });

/** @type {(table: Court, spot: Spot, occupant: Occupant, ground: {label: string, text: string}) => SVGGElement} */
function taken(table, spot, occupant, ground) {
  const { owner, paid, seen_by: seenBy, face_up: faceUp } = occupant;
  const suspects = table.view.players[owner].unseen_rogues.find((unseen) => sameSpot(spot, unseen.spot))?.could_be ?? [];
  const rogue = occupant.rogue ?? (suspects.length === 1 ? suspects[0] : undefined);
  const strength = paid ? String(PAID_SWORDSMAN) : rogue ? undefined : strengthRange(table, suspects);
  const deduced = Boolean(rogue && !occupant.rogue);
  const name = rogue ? shortName(table, rogue) : clipped(playerName(table, owner), MAX_NAME);
  const isNew = hasJustArrived(table, spot);
  const art = svg('g', {},
    halo(),
    faceUp && svg('circle', { class: 'rays', r: 25.5 }),
    token(table, { owner, rogue, strength, deduced }),
    !faceUp && seenBy.length > 0 && at(17, -16, svg('circle', { class: 'crest', r: 8 }), svg('g', { class: 'on-piece' }, icon('eye', { size: 13 }))),
    isNew && svg('path', { class: 'spark', d: 'M-18-25l2 6 6 2-6 2-2 6-2-6-6-2 6-2Z' }),
    svg('text', { y: 36, class: ['caption', deduced && 'deduced'], ...(name.length > SHORT_NAME && { textLength: NAME_WIDTH, lengthAdjust: 'spacingAndGlyphs' }) }, name));

  const what = rogue ? rated(table, rogue) : `rogue, ${suspects.length > 3 ? `strength ${strength}` : either(suspects.map((kind) => kindOf(table, kind).name))}`;
  /** @type {Caption} */
  const caption = {
    label: `${ground.label}: ${whose(table, owner)} ${what}, ${paid ? 'paid' : faceUp ? 'face up' : 'face down'}`,
    term: rogue && ['rogue', rogue],
    text: [knowledge(table, occupant, suspects), isNew && 'It has just arrived.', ground.text].filter(Boolean).join(' '),
  };
  return respond(table, art, spot, occupant, caption);
}

/**
 * A rogue is picked up if that starts a choice, and is otherwise the target of any that ends on it.
 * @type {(table: Court, art: SVGGElement, spot: Spot, occupant: Occupant, caption: Caption) => SVGGElement}
 */
function respond(table, art, spot, occupant, caption) {
  const other = held(table, 'spot');
  const awaitsPay = occupant.owner === table.you && occupant.rogue === 'swordsman' && occupant.face_up && !occupant.paid;
  /** @type {(command: Api['CourtOfMiraclesCommand']) => string[]} */
  const swapped = (command) => (command.type === 'swap' ? [command.first, command.second].map(idOf) : []);
  /** @param {Api['CourtOfMiraclesCommand']} command */
  const endsHere = (command) => (command.type === 'send_home' && sameSpot(spot, command.spot))
    || (awaitsPay && (command.type === 'pay_swordsman' || command.type === 'decline_swordsman'))
    || (other !== undefined && other !== idOf(spot) && swapped(command).includes(other) && swapped(command).includes(idOf(spot)));
  if (table.choices.some(({ command }) => endsHere(command))) return table.target(art, { ...caption, direct: true, when: endsHere });
  return table.source(art, {
    ...caption,
    key: handle('spot', idOf(spot)),
    when: (command) => (command.type === 'move' && sameSpot(spot, command.from)) || swapped(command).includes(idOf(spot)),
  });
}

/** @type {(table: Court, occupant: Occupant, suspects: Rogue[]) => string} */
function knowledge(table, { seen_by: seenBy, face_up: faceUp }, suspects) {
  if (faceUp) return 'The standoff has shown it to everybody.';
  const spies = seenBy.map((seat) => `${seat === table.you ? 'You have' : `${playerName(table, seat)} has`} spied on it.`);
  const kinds = suspects.map((kind) => `${kindOf(table, kind).name} (${kindOf(table, kind).strength})`);
  const guess = kinds.length === 1 ? 'You have not seen its face, but it can be nothing else.' : `From what you have seen, it could be: ${either(kinds)}.`;
  return [...(kinds.length > 0 ? [guess] : []), ...spies].join(' ');
}

/** @type {(table: Court, suspects: Rogue[]) => string} */
function strengthRange(table, suspects) {
  const strengths = suspects.flatMap((kind) => [kindOf(table, kind).strength, ...(kind === 'swordsman' ? [PAID_SWORDSMAN] : [])]);
  return [...new Set([Math.min(...strengths), Math.max(...strengths)])].join('–');
}

/** @type {(table: Court, spot: Spot) => boolean} */
function hasJustArrived(table, spot) {
  /** @type {Api['CourtOfMiraclesEvent'][]} */
  const events = recentDetails(table);
  return events.some((event) => {
    if (event.type === 'rogues_swapped') return sameSpot(spot, event.first) || sameSpot(spot, event.second);
    return (event.type === 'rogue_placed' && sameSpot(spot, event.spot)) || (event.type === 'rogue_moved' && sameSpot(spot, event.to));
  });
}
