// The guide of a first game: it explains each kind of decision when it first comes up.

import { fill, h } from '../lib/dom.js';
import { recallOwn, rememberOwn } from '../lib/session.js';
import { complain } from '../ui/messages.js';
import { loadCourse } from './courses.js';
import { COMMON_TOPICS, WORDS } from './words.en.js';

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
    let draw = () => {};
    // It watches before the board does, which aims at its targets in the room that is left.
    live.watch(() => draw());
    loadCourse(ruleset).then((course) => {
      if (course?.lessons.title === title) draw = teacher(panel, live, course);
      draw();
    }, complain);
  }
  return panel;
}

/**
 * @param {HTMLElement} panel
 * @param {LiveGame} live
 * @param {Course} course
 * @returns {() => void} brings the panel up to date
 */
function teacher(panel, live, course) {
  const lessons = { ...COMMON_TOPICS, ...course.lessons.topics };
  /** @type {Set<string>} */
  const learnt = new Set(recallOwn('guide', live.game.id));
  /** @type {{topic?: string, decision?: string}} */
  let shown = {};

  /** @param {string} topic */
  function learn(topic) {
    learnt.add(topic);
    rememberOwn('guide', live.game.id, [...learnt]);
  }

  function draw() {
    const { decision, topics } = agenda(live, course);
    // Whoever plays on has done with the lesson, as if they had closed it.
    if (shown.topic && (decision !== shown.decision || !topics.includes(shown.topic))) learn(shown.topic);
    const topic = topics.find((one) => one in lessons && !learnt.has(one));
    const unchanged = topic === shown.topic && decision === shown.decision;
    shown = { topic, decision };
    if (unchanged) return;
    const again = decision && decision in lessons && guideButton(WORDS.explain, 'quiet', () => learnt.delete(decision));
    fill(panel, topic ? lesson(topic) : again);
    panel.hidden = !topic && !again;
  }

  /** @type {(label: string, kind: string, action: () => unknown) => HTMLElement} */
  const guideButton = (label, kind, action) => h('button', { class: ['button small', kind], 'data-key': 'guide', onclick: () => (action(), draw()) }, label);

  /** @param {string} topic */
  const lesson = (topic) => h('div', { class: 'lesson', 'data-topic': topic },
    h('h3', {}, lessons[topic].title), h('p', {}, lessons[topic].text), guideButton(WORDS.understood, '', () => learn(topic)));

  return draw;
}

/**
 * The decision in hand, and all that there is to explain, in order.
 * @param {LiveGame} live
 * @param {Course} course
 * @returns {{decision?: string, topics: string[]}}
 */
function agenda({ game, turn, planner, playing }, course) {
  const { view, you } = turn.preview ?? game;
  if (!playing || planner || !you) return { topics: [] };
  const prompt = turn.next(game);
  if (!prompt) return turn.steps.length > 0 ? { decision: 'confirm', topics: ['confirm'] } : { topics: [] };
  const decision = course.decision(view, you.seat, prompt.choices.map(({ command }) => command));
  const untouched = you.last_turn === null && turn.steps.length === 0;
  const remarks = course.remarks(view, you.seat);
  // The decision comes first, unless the course gives it a place among the remarks.
  return { decision, topics: [untouched && 'welcome', !remarks.includes(decision) && decision, ...remarks].flatMap((topic) => topic || []) };
}
