// Reads each case into its model in the `typescript-fetch` client, and prints what that model would send.
import { readFileSync } from 'node:fs';
import * as client from './client';

/** @type {Record<string, any>} */
const functions = client;
for (const line of readFileSync(0, 'utf8').trimEnd().split('\n')) {
  const { model, value } = JSON.parse(line);
  console.log(JSON.stringify(functions[`${model}ToJSON`](functions[`${model}FromJSON`](value))));
}
