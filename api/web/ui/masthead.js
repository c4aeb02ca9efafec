import { fill, h, landmark } from '../lib/dom.js';
import { t } from '../lib/language.js';
import { isEntrance, via } from '../lib/router.js';
import { me } from '../lib/session.js';
import { pathOf } from '../lib/site.js';
import { languageButton } from './languages.js';

export function drawMasthead() {
  /**
   * @param {string} href
   * @param {string} text
   */
  const link = (href, text) => h('a', { href, 'aria-current': href === pathOf() ? 'page' : null }, text);
  fill(landmark('masthead'),
    h('a', { class: 'brand', href: '/', 'aria-label': t('site-home') }, h('img', { src: '/web/rose.svg', alt: '', width: 30, height: 30 }), h('span', {}, 'Parvis')),
    h('nav', { 'aria-label': t('site-menu') },
      link('/lobby', t('site-lobby')),
      link('/tournaments', t('tourney-menu')),
      link('/leaderboard', t('site-ranks')),
      me() ? [link('/new', t('site-new')), link('/settings', t('site-settings'))] : link(isEntrance() ? '/login' : via('/login'), t('site-log-in')),
      !me() && languageButton()));
}
