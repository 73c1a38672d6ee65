package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/judge/judge/cmd/judge/internal/display"
	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/judge"
	"github.com/judge/judge/judge/report"
	"github.com/judge/judge/levels"
)

// maxRounds keeps a slip of the finger from running for days.
const maxRounds = 1000

type matchOptions struct {
	judge.MatchOptions
	level                string
	bots                 []string
	seed, format, replay string
}

func newMatchCommand(a *app) *cobra.Command {
	var options matchOptions
	cmd := &cobra.Command{
		Use:     "match LEVEL BOT BOT...",
		GroupID: forStudents,
		Short:   "Play bots against each other",
		Long: `Play bots against each other in a game level. A BOT is a Go file, a folder, a
level's id in a workspace, or the name of a built-in bot.

In a game of two teams, name one bot for each team, or one for each seat with
red's first. In a game for one player, every bot plays the same map, and their
scores are compared. A bot that crashes or loops forfeits that match.

The exit code is 0 whoever wins, and 1 if a bot does not compile.`,
		Example: `  judge match gems-war gems-war champion --replay match.html
  judge match gems-war new.go old.go --rounds 10
  judge match gems-war ada bob cy dee
  judge match creeper-conquest mine.go conqueror`,
		Args: arguments(2, math.MaxInt),
		RunE: func(cmd *cobra.Command, args []string) error {
			options.level, options.bots = args[0], args[1:]
			if err := checkRounds(cmd, options.Rounds, options.Seats); err != nil {
				return err
			}
			return a.match(cmd.Context(), options)
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&options.seed, "seed", judge.DefaultSeed, "deal the matches from this `TEXT`")
	flags.IntVar(&options.Rounds, "rounds", 0, "play `N` deals, each from both sides")
	flags.IntVar(&options.Seats, "seats", 0, "give each of two bots `N` seats (default: as in the level)")
	flags.StringVar(&options.Group, "group", "", "play on the map of the level's group with this `NAME`")
	flags.StringVar(&options.replay, "replay", "", "write the first match to `FILE.html`")
	choiceFlag(cmd, &options.format, "format", []string{textFormat, string(report.JSON)})
	return cmd
}

// checkRounds refuses what no game has. It tells a 0 that was typed from one that means the default.
func checkRounds(cmd *cobra.Command, rounds, seats int) error {
	switch {
	case cmd.Flags().Changed("rounds") && (rounds < 1 || rounds > maxRounds):
		return usageError(cmd, fmt.Errorf("--rounds takes a number from 1 to %d", maxRounds))
	case cmd.Flags().Changed("seats") && seats < 1:
		return usageError(cmd, errors.New("--seats takes a number from 1 upwards"))
	}
	return nil
}

// openMatch prepares the level that the options name, and fills in their MatchOptions. The task must be closed.
func (a *app) openMatch(options *matchOptions) (*levels.Level, *judge.Task, error) {
	if err := checkOutput("--replay", options.replay); err != nil {
		return nil, nil, err
	}
	s, err := a.student(append([]string{"."}, options.bots[:min(len(options.bots), 1)]...)...)
	if err != nil {
		return nil, nil, err
	}
	level, err := s.catalog.game(options.level)
	if err != nil {
		return nil, nil, err
	}
	task, err := judge.Prepare(level, options.seed)
	if err != nil {
		return nil, nil, err
	}
	if options.Entrants, err = s.entrants(level.ID, task.Bots(), options.bots); err != nil {
		task.Close()
		return nil, nil, err
	}
	options.Record = options.replay != ""
	return level, task, nil
}

func (a *app) match(ctx context.Context, options matchOptions) error {
	level, task, err := a.openMatch(&options)
	if err != nil {
		return err
	}
	defer task.Close()
	result, err := task.Match(ctx, options.MatchOptions)
	if err != nil {
		return err
	}
	if options.format == textFormat {
		fmt.Fprint(a.stdout, display.Match(a.stdout.Look(), result))
	} else {
		encoder := json.NewEncoder(a.stdout)
		encoder.SetIndent("", "  ")
		if err := encoder.Encode(result); err != nil {
			return err
		}
	}
	if result.Refused != nil {
		return exitNotPassed
	}
	return a.writeReplays(level, result.Matches[0], options.replay)
}

// game returns the level that a user named, which must be a game.
func (c *catalog) game(text string) (*levels.Level, error) {
	level, err := c.named(text)
	if err != nil || level.Kind == levels.Game {
		return level, err
	}
	var games []string
	for _, id := range c.ids {
		if other := c.peek(id); other != nil && other.Kind == levels.Game {
			games = append(games, id)
		}
	}
	if games == nil {
		return nil, fmt.Errorf("%s is not a game, and nor is any other of these levels\nFor the built-in games, add --levels %s", level.ID, levels.AllBuiltin)
	}
	return nil, fmt.Errorf("%s is not a game, so no bots can play it\nThe games are %s", level.ID, strings.Join(games, ", "))
}

// writeReplays writes each recorded game of a match: the first to path, the second to NAME-2.html, and so on.
func (a *app) writeReplays(level *levels.Level, match judge.PlayedMatch, path string) error {
	for i, score := range match.Scores {
		if score.Game.Replay == nil {
			continue
		}
		file, whose := path, score.Side
		if score.Team != "" {
			whose += " against " + match.Scores[1].Side
		}
		if ext := filepath.Ext(path); i > 0 {
			file = fmt.Sprintf("%s-%d%s", strings.TrimSuffix(path, ext), i+1, ext)
		}
		if err := writePage(file, func(w io.Writer) error { return report.Replay(w, level.ID+": "+whose, score.Game) }); err != nil {
			return err
		}
		fmt.Fprintf(a.stderr, "\nOpen %s in a browser to watch %s.\n", safetext.Line(file), inertLine(whose))
	}
	return nil
}
