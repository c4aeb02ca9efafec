// Saving many records as one file.

import { ApiError, openRaw } from '../lib/api.js';
import { save } from '../lib/download.js';
import { t } from '../lib/language.js';
import { toast } from '../ui/messages.js';

/**
 * A download that breaks off saves nothing, so no file passes for whole that is not.
 * @param {object} query the API's filters
 */
export async function saveRecords(query) {
  const response = await openRaw('/v1/records', { query });
  const file = await response.blob().catch(() => {
    throw new ApiError({ status: 0, code: 'offline' });
  });
  if (file.size === 0) toast(t('stats-no-records'));
  else save(file, 'parvis-records.jsonl');
}
