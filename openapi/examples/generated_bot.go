// Plays a game of each ruleset named against the server's own bot, through the client of
//
//	curl "$PARVIS_URL/openapi.json" | jq -f go-options.jq >go.json
//	openapi-generator-cli generate -g go -c go.json -i "$PARVIS_URL/openapi.json"
package main

import (
	"context"
	"log"
	"math/rand"
	"os"
	"strconv"
	"time"

	parvis "github.com/GIT_USER_ID/GIT_REPO_ID"
)

func main() {
	settings := parvis.NewConfiguration()
	settings.Servers = parvis.ServerConfigurations{{URL: os.Getenv("PARVIS_URL")}}
	api := parvis.NewAPIClient(settings)
	asBot := context.WithValue(context.Background(), parvis.ContextAccessToken, os.Getenv("PARVIS_TOKEN"))
	pause, err := strconv.Atoi(os.Getenv("POLL_MS"))
	if err != nil {
		pause = 5000
	}

	for _, ruleset := range os.Args[1:] {
		terms := parvis.GameInput{Ruleset: ruleset, Seats: 2, Bots: []parvis.Bot{parvis.BOT_RANDOM}}
		game, _, err := api.LobbyAPI.CreateGame(asBot).GameInput(terms).Execute()
		for err == nil && game.Status == parvis.STATUS_RUNNING {
			if prompt := game.You.Get().Prompt.Get(); prompt != nil {
				command := prompt.Choices[rand.Intn(len(prompt.Choices))].Command
				turn := parvis.Turn{Prompt: prompt.Id, Commands: []parvis.Command{command}}
				game, _, err = api.TurnsAPI.TakeTurn(asBot, game.Id).Turn(turn).Execute()
			} else {
				time.Sleep(time.Duration(pause) * time.Millisecond)
				game, _, err = api.GamesAPI.GetGame(asBot, game.Id).Execute()
			}
		}
		if err != nil {
			log.Fatal(err)
		}
	}
}
