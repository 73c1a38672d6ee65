package classroom

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/judge/judge/judge"
	"github.com/judge/judge/judge/internal/contest"
	"github.com/judge/judge/judge/internal/exam"
	"github.com/judge/judge/levels"
)

// TournamentOptions say what to play. Course and Level are required. Of the other
// Options, Assignment, Adjustments and Student play no part, nor do the course's due dates.
type TournamentOptions struct {
	Options
	Level  string   // the id of a game
	Group  string   // whose map is played; empty means each visible one in turn
	Rounds int      // 0 means a number that suits the class
	Seats  int      // that a bot takes in a game of teams; 0 means 1
	Bots   []string // built-in bots that play too
}

// PlayTournament plays the bots of the class at path against each other. It finds
// them as Grade does, and saves each match as Grade saves a verdict. A bot that
// cannot play is listed with the reason, and is never an error.
func PlayTournament(ctx context.Context, path string, options TournamentOptions) (*Tournament, error) {
	r, err := newTournamentRun(options)
	if err != nil {
		return nil, err
	}
	defer r.close()
	if err := r.enrol(ctx, path); err != nil {
		return nil, err
	}
	r.students = oneForEachTeam(r.students)
	r.hideRosterIDs()
	if r.class, err = openClass(options.Out); err != nil {
		return nil, err
	}
	r.tournament.class, r.class.Warnings = r.class, append(r.class.Warnings, r.warnings...)
	if err := r.allStages(ctx); err != nil {
		return nil, errors.Join(err, r.class.Close())
	}
	return r.tournament, nil
}

// A tournamentRun is one call of PlayTournament. Its grader has the game as its only level.
type tournamentRun struct {
	*grader
	game       *contest.Game
	tournament *Tournament
	conditions string   // a hash of all that a match depends on, but for its bots and its round
	handedOut  []string // the codeHash of each file that students are given
	entries    []*entry // those who play and those who cannot, sorted by name
}

// An entry is a student's bot, or a built-in one.
type entry struct {
	contest.Entrant
	Standing
}

func newTournamentRun(options TournamentOptions) (*tournamentRun, error) {
	level, err := options.Course.Level(options.Level)
	if err != nil {
		return nil, err
	}
	seed, seats := cmp.Or(options.Seed, judge.DefaultSeed), cmp.Or(options.Seats, 1)
	e, err := exam.New(level, seed)
	if err != nil {
		return nil, err
	}
	r := &tournamentRun{}
	if r.game, err = contest.New(e, options.Group); err != nil {
		return nil, err
	}
	if err := r.game.CheckSeats(seats); err != nil {
		return nil, err
	}
	for _, name := range options.Bots {
		bot, err := r.game.Builtin(name)
		if err != nil {
			return nil, err
		}
		bot.Name += " (built-in)"
		if !slices.ContainsFunc(r.entries, func(e *entry) bool { return e.Student == bot.Name }) {
			r.entries = append(r.entries, &entry{*bot, Standing{Student: bot.Name, Builtin: true, Status: BotRanked}})
		}
	}
	r.tournament = &Tournament{
		Version: TournamentVersion, Level: level.ID, Title: level.Title, LevelHash: level.Hash,
		Seed: seed, JudgeVersion: judge.Version(), Rounds: options.Rounds, Seats: seats,
	}
	if r.game.Versus != nil {
		r.tournament.Teams = r.game.Versus.Teams[:]
	}
	r.conditions = digest(level.ID, level.Hash, seed, options.Group, fmt.Sprint(seats), judge.Version(), build())
	course := *options.Course
	course.Assignments = []levels.Assignment{{Name: level.ID, Levels: []string{level.ID}}}
	options.Course, options.Assignment = &course, level.ID
	if r.grader, err = newGrader(options.Options); err != nil {
		return nil, err
	}
	for _, file := range append(r.tasks[0].StarterFiles(), r.tasks[0].GivenFiles()...) {
		r.handedOut = append(r.handedOut, codeHash(file.Text))
	}
	return r, nil
}

// allStages takes the enrolled students through every stage.
func (r *tournamentRun) allStages(ctx context.Context) error {
	if !r.pile.HasClones && !r.Due.IsZero() {
		r.class.warn("the due date was not applied, since only git clones have a history")
	}
	for _, stray := range r.pile.Strays {
		r.class.warn("%s belongs to no student: %s", stray.Path, stray.Reason)
	}
	read := func(ctx context.Context, i int) error { return r.collect(ctx, r.students[i]) }
	if err := r.each(ctx, "Reading", len(r.students), r.Jobs, read); err != nil {
		return err
	}
	if err := r.admitAll(ctx); err != nil {
		return err
	}
	if err := r.playAll(ctx, r.plan()); err != nil {
		return err
	}
	t := r.tournament
	for _, e := range r.entries {
		t.Standings = append(t.Standings, e.Standing)
	}
	if t.Warnings = r.class.Warnings; !t.Shard.valid() {
		t.rank()
	}
	return nil
}
