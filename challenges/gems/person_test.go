package gems

import (
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/reference/gems"
)

func enter(prompt game.Prompt, line string) error {
	words := strings.Fields(line)
	return prompt.Commands[slices.IndexFunc(prompt.Commands, func(c game.Command) bool { return c.Name == words[0] })].Run(words[1:])
}

func TestAPersonWhoTypesWhatParDoesWinsTheSameMatch(t *testing.T) {
	for _, id := range []string{"gems-settler", "gems-raider", "gems-war"} {
		for _, a := range arenas(t, id) {
			var lines []string
			par, _ := botNamed(a.Par, a.rules)
			want := play(t, a, 1, func(view gems.View) gems.Action {
				action := par(view)
				line := action.Do + " " + action.Direction
				for _, gem := range action.Gems {
					line += " " + abbreviated(gem)
				}
				lines = append(lines, line+strings.TrimSuffix(fmt.Sprint(action.Power), "0"))
				return action
			}, false)
			got, err := a.judge(1, game.Player{Person: func(prompt game.Prompt) error {
				if prompt.Commands == nil {
					return nil
				}
				// Mistakes cost nothing.
				if enter(prompt, "deploy 99") == nil || enter(prompt, "bomb 99") == nil || enter(prompt, "wait 0") == nil || enter(prompt, "dig deep") == nil {
					return errors.New("a mistake was accepted")
				}
				line := lines[0]
				lines = lines[1:]
				return enter(prompt, line)
			}}, false)
			if err != nil || got.Share != game.Full || got.Mark != want.Mark || !slices.Equal(got.Board, want.Board) {
				t.Errorf("%s: the person has %+v, %v, and par %+v", id, got.Mark, err, want.Mark)
			}
		}
	}
}

// Whatever an opponent has in its hand, a person is shown the same, in the match and in its replay.
func TestAPersonSeesNoOtherHand(t *testing.T) {
	seen := func(bombPercent int) (prompts []game.Prompt, replay *game.Replay) {
		a := arenas(t, "gems-war")[0]
		a.rules.BombPercent, a.Turns = bombPercent, 20
		blabber := func(view, action any) (string, error) {
			v := view.(gems.View)
			*action.(*gems.Action) = []gems.Action{dig(), deploy(slices.Concat(v.Hand, v.Hand)...)}[v.Turn%2]
			return fmt.Sprint(v.Hand, v.Bombs), nil
		}
		you := game.Player{Name: "you", Person: func(prompt game.Prompt) (err error) {
			if prompt.Commands != nil {
				err = enter(prompt, "wait")
			}
			prompt.Commands = nil
			prompts = append(prompts, prompt)
			return err
		}}
		match, err := a.versus(1, [2][]game.Player{{you}, {{Name: "ada", Bot: blabber}}}, true)
		if err != nil {
			t.Fatal(err)
		}
		return prompts, match.Replay
	}
	withGems, replayWithGems := seen(0)
	withBombs, replayWithBombs := seen(100)
	if !reflect.DeepEqual(withGems, withBombs) || !reflect.DeepEqual(replayWithGems, replayWithBombs) {
		t.Errorf("the person saw %q\nand then %q", withGems[5].News, withBombs[5].News)
	}
	if news := strings.Join(withGems[2].News, "; "); !regexp.MustCompile(`ada \(opponent\) (digs|attempts an illegal action)$`).MatchString(news) {
		t.Errorf("the news is %q", news)
	}
}

func TestGemsAreFoundInTheHand(t *testing.T) {
	hand := []gems.Gem{{Kind: "diamond", Power: 3}, {Kind: "ruby", Power: 3}, {Kind: "ruby", Power: 4}, {Kind: "emerald", Power: 5}}
	for typed, want := range map[string]string{
		"3":                       "ruby 3",
		"3 4":                     "ruby 3, ruby 4",
		"3 4 5":                   "diamond 3, ruby 4, emerald 5",
		"3 d3":                    "diamond 3, ruby 3",
		"diamond 3 4":             "diamond 3, ruby 4",
		"rub3 e 5":                "ruby 3, emerald 5",
		"4 4":                     "you are short of a gem: one of power 4;",
		"s3":                      "you are short of a gem: sapphire 3;",
		"rubby 3":                 `"rubby" is not a kind of gem; did you mean "ruby"?`,
		"3 ruby":                  `"ruby" is not a gem;`,
		"-3":                      `"-3" is not a gem;`,
		"r9999999999999999999999": "a gem's power must be a whole number",
	} {
		stack, err := readGems(strings.Fields(typed))
		if err == nil {
			stack, err = choose(hand, stack)
		}
		if err == nil && listed(stack) != want || err != nil && !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q gives %v, %v; want %s", typed, stack, err, want)
		}
	}
}
