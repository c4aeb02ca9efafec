import { api, whenLoginEnds } from './lib/api.js';
import { keepBadge } from './lib/badge.js';
import { fill, landmark } from './lib/dom.js';
import { installWorker } from './lib/installed.js';
import { followAccount } from './lib/language-choice.js';
import { loadWords, t } from './lib/language.js';
import { finishLogouts } from './lib/logout.js';
import { resumePush } from './lib/push.js';
import { isEntrance, startRouter } from './lib/router.js';
import { me, watchUser } from './lib/session.js';
import { onSite } from './lib/site.js';
import { failurePage } from './pages/failures.js';
import { logInAgain, loginPage, signupPage } from './pages/login.js';
import { watchAnnouncement } from './ui/announcement.js';
import { drawMasthead } from './ui/masthead.js';
import { raiseToasts } from './ui/messages.js';
import { followName } from './ui/own-name.js';
import { applyTheme } from './ui/theme.js';

await loadWords('common', 'web');
fill(landmark('skip'), t('site-skip'));
// The page names its icons and manifest by relative addresses, which another screen's path would lead astray.
for (const [rel, path] of [['icon', '/web/rose.svg'], ['apple-touch-icon', '/web/icons/apple-touch.png'], ['manifest', '/manifest.webmanifest']]) {
  document.querySelector(`link[rel=${rel}]`)?.setAttribute('href', onSite(path));
}
watchUser();
finishLogouts();
whenLoginEnds(logInAgain);
// The language may have been changed on another device. If this fails, the next visit makes it good.
if (me() && !isEntrance()) api.get('/v1/me').then((account) => (followAccount(account), followName(account)), () => {});
installWorker();
// A login that has ended must not be asked for again on a screen that works without one.
if (!me() || !isEntrance()) resumePush();
keepBadge();
applyTheme();
raiseToasts();
drawMasthead();
watchAnnouncement();
// The server gives this page for the same paths: see `PAGES` in api/src/http/web_client.rs.
startRouter([
  { path: '/', open: async (visit) => (await import('./pages/home.js')).homePage(visit) },
  { path: '/authorize', private: true, open: async () => (await import('./pages/consent.js')).authorizePage() },
  { path: '/clubs', open: async (visit) => (await import('./clubs/list-page.js')).clubsPage(visit) },
  { path: '/clubs/{id}', open: async (visit) => (await import('./clubs/club-page.js')).clubPage(visit) },
  { path: '/device', private: true, open: async (visit) => (await import('./pages/consent.js')).devicePage(visit) },
  { path: '/games/{id}', open: async (visit) => (await import('./pages/game.js')).gamePage(visit) },
  { path: '/import', private: true, open: async (visit) => (await import('./pages/import.js')).importPage(visit) },
  { path: '/leaderboard', open: async (visit) => (await import('./pages/leaderboard.js')).leaderboardPage(visit) },
  { path: '/learn/{id}', open: async (visit) => (await import('./learn/page.js')).learnPage(visit) },
  { path: '/lobby', open: async (visit) => (await import('./pages/lobby.js')).lobbyPage(visit) },
  { path: '/login', open: loginPage },
  { path: '/new', private: true, open: async (visit) => (await import('./pages/new-game.js')).newGamePage(visit) },
  { path: '/operator', private: true, open: async (visit) => (await import('./pages/operator.js')).operatorPage(visit) },
  { path: '/reset-password', open: async (visit) => (await import('./pages/email-links.js')).resetPasswordPage(visit) },
  { path: '/search', open: async (visit) => (await import('./archive/search-page.js')).searchPage(visit) },
  { path: '/settings', private: true, open: async (visit) => (await import('./pages/settings.js')).settingsPage(visit) },
  { path: '/signup', open: signupPage },
  { path: '/statistics', open: async (visit) => (await import('./archive/ruleset-page.js')).statisticsPage(visit) },
  { path: '/tournaments', open: async (visit) => (await import('./tournaments/list-page.js')).tournamentsPage(visit) },
  { path: '/tournaments/new', private: true, open: async (visit) => (await import('./tournaments/new-page.js')).newTournamentPage(visit) },
  { path: '/tournaments/{id}', open: async (visit) => (await import('./tournaments/page.js')).tournamentPage(visit) },
  { path: '/users/{id}', open: async (visit) => (await import('./pages/profile.js')).profilePage(visit) },
  { path: '/values', open: async (visit) => (await import('./values/sets.js')).valuesPage(visit) },
  { path: '/values/{id}', open: async (visit) => (await import('./values/form.js')).valuesFormPage(visit) },
  { path: '/verify-email', open: async (visit) => (await import('./pages/email-links.js')).verifyEmailPage(visit) },
], { onChange: drawMasthead, failure: failurePage });
