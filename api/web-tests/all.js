// The browser tests run in one process, so that they share one server and one browser.

import { after } from 'node:test';
import { browser, server } from './support/shared.js';
import './accounts.js';
import './oauth.js';
import './changing-user.js';
import './dead-ends.js';
import './nothing-lost.js';
import './under-a-path.js';
import './notifications.js';
import './operator.js';
import './friends.js';
import './clubs.js';
import './tournaments.js';
import './hosting.js';
import './motions.js';
import './results.js';
import './statistics.js';
import './turns.js';
import './mishaps.js';
import './game-screen.js';
import './plan-editing.js';
import './plan-saved.js';
import './plan-boards.js';
import './news.js';
import './orders.js';
import './replay.js';
import './audit.js';
import './review.js';
import './notre-dame-board.js';
import './orleans-board.js';
import './whole-games.js';
import './court-board.js';
import './learning.js';
import './values.js';
import './languages.js';

after(() => Promise.all([browser.close(), server.stop()]));
