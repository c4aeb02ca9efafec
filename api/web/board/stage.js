// Holds a game's board, and redraws it for a turn, a plan, a spectator or a replay.

import { fill, h } from '../lib/dom.js';
import { sameJson } from '../lib/json.js';
import { addHalos, marks } from './marks.js';
import { unsureMarker } from './unknown.js';

/**
 * @typedef {object} Scene
 * @property {Api['Game']} game
 * @property {Table['mode']} mode
 * @property {Api['View'] | null} [view] in place of the game's
 * @property {Api['PlanPreview']['unknown']} [unknown] the parts of that view which cannot be known
 * @property {string} [caveat] said above the board
 * @property {number | null} [you] in place of the game's
 * @property {Api['Choice'][]} [choices]
 * @property {Api['Event'][]} [recent]
 * @property {(choice: Api['Choice']) => void} [choose]
 */

export class Stage {
  element = h('section', { class: 'stage', 'aria-label': 'Board' });
  /** Explains the piece that is picked up; the dock shows it. */
  hint = h('p', { class: 'hint' });
  #memory = {};
  /** @type {string | null} */
  #selected = null;
  /** @type {Scene | undefined} */
  #scene;
  #board;
  #components;

  /**
   * @param {Board | null} board
   * @param {Api['Components']} components
   */
  constructor(board, components) {
    this.#board = board;
    this.#components = components;
    new ResizeObserver(() => addHalos(this.element)).observe(this.element);
    this.element.addEventListener('keydown', ({ key }) => key === 'Escape' && this.#select(null));
  }

  get hasBoard() {
    return this.#board !== null;
  }

  /** What the board knows about the news. */
  get newsSense() {
    return { isUpshot: this.#board?.isUpshot, declines: this.#board?.declines };
  }

  /** @param {Scene} scene */
  show(scene) {
    if (!sameJson(scene.choices, this.#scene?.choices)) this.#selected = null;
    this.#scene = scene;
    this.#draw();
  }

  /** @param {string | null} key */
  #select(key) {
    this.#selected = key;
    this.#draw();
  }

  #draw() {
    if (!this.#scene) return;
    const { game, mode, view = game.view, you = game.you?.seat ?? null, choices = [], recent = [], unknown = [], caveat } = this.#scene;
    if (!view || !this.#board) return fill(this.element, withoutBoard(recent));
    const { file: components, glossary } = this.#components;
    const selected = this.#selected;
    /** @type {Table} */
    const table = {
      view, you, mode, choices, recent, components, glossary, selected,
      seats: game.seats.map(({ seat, name }) => ({ seat, name: name ?? `Seat ${seat + 1}` })),
      waitingFor: game.waiting_for,
      options: { ...game.options },
      memory: this.#memory,
      unsure: unsureMarker(unknown),
      ...marks({
        choices, glossary, selected,
        choose: (choice) => this.#choose(choice),
        select: (key) => this.#select(key),
        redraw: () => this.#draw(),
      }),
    };
    try {
      fill(this.element, caveat && h('p', { class: 'warning caveat' }, caveat), h('div', { class: ['board', game.ruleset] }, this.#board.render(table)));
    } catch (error) {
      // A fault in the drawing must not cost anybody a turn.
      reportError(error);
      fill(this.element, withoutBoard(recent));
    }
    if (this.element.isConnected) addHalos(this.element);
    this.hint.textContent = this.element.querySelector('[data-hint]')?.getAttribute('data-hint') ?? '';
  }

  /** @param {Api['Choice']} wanted perhaps in a sheet that has outlasted its scene */
  #choose(wanted) {
    const choice = this.#scene?.choices?.find(({ command }) => sameJson(command, wanted.command));
    if (!choice) return;
    this.#selected = null;
    this.#scene?.choose?.(choice);
  }
}

/** @param {Api['Event'][]} recent */
function withoutBoard(recent) {
  return h('div', { class: 'card stack' },
    h('p', { class: 'soft' }, 'No board can be shown for this game. Follow it in the log, and play from the list of choices.'),
    h('ul', { class: 'events' }, recent.map(({ text }) => h('li', {}, text))));
}
