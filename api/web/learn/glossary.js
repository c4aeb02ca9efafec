// Every card, tile and place in words, and which of their values are stand-ins.

import { termText } from '../board/marks.js';
import { h } from '../lib/dom.js';
import { inWords } from '../lib/words.js';
import { WORDS } from './words.en.js';

/** @typedef {{text?: string, note: string}} StandIn what the value is, and how it was arrived at */

/**
 * @param {Api['Components']} components
 * @param {{kinds: Record<string, string>, standIns: StandIn[]} | null} manual null for a ruleset without a course
 */
export function glossaryLists({ glossary, assumed }, manual) {
  const kinds = [...new Set(glossary.map(({ kind }) => kind))];
  /** @type {StandIn[]} */
  const standIns = manual?.standIns ?? assumed;
  return h('div', { class: 'folds' },
    kinds.map((kind) => h('details', {}, h('summary', {}, manual?.kinds[kind] ?? inWords(kind)),
      h('dl', { class: 'glossary' }, glossary.filter((term) => term.kind === kind).map((term) => h('div', {}, h('dt', {}, term.name), h('dd', {}, termText(term))))))),
    standIns.length > 0 && h('details', {}, h('summary', {}, WORDS.assumed),
      h('div', { class: 'prose' }, h('p', {}, WORDS.assumedWhy), h('ul', {}, standIns.map(({ text, note }) => h('li', {}, text && h('p', {}, h('b', {}, text)), note))))));
}
