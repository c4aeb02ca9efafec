// `/games/ID`: the waiting room, the game being played, or its replay.

import { loadBoard } from '../board/loading.js';
import { Stage } from '../board/stage.js';
import { playing } from '../game/playing.js';
import { LiveGame } from '../game/live-game.js';
import { waitingRoom } from '../game/waiting-room.js';
import { api } from '../lib/api.js';
import { coalesced, follow } from '../lib/live.js';
import { reopen } from '../lib/router.js';
import { rulesets, titleOf } from '../lib/rulesets.js';
import { replay } from '../replay/replay.js';

/**
 * @param {Visit} visit
 * @returns {Promise<Page>}
 */
export async function gamePage(visit) {
  const { id, query, signal } = visit;
  const invitation = query.get('invitation') ?? query.get('substitute') ?? undefined;
  const call = { path: { id }, query: { invitation } };
  const [game, components] = await Promise.all([api.get('/v1/games/{id}', call), api.get('/v1/games/{id}/components', call), rulesets()]);
  const live = new LiveGame(game, invitation);
  const [board] = await Promise.all([loadBoard(game.ruleset), live.resume()]);
  const title = `${game.you?.prompt ? 'Your turn · ' : ''}${titleOf(game)}`;
  const stage = new Stage(board, components);
  if (game.status !== 'open' && (game.status !== 'running' || query.has('at'))) {
    return { title, content: await replay(live, stage, components, visit) };
  }

  const content = game.status === 'open' ? await waitingRoom(live) : playing(live, stage, components, query.get('substitute'));
  live.watch(() => live.game.status !== game.status && !signal.aborted && reopen());
  const refresh = coalesced(() => live.refresh());
  follow('/v1/games/{id}/stream', call, signal, (name) => {
    if (name !== 'entry') live.chat.dispatchEvent(new Event(name === 'chat' ? 'message' : 'maybe'));
    return name === 'chat' || refresh();
  });
  return { title, content };
}
