// The guide of a first game: it explains each kind of decision when it first comes up.

import { fill, h } from '../lib/dom.js';
import { recallOwn, rememberOwn } from '../lib/session.js';
import { complain } from '../ui/messages.js';
import { loadCourse } from './courses.js';
import { WORDS } from './words.en.js';

/** @import { LiveGame } from '../game/live-game.js' */
/** @import { Course } from './courses.js' */

/**
 * Empty and hidden, except in a guided game.
 * @param {LiveGame} live
 */
export function guidePanel(live) {
  const panel = h('aside', { class: 'guide', 'aria-label': WORDS.guide, 'aria-live': 'polite', hidden: true });
  const { ruleset, seeded, title } = live.game;
  // Only a game that may be a guided one fetches the course.
  if (live.playing && seeded && title) {
    loadCourse(ruleset).then((course) => course?.lessons.title === title && teach(panel, live, course), complain);
  }
  return panel;
}

/**
 * @param {HTMLElement} panel
 * @param {LiveGame} live
 * @param {Course} course
 */
function teach(panel, live, course) {
  /** @type {Set<string>} */
  const learnt = new Set(recallOwn('guide', live.game.id));
  /** @type {string | undefined} */
  let shown;

  /** @param {string} topic */
  function learn(topic) {
    learnt.add(topic);
    rememberOwn('guide', live.game.id, [...learnt]);
  }

  function draw() {
    const topics = topicsNow(live, course);
    // Whoever plays on has done with the lesson, as if they had closed it.
    if (shown && !topics.includes(shown)) learn(shown);
    const next = topics.find((topic) => !learnt.has(topic));
    panel.hidden = topics.length === 0;
    if (next === shown && panel.hasChildNodes()) return;
    shown = next;
    fill(panel, next ? lesson(next) : h('button', { class: 'button quiet small', 'data-key': 'guide', onclick: repeat }, WORDS.explain));
  }

  function repeat() {
    learnt.delete(topicsNow(live, course).at(-1) ?? '');
    draw();
  }

  /** @param {string} topic */
  function lesson(topic) {
    const { title, text } = course.lessons.topics[topic];
    return h('div', { class: 'lesson' },
      h('button', { class: 'button small', 'data-key': 'guide', onclick: () => (learn(topic), draw()) }, WORDS.understood),
      h('h3', {}, title), h('p', {}, text));
  }

  live.watch(draw);
  draw();
}

/**
 * What there is to explain, with the decision in hand last.
 * @param {LiveGame} live
 * @param {Course} course
 */
function topicsNow({ game, turn, planner, playing }, course) {
  const { view, you } = turn.preview ?? game;
  if (!playing || planner || !you) return [];
  const prompt = turn.next(game);
  if (!prompt) return turn.steps.length > 0 ? ['confirm'] : [];
  const decision = course.decision(view, you.seat, prompt.choices.map(({ command }) => command));
  return [...course.remarks(view, you.seat), decision].flatMap((topic) => (topic && topic in course.lessons.topics ? [topic] : []));
}
