// `/games/ID`: the waiting room, the game being played, or its replay.

import { evidenceOf } from '../audit/evidence.js';
import { auditPanel } from '../audit/panel.js';
import { loadBoard } from '../board/loading.js';
import { Stage } from '../board/stage.js';
import { playing } from '../game/playing.js';
import { LiveGame } from '../game/live-game.js';
import { offerNotice } from '../game/substitutes.js';
import { waitingRoom } from '../game/waiting-room.js';
import { withStandInNotes } from '../learn/stand-ins.js';
import { api, isMissing } from '../lib/api.js';
import { closeNotifications } from '../lib/installed.js';
import { t } from '../lib/language.js';
import { coalesced, follow } from '../lib/live.js';
import { onReturn } from '../lib/returning.js';
import { go, reopen } from '../lib/router.js';
import { rulesets, titleOf } from '../lib/rulesets.js';
import { me } from '../lib/session.js';
import { replay } from '../replay/replay.js';
import { toast } from '../ui/messages.js';
import { fullTableNotice } from './full-table.js';

/** @param {LiveGame} live whose screen is built anew when this changes */
const role = ({ game, seated, playing }) => [game.status, seated, playing].join();

/**
 * @param {Visit} visit
 * @returns {Promise<Page>}
 */
export async function gamePage(visit) {
  const { query, signal } = visit;
  const id = visit.id.toLowerCase();
  const substitute = query.get('substitute');
  const invitation = query.get('invitation') ?? substitute ?? undefined;
  const call = { path: { id }, query: { invitation } };
  const notes = evidenceOf(me()?.id, id);
  const [game, printed] = await Promise.all([api.get('/v1/games/{id}', call), api.get('/v1/games/{id}/components', call), rulesets()]);
  const components = withStandInNotes(game.ruleset, { ...game.options }, printed);
  const live = new LiveGame(game, invitation);
  // A notification has done its work once its game is in view.
  const seen = async () => void (document.hidden || closeNotifications(id));
  seen();
  live.watch(seen);
  onReturn(signal, seen);
  const [board] = await Promise.all([loadBoard(game.ruleset), live.resume()]);
  const title = game.you?.prompt ? t('page-your-turn', { title: titleOf(game) }) : titleOf(game);
  const stage = new Stage(board, components);
  const audit = auditPanel(game, id, notes, signal);
  if (game.status !== 'open' && (game.status !== 'running' || query.has('at'))) {
    return { title, content: await replay(live, stage, components, audit, visit) };
  }

  const offer = substitute && !game.you && (await offerNotice(game, substitute));
  const content = game.status === 'open' ? [audit, fullTableNotice(live), await waitingRoom(live, components, signal)] : playing(live, stage, components, offer, audit, signal);
  const { seated } = live;
  const opened = role(live);
  /**
   * @param {boolean} unseated
   * @param {boolean} [outOfSight]
   */
  function startOver(unseated, outOfSight) {
    if (signal.aborted) return;
    if (unseated) toast(t('page-unseated'));
    if (unseated && outOfSight) go('/', { replace: true });
    else reopen();
  }
  live.watch(() => role(live) !== opened && startOver(seated && !live.seated));
  // A game goes out of sight when it is deleted, or is private and the user's seat or link is gone.
  const refresh = coalesced(() => live.refresh().catch((error) => isMissing(error) && startOver(seated, true)));
  follow('/v1/games/{id}/stream', call, signal, (name) => {
    if (name !== 'entry') live.chat.dispatchEvent(new Event(name === 'chat' ? 'message' : 'maybe'));
    return name === 'chat' || refresh();
  });
  return { title, content };
}
