package main

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/judge/judge/cmd/judge/internal/console"
	"github.com/judge/judge/cmd/judge/internal/display"
	"github.com/judge/judge/judge"
	"github.com/judge/judge/levels"
)

func newPlayCommand(a *app) *cobra.Command {
	var options matchOptions
	cmd := &cobra.Command{
		Use:     "play LEVEL [BOT...]",
		GroupID: forStudents,
		Short:   "Play a game level yourself, by typing",
		Long: `Play a game level yourself. Type "help" in the game for its commands, such as
"dig" and "deploy". They are read from standard input, so a file can hold them.

With no BOT you play the level's own match. A BOT is named as for "judge match".
In a game of two teams, name one to play against it, or your allies and then
your opponents. In a game for one player, each BOT plays your map after you.

The exit code is 0 whoever wins, and 1 if a bot does not compile.`,
		Example: `  judge play gems-settler
  judge play gems-war champion
  judge play gems-war mine.go veteran veteran --replay match.html
  judge play creeper-hold --seed monday < moves.txt`,
		Args: arguments(1, math.MaxInt),
		RunE: func(cmd *cobra.Command, args []string) error {
			options.level, options.bots = args[0], args[1:]
			return a.play(cmd.Context(), options)
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&options.seed, "seed", judge.DefaultSeed, "deal the match from this `TEXT`")
	flags.StringVar(&options.Group, "group", "", "play the match of the level's group with this `NAME` (default: the first)")
	flags.StringVar(&options.replay, "replay", "", "write the match to `FILE.html`")
	return cmd
}

func (a *app) play(ctx context.Context, options matchOptions) error {
	level, task, err := a.openMatch(&options)
	if err != nil {
		return err
	}
	defer task.Close()
	if first := slices.IndexFunc(level.Groups, func(g levels.Group) bool { return !g.Hidden }); options.Group == "" && first >= 0 {
		options.Group = level.Groups[first].Name
	}

	where := options.Group
	if len(options.Entrants) > 0 { // a group is often named after the opponents that these replace
		where = fmt.Sprintf("on the map of %q", where)
	}
	intro := fmt.Sprintf(`%s, %s. Type "help" for the commands, or "quit" to stop.`, level.ID, where)
	person := console.New(ctx, a.stdin, !term.IsTerminal(int(a.stdin.Fd())), a.stdout, intro)
	options.Entrants = slices.Insert(options.Entrants, 0, judge.Entrant{Name: "you", Person: person.Ask})
	result, err := task.Match(ctx, options.MatchOptions)
	switch {
	case err != nil:
		return err
	case result.Refused != nil:
		fmt.Fprint(a.stdout, display.Match(a.stdout.Look(), result))
		return exitNotPassed
	case person.Left != "":
		a.say("%s", person.Left)
	default:
		fmt.Fprint(a.stdout, display.Played(a.stdout.Look(), result))
	}
	if options.replay == "" {
		return nil
	}
	return a.writeReplays(level, result.Matches[0], options.replay)
}
