// Plays a game of each ruleset named against the server's own bot, through the client of
//
//   openapi-generator-cli generate -g typescript-fetch -i "$PARVIS_URL/openapi.json" -o client
//   tsc --strict --checkJs --target es2022 --module commonjs --outDir built generated-bot.js
import { setTimeout as sleep } from 'node:timers/promises';
import { Bot, Configuration, GamesApi, LobbyApi, Status, TurnsApi } from './client';

const settings = new Configuration({ basePath: process.env.PARVIS_URL, accessToken: process.env.PARVIS_TOKEN });

async function main() {
  for (const ruleset of process.argv.slice(2)) {
    let game = await new LobbyApi(settings).createGame({ newGame: { ruleset, seats: 2, bots: [Bot.Random] } });
    while (game.status === Status.Running) {
      const prompt = game.you?.prompt;
      if (prompt) {
        const { command } = prompt.choices[Math.floor(Math.random() * prompt.choices.length)];
        game = await new TurnsApi(settings).takeTurn({ id: game.id, turn: { prompt: prompt.id, commands: [command] } });
      } else {
        await sleep(Number(process.env.POLL_MS ?? 5000));
        game = await new GamesApi(settings).getGame({ id: game.id });
      }
    }
  }
}

main();
