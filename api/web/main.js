import { whenLoginEnds } from './lib/api.js';
import { reopen, startRouter } from './lib/router.js';
import { me } from './lib/session.js';
import { gamePage } from './pages/game.js';
import { homePage } from './pages/home.js';
import { logInAgain, loginPage, signupPage } from './pages/login.js';
import { drawMasthead } from './ui/masthead.js';

whenLoginEnds(async (name) => {
  const before = me()?.id;
  await logInAgain(name);
  setTimeout(() => me()?.id !== before && reopen());
});

drawMasthead();
// The server gives this page for the same paths: see `PAGES` in api/src/http/web_client.rs.
startRouter([
  { path: '/', open: homePage },
  { path: '/games/{id}', open: gamePage },
  { path: '/login', open: loginPage },
  { path: '/signup', open: signupPage },
], drawMasthead);
