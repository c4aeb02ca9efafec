// Telling the operators of another player, a club or a tournament.

import { api } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { t } from '../lib/language.js';
import { keptForm } from './drafts.js';
import { field, menu } from './forms.js';
import { toast } from './messages.js';
import { openSheet } from './sheet.js';

/**
 * Offers to report the user's name, and ahead of that whatever else is given.
 * @param {{id: string, name: string}} user
 * @param {{chat?: {game_id: string, message: Api['ChatMessage']}, stalling?: {game_id: string, seat: number}}} [occasion]
 */
export function report({ id, name }, { chat, stalling } = {}) {
  const kinds = [chat && 'chat', stalling && 'stalling', 'name'].flatMap((kind) => kind ?? []);
  /** @param {Record<string, string>} values */
  function send({ kind, comment }) {
    if (chat && kind === 'chat') return api.post('/v1/reports/chat', { body: { game_id: chat.game_id, message_id: chat.message.id, comment } });
    if (stalling && kind === 'stalling') return api.post('/v1/reports/stalling', { body: { ...stalling, comment } });
    return api.post('/v1/reports/name', { body: { user_id: id, comment } });
  }
  openSheet(t('report-title', { name }), (close) => [
    chat && h('blockquote', { class: 'quoted written', dir: 'auto' }, chat.message.text),
    keptForm(`report-${id}`, t('report-send'), async (values) => {
      await send(values);
      close();
      toast(t('report-sent'));
    },
    menu(t('report-about'), 'kind', kinds.map((kind) => [kind, t(`report-kind-${kind}`)]), kinds[0]),
    field(t('report-comment'), 'comment', { maxlength: 500, autocomplete: 'off' }, t('report-help'))),
  ]);
}

/**
 * @param {Api['Club']} club
 * @param {string} [invitation] by which a stranger sees it
 */
export function reportClub({ id, name }, invitation) {
  openSheet(t('report-title', { name }), (close) => keptForm(`report-${id}`, t('report-send'), async ({ comment }) => {
    await api.post('/v1/reports/club', { body: { club_id: id, invitation, comment } });
    close();
    toast(t('report-sent'));
  }, field(t('report-comment'), 'comment', { maxlength: 500, autocomplete: 'off' }, t('report-club-help'))));
}

/**
 * @param {Api['Tournament']} tournament
 * @param {Api['TournamentAct']} [act] whose reason is meant, and not the name
 */
export function reportTournament({ id, name }, act) {
  openSheet(act ? t('report-kind-tournament_reason') : t('report-kind-tournament'), (close) => [
    h('blockquote', { class: 'quoted written', dir: 'auto' }, act?.reason ?? name),
    keptForm(`report-${id}-${act?.seq ?? 'name'}`, t('report-send'), async ({ comment }) => {
      await api.post('/v1/reports/tournament', { body: { tournament_id: id, act: act?.seq, comment } });
      close();
      toast(t('report-sent'));
    }, field(t('report-comment'), 'comment', { maxlength: 500, autocomplete: 'off' }, t('report-tournament-help'))),
  ]);
}
