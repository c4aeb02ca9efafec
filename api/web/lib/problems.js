// What goes wrong, in a player's words. The API's `detail` is written for the authors of clients as well.

import { localTime } from './words.js';

export const NO_ANSWER = 'The server cannot be reached. Check your connection.';
const SERVER_TROUBLE = 'The server is having trouble. Try again in a moment.';
const OUT_OF_DATE = 'The server did not understand this page. Reload it, and try again.';
const LOGGED_OUT = 'You need to log in for this.';

/**
 * For the codes whose `detail` speaks of routes, headers, bytes or ids.
 * @type {Partial<Record<string, string>>}
 */
const WORDS = {
  offline: NO_ANSWER,
  request_timeout: NO_ANSWER,
  unknown: SERVER_TROUBLE,
  internal: 'The server made a mistake. Try again, and tell whoever runs it if this goes on.',
  database_unavailable: SERVER_TROUBLE,
  overloaded: SERVER_TROUBLE,
  malformed_json: OUT_OF_DATE,
  invalid_header: OUT_OF_DATE,
  method_not_allowed: OUT_OF_DATE,
  unsupported_media_type: OUT_OF_DATE,
  idempotency_key_reused: OUT_OF_DATE,
  invalid_query: 'This link is not quite right. Check that you have the whole of it.',
  not_found: 'This is no longer there, or you cannot see it.',
  body_too_large: 'That is too large to send.',
  unauthenticated: LOGGED_OUT,
  invalid_token: LOGGED_OUT,
  token_expired: LOGGED_OUT,
  invitation_required: 'You need a code that works to sign up here. Ask whoever runs this server for one.',
  webhook_disabled: 'This webhook is paused. Resume it first.',
  stale_prompt: 'The game has moved on meanwhile. Have another look.',
  game_damaged: 'This game cannot be read. Tell whoever runs this server.',
};

/** @param {number} seconds */
function tooOften(seconds) {
  if (seconds <= 60) return 'That was too often. Wait a minute, and try again.';
  return `That was too often. You can try again from ${localTime(new Date(Date.now() + seconds * 1000).toISOString())}.`;
}

/** A refusal by the server, or, with status 0, no answer at all. Its `message` is for a player. */
export class ApiError extends Error {
  /** @param {{status: number, code: string, detail?: string, field?: string, wait?: number}} problem with `Retry-After` as `wait` */
  constructor({ status, code, detail, field, wait = 0 }) {
    super(status === 429 ? tooOften(wait) : (WORDS[code] ?? detail));
    this.status = status;
    this.code = code;
    this.detail = detail;
    this.field = field;
  }

  /** Whether the request may succeed as it is, or may even have succeeded. */
  get transient() {
    return this.status === 0 || this.status === 408 || this.status >= 500;
  }
}

/** A slip in a form, which is shown beside the field of this name. */
export class FieldError extends Error {
  /**
   * @param {string} field
   * @param {string} message
   */
  constructor(field, message) {
    super(message);
    this.field = field;
  }
}

/** @type {(error: unknown, ...codes: string[]) => error is ApiError} */
export const hasCode = (error, ...codes) => error instanceof ApiError && codes.includes(error.code);

/**
 * The client throws plain errors with words for a player. A `TypeError` and its like are the browser's, with words for a programmer.
 * @param {unknown} error
 * @returns {error is Error}
 */
export const isWorded = (error) => error instanceof Error && error.name === 'Error';
