package main

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/judge/judge/cmd/judge/internal/setup"
	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/judge"
)

type setupOptions struct {
	setup.Options
	binary, url, sha256 string
}

func newSetupCommand(a *app) *cobra.Command {
	var options setupOptions
	var names []string
	var list strings.Builder
	for _, platform := range setup.Platforms() {
		names = append(names, platform.Name)
		fmt.Fprintf(&list, "  %-18s %s\n", platform.Name, platform.Summary)
	}
	cmd := &cobra.Command{
		Use:   "setup PLATFORM --out PATH",
		Short: "Write the setup for GitHub, GitLab, Gradescope or Classroom 50",
		Long: "Write all that a platform needs to run the judge:\n\n" + list.String() + `
What students can read holds no reference and no hidden group of yours.
Run it again to bring a setup up to date; files that you changed are kept.

A setup carries this judge. On Windows or macOS, give --binary the Linux one.
With --url it fetches the judge from your own address, and checks its hash.

` + setsHelp("it judges only the 29 built-in levels of the set core"),
		Example: `  judge setup github --levels course --assignment loops --out loops-template
  judge setup gradescope --levels course --out autograder.zip
  judge setup github-grading --levels course --shards 4 --out grading
  judge setup github-tournament --level gems-war --bots champion --out cup`,
		GroupID:   forTeachers,
		ValidArgs: names,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) != 1 {
				return usageError(cmd, fmt.Errorf("name one platform: %s", strings.Join(names, ", ")))
			}
			platform, err := setup.Find(args[0])
			if err == nil {
				err = options.check(platform, cmd.Flags().Changed)
			}
			if err != nil {
				return usageError(cmd, err)
			}
			if platform.Tournament && !cmd.Flags().Changed("shards") {
				options.Shards = 1
			}
			return a.setup(cmd.Context(), platform, options)
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&options.Out, "out", "", "write to `PATH`: a folder, or for gradescope a .zip")
	flags.StringVar(&options.Assignment, "assignment", "", "judge only the assignment `NAME`")
	flags.StringVar(&options.binary, "binary", "", "carry the Linux judge in `FILE`, an archive or the program")
	flags.StringVar(&options.url, "url", "", "fetch the Linux judge from `ADDRESS` at each run")
	flags.StringVar(&options.sha256, "sha256", "", "the `HASH` of the file at --url (default: that of --binary)")
	flags.StringVar(&options.Downloads, "downloads", "", "for a template: tell students to get the judge from `ADDRESS`")
	flags.BoolVar(&options.Enterprise, "enterprise-server", false, "for GitHub: write the workflow for GitHub Enterprise Server")
	flags.StringVar(&options.Seed, "seed", "", "for gradescope: the secret `TEXT` of the cases (default: random)")
	flags.IntVar(&options.Shards, "shards", 4, "for grading: split the class among `N` jobs")
	flags.StringVar(&options.Prefix, "prefix", "", "for grading: remove the prefix `TEXT` from each repository's name")
	flags.StringVar(&options.Level, "level", "", "for a tournament: play the game level with this `ID`")
	flags.StringSliceVar(&options.Bots, "bots", nil, "for a tournament: enter the built-in bots with these `NAMES` too")
	flags.BoolVar(&options.Pages, "pages", false, "for a tournament: put the standings, with students' names, on the web")
	return cmd
}

// check refuses flags that would otherwise be silently ignored.
func (o setupOptions) check(platform setup.Platform, given func(flag string) bool) error {
	switch {
	case o.Out == "":
		return errors.New("say where the setup goes, with --out")
	case given("seed") && platform.Sharded:
		return errors.New("the seed stays out of a repository; set the secret JUDGE_SEED there, and leave out --seed")
	case given("seed") && !platform.Zipped:
		return fmt.Errorf("students can read a setup for %s, so it takes no --seed; keep yours for \"judge grade\"", platform.Name)
	case (given("shards") || given("prefix")) && !platform.Sharded:
		return errors.New("--shards and --prefix are for github-grading and gitlab-grading, and for tournaments")
	case platform.Tournament && (o.Level == "" || given("assignment")):
		return errors.New("a tournament is of one game and of no assignment; name it, as in: --level gems-war")
	case !platform.Tournament && (given("level") || given("bots") || given("pages")):
		return errors.New("--level, --bots and --pages are for github-tournament and gitlab-tournament")
	case o.Shards < 1 || o.Shards > setup.MaxShards:
		return fmt.Errorf("--shards is a number from 1 to %d", setup.MaxShards)
	case o.Enterprise && !strings.HasPrefix(platform.Name, "github"):
		return errors.New("--enterprise-server is for github, github-grading and github-tournament")
	case given("downloads") && !platform.Workspace:
		return errors.New("--downloads goes in the README of a template, so it is for github and gitlab")
	case given("downloads"):
		if err := setup.CheckAddress("--downloads", o.Downloads); err != nil {
			return err
		}
	}
	if given("sha256") && o.url == "" {
		return errors.New("--sha256 checks what is fetched, so it needs --url")
	}
	return nil
}

func (a *app) setup(ctx context.Context, platform setup.Platform, options setupOptions) (err error) {
	options.Warn = func(message string) { a.warn("%s", message) }
	options.LevelsPath = a.levelsPath
	if platform.Zipped {
		options.Seed = cmp.Or(options.Seed, strings.ToLower(rand.Text()))
	} else {
		options.Seed = judge.DefaultSeed
	}
	if platform.Tournament {
		options.Course, options.Level, err = courseOfGame(a.levelsPath, options.Level)
	} else {
		options.Course, err = gradedCourse(a.levelsPath)
	}
	if err != nil {
		return err
	}
	if options.url != "" {
		options.Judge, err = setup.Fetched(options.url, options.sha256, options.binary, options.Warn)
	} else {
		options.Judge, err = setup.Carried(options.binary, options.Warn)
	}
	if err != nil {
		return err
	}
	part, err := platform.Write(ctx, options.Options)
	if err != nil {
		return err
	}

	points := 0
	for _, level := range part.Levels {
		points += level.Points() * part.Weight(level.ID)
	}
	fmt.Fprintf(a.stdout, "Wrote %s, %s.\n", safetext.Line(options.Out), platform.Summary)
	switch {
	case !platform.Tournament:
		fmt.Fprintf(a.stdout, "Levels: %d. Points, with hidden groups: %d.\n", len(part.Levels), points)
	case options.Pages:
		a.say("The standings of %s, with the students' names, will be on a web site that may be open to anyone.", options.Level)
	default:
		a.say("The standings of %s stay in the repository. To put them on the web, add --pages.", options.Level)
	}
	if platform.Zipped {
		fmt.Fprintf(a.stdout, "Seed: %s. Give it as --seed to get the same cases again.\n", safetext.Line(options.Seed))
	}
	fmt.Fprintln(a.stdout, "\n"+platform.Next)
	return nil
}
