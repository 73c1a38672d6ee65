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
	h, err := newHost(options)
	if err != nil {
		return nil, err
	}
	defer h.close()
	if err := h.enrol(path); err != nil {
		return nil, err
	}
	h.hideRosterIDs()
	if h.class, err = openClass(options.Out); err != nil {
		return nil, err
	}
	h.tournament.class = h.class
	if err := h.hold(ctx); err != nil {
		return nil, errors.Join(err, h.class.Close())
	}
	return h.tournament, nil
}

// A host is one call of PlayTournament. Its grader has the game as its only level.
type host struct {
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

func newHost(options TournamentOptions) (*host, error) {
	level, err := options.Course.Level(options.Level)
	if err != nil {
		return nil, err
	}
	seed, seats := cmp.Or(options.Seed, judge.DefaultSeed), cmp.Or(options.Seats, 1)
	e, err := exam.New(level, seed)
	if err != nil {
		return nil, err
	}
	h := &host{}
	if h.game, err = contest.New(e, options.Group); err != nil {
		return nil, err
	}
	if err := h.game.CheckSeats(seats); err != nil {
		return nil, err
	}
	for _, name := range options.Bots {
		bot, err := h.game.Builtin(name)
		if err != nil {
			return nil, err
		}
		bot.Name += " (built-in)"
		if !slices.ContainsFunc(h.entries, func(e *entry) bool { return e.Student == bot.Name }) {
			h.entries = append(h.entries, &entry{*bot, Standing{Student: bot.Name, Builtin: true, Status: Ranked}})
		}
	}
	h.tournament = &Tournament{
		Version: TournamentVersion, Level: level.ID, Title: level.Title, LevelHash: level.Hash,
		Seed: seed, JudgeVersion: judge.Version(), Rounds: options.Rounds, Seats: seats,
	}
	if h.game.Versus != nil {
		h.tournament.Teams = h.game.Versus.Teams[:]
	}
	h.conditions = digest(level.ID, level.Hash, seed, options.Group, fmt.Sprint(seats), judge.Version(), build())
	course := *options.Course
	course.Assignments = []levels.Assignment{{Name: level.ID, Levels: []string{level.ID}}}
	options.Course, options.Assignment = &course, level.ID
	if h.grader, err = newGrader(options.Options); err != nil {
		return nil, err
	}
	for _, file := range append(h.tasks[0].StarterFiles(), h.tasks[0].GivenFiles()...) {
		h.handedOut = append(h.handedOut, codeHash(file.Text))
	}
	return h, nil
}

// hold takes the enrolled students through every stage.
func (h *host) hold(ctx context.Context) error {
	if !h.pile.HasClones && !h.Due.IsZero() {
		h.class.warn("the due date was not applied, since only git clones have a history")
	}
	for _, stray := range h.pile.Strays {
		h.class.warn("%s belongs to no student: %s", stray.Path, stray.Reason)
	}
	read := func(ctx context.Context, i int) error { return h.collect(ctx, h.students[i]) }
	if err := h.each(ctx, "Reading", len(h.students), h.Jobs, read); err != nil {
		return err
	}
	if err := h.admitAll(ctx); err != nil {
		return err
	}
	if err := h.playAll(ctx, h.plan()); err != nil {
		return err
	}
	t := h.tournament
	for _, e := range h.entries {
		t.Standings = append(t.Standings, e.Standing)
	}
	if t.Warnings = h.class.Warnings; !t.Shard.valid() {
		t.rank()
	}
	return nil
}
