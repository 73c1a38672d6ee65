package main

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/judge/judge/cmd/judge/internal/display"
	"github.com/judge/judge/internal/english"
	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/judge/classroom"
	reports "github.com/judge/judge/judge/report/class"
	"github.com/judge/judge/levels"
)

func newTournamentCommand(a *app) *cobra.Command {
	var class gradeFlags
	var options classroom.TournamentOptions
	cmd := &cobra.Command{
		Use:     "tournament DIR --level ID --out OUT",
		GroupID: forTeachers,
		Short:   "Play a class's bots against each other, and rank them",
		Long: `Play a class's bots against each other in a game level. DIR is what
"judge grade" takes: a folder or a git clone for each student, or a zip.

OUT gets standings.csv, tournament.json and tournament.html. The page has the
standings, who beat whom and replays, and no one's code. Run the command again
to resume it, or after bots have changed: it plays only the new matches.`,
		Example: `  judge tournament clones --level gems-war --out cup
  judge tournament clones --level gems-war --out cup --bots novice,champion
  judge tournament submissions.zip --level creeper-hold --out cup \
      --roster class.csv --seed a-phrase-of-your-own`,
		Args: arguments(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if options.Level == "" {
				return usageError(cmd, errors.New("say which game is played, as in: --level gems-war"))
			}
			if err := class.parse(); err != nil {
				return usageError(cmd, err)
			}
			if err := checkRounds(cmd, options.Rounds, options.Seats); err != nil {
				return err
			}
			options.Options = class.Options
			return a.tournament(cmd.Context(), args[0], options)
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&options.Level, "level", "", "play the game level with this `ID`")
	flags.StringSliceVar(&options.Bots, "bots", nil, "enter the built-in bots with these `NAMES` too")
	flags.IntVar(&options.Rounds, "rounds", 0, "play `N` deals (default: by the size of the class)")
	flags.IntVar(&options.Seats, "seats", 0, "give each bot a team of `N` seats (default 1)")
	flags.StringVar(&options.Group, "group", "", "play only on the map of the level's group with this `NAME`")
	flags.StringVar(&class.Seed, "seed", "", "deal the matches from this private `TEXT`")
	flags.StringVar(&class.due, "due", "", "take each clone's last commit by this `TIME`")
	flags.IntVar(&class.Jobs, "jobs", 0, "play `N` matches at once (default: one for each processor)")
	flags.StringVar(&class.shard, "shard", "", "play only part `I/N` of the matches, for judge merge to join")
	flags.StringVar(&class.Out, "out", "", "write the results into the folder `OUT`")
	flags.StringVar(&class.Roster, "roster", "", "read the class list from this CSV `FILE`")
	flags.StringVar(&class.Prefix, "prefix", "", "remove this `TEXT` from the start of each folder's name")
	_ = cmd.RegisterFlagCompletionFunc("level", a.completeLevel) // the flag exists
	return cmd
}

// courseOfGame returns the levels at a path, or else all the built-in ones, and the id of the game that a user named.
func courseOfGame(path, name string) (_ *levels.Course, id string, _ error) {
	catalog, err := openCatalog(path)
	if err != nil {
		return nil, "", err
	}
	level, err := catalog.game(name)
	if err != nil {
		return nil, "", err
	}
	course, err := catalog.course()
	return course, level.ID, err
}

func (a *app) tournament(ctx context.Context, path string, options classroom.TournamentOptions) (err error) {
	if options.Course, options.Level, err = courseOfGame(a.levelsPath, options.Level); err != nil {
		return err
	}
	bar := progressBar{stream: a.stderr}
	options.Progress = bar.show
	tournament, err := classroom.PlayTournament(ctx, path, options)
	bar.erase()
	if ctx.Err() != nil {
		a.warn("the matches that were played are saved; run the same command to continue")
	}
	if err != nil {
		return err
	}
	return errors.Join(a.publishTournament(tournament, options.Out), tournament.Close())
}

// publishTournament writes a tournament's files, and tells the teacher who leads and whose bot is in trouble.
func (a *app) publishTournament(t *classroom.Tournament, out string) error {
	if t.Shard.Count == 0 {
		if err := reports.WriteTournament(out, t); err != nil {
			return err
		}
	}
	if err := t.Save(); err != nil {
		return err
	}
	for _, warning := range t.Warnings {
		a.warn("%s", inertLine(warning))
	}
	var leaders [][]string
	var absent, forfeits []string
	for _, s := range t.Standings {
		line := s.Student + ": " + s.Reason
		if s.Detail != "" {
			line += " (" + safetext.Truncate(safetext.Line(strings.Join(strings.Fields(s.Detail), " ")), 200) + ")"
		}
		switch {
		case s.Status != classroom.BotRanked:
			absent = append(absent, line)
		case s.Reason != "":
			forfeits = append(forfeits, line)
		}
		if s.Rating != nil {
			leaders = append(leaders, standingRow(s))
		}
	}
	a.say("%s", tournamentHeadline(t, len(t.Standings)-len(absent)))
	fmt.Fprint(a.stdout, display.Leaders(a.stdout.Look(), leaders))
	a.section("Did not play", absent)
	a.section("Forfeited matches", forfeits)
	if t.Shard.Count > 0 {
		a.say("\nWhen every shard has been played, join them with \"judge merge\".")
	} else {
		a.say("\nOpen %s. Beside it are standings.csv and tournament.json.", safetext.Line(filepath.Join(out, "tournament.html")))
	}
	return nil
}

// tournamentHeadline says what was played by the bots that could play, or why nothing was.
func tournamentHeadline(t *classroom.Tournament, bots int) string {
	switch {
	case bots == 0:
		return fmt.Sprintf("No match was played, as nobody has a working bot for %s.", t.Level)
	case bots == 1 && t.Teams != nil:
		return fmt.Sprintf("No match was played, as %s takes two bots.\nAdd built-in ones with --bots.", t.Level)
	}
	headline := fmt.Sprintf("%s played %s in %s", english.Count(bots, "bot"), t.Level, english.Count(t.Rounds, "round"))
	if t.Shard.Count > 0 {
		headline += fmt.Sprintf(", as shard %s", t.Shard)
	}
	if t.Played+t.Reused > 0 {
		headline += fmt.Sprintf(": %d of %d matches were new", t.Played, t.Played+t.Reused)
	}
	return headline + "."
}

func standingRow(s classroom.Standing) []string {
	return []string{
		fmt.Sprint(s.Rank), safetext.Truncate(inertLine(s.Student), 30), fmt.Sprintf("%d ±%d", s.Rating.Value, s.Rating.High-s.Rating.Value),
		fmt.Sprint(s.Won), fmt.Sprint(s.Drawn), fmt.Sprint(s.Lost),
	}
}
