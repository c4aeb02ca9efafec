"""Plays a game of each ruleset named against the server's own bot, through the client of

openapi-generator-cli generate -g python -i "$PARVIS_URL/openapi.json"
"""

import os
import random
import sys
import time

import openapi_client as parvis

url, token = os.environ["PARVIS_URL"], os.environ["PARVIS_TOKEN"]
client = parvis.ApiClient(parvis.Configuration(host=url, access_token=token))

for ruleset in sys.argv[1:]:
    terms = parvis.NewGame(ruleset=ruleset, seats=2, bots=[parvis.Bot.RANDOM])
    game = parvis.LobbyApi(client).create_game(terms)
    while game.status == parvis.Status.RUNNING:
        if game.you and (prompt := game.you.prompt):
            command = random.choice(prompt.choices).command
            turn = parvis.Turn(prompt=prompt.id, commands=[command])
            game = parvis.TurnsApi(client).take_turn(game.id, turn)
        else:
            time.sleep(int(os.environ.get("POLL_MS", "5000")) / 1000)
            game = parvis.GamesApi(client).get_game(game.id)
