// `/games/ID`

import { loadBoard } from '../board/loading.js';
import { Stage } from '../board/stage.js';
import { playing } from '../game/playing.js';
import { Sitting } from '../game/sitting.js';
import { api } from '../lib/api.js';
import { rulesets, titleOf } from '../lib/rulesets.js';

/**
 * @param {Visit} visit
 * @returns {Promise<Page>}
 */
export async function gamePage({ id, query }) {
  const invitation = query.get('invitation') ?? undefined;
  const call = { path: { id }, query: { invitation } };
  const [game, components] = await Promise.all([api.get('/v1/games/{id}', call), api.get('/v1/games/{id}/components', call), rulesets()]);
  const sitting = new Sitting(game, invitation);
  const [board] = await Promise.all([loadBoard(game.ruleset), sitting.accept(game)]);
  return { title: titleOf(game), content: playing(sitting, new Stage(board, components), components) };
}
