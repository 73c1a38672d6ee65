package creeper

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/reference/creeper"
)

func enter(prompt game.Prompt, line string) error {
	words := strings.Fields(line)
	return prompt.Commands[slices.IndexFunc(prompt.Commands, func(c game.Command) bool { return c.Name == words[0] })].Run(words[1:])
}

func typedAs(c Command) string {
	switch c.Do {
	case doBuild:
		return fmt.Sprint("build ", c.Kind, " ", c.At.X, " ", c.At.Y)
	case doOrbit:
		return c.Do
	}
	return fmt.Sprint(c.Do, " ", c.ID, " ", c.At.X, " ", c.At.Y)
}

func TestAPersonWhoTypesWhatParDoesWinsTheSameMatch(t *testing.T) {
	for id, group := range map[string]string{"creeper-escape": "the volcano", "creeper-raid": "one fort", "creeper-conquest": "three creeper bases"} {
		a := builtinArenas(t, id)[group]
		var lines []string
		want := judged(t, a, 3, func(rules creeper.Rules, view View) []Command {
			commands := a.reference()(rules, view)
			for _, c := range commands {
				lines = append(lines, typedAs(c))
			}
			lines = append(lines, "wait")
			return commands
		}, false)
		got, err := a.byHand(3, func(prompt game.Prompt) error {
			if prompt.Commands == nil {
				return nil
			}
			// Mistakes cost nothing.
			for _, mistake := range []string{"build tank -1 0", "build tonk 1 1", "build tank 1", "move 999 1 1", "hover it 1 1", "cell 99 0", "wait 5 turns"} {
				if enter(prompt, mistake) == nil {
					return errors.New(mistake + " was accepted")
				}
			}
			for {
				line := lines[0]
				if lines = lines[1:]; enter(prompt, line) == nil {
					return nil
				}
			}
		})
		if err != nil || got.Share != game.Full || got.Mark != want.Mark || !slices.Equal(got.Board, want.Board) {
			t.Errorf("%s: the person has %+v, %v, and par %+v", id, got.Mark, err, want.Mark)
		}
	}
}
