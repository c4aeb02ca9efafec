// Reads each case into its model in the Go client, and prints what that model would send.
// The check writes `models`, since Go cannot find a type by its name.
package main

import (
	"encoding/json"
	"log"
	"os"
)

func main() {
	cases, results := json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout)
	for cases.More() {
		var one struct {
			About, Model string
			Value        json.RawMessage
		}
		if err := cases.Decode(&one); err != nil {
			log.Fatal(err)
		}
		model := models[one.Model]()
		if err := json.Unmarshal(one.Value, model); err != nil {
			log.Fatalf("%s: %v", one.About, err)
		}
		if err := results.Encode(model); err != nil {
			log.Fatalf("%s: %v", one.About, err)
		}
	}
}
