package classroom

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/judge/judge/judge"
	"github.com/judge/judge/judge/classroom/internal/handin"
	"github.com/judge/judge/judge/internal/find"
	"github.com/judge/judge/levels"
)

// A grader is one call of Grade.
type grader struct {
	Options
	part      *levels.Course                 // the course, or its assignment
	ids       []string                       // of the whole course, so that solutions to other levels are recognised
	sought    []string                       // ids, or for sets of built-in levels those of every set, which a workspace has
	catalog   *find.Catalog                  // of sought
	uncounted map[string]func() []judge.File // the starters of added levels that are sought, but not graded
	tasks     []*task
	atOnce    int // how many solutions are judged at a time
	pile      *handin.Pile
	students  []*enrolled
	warnings  []string // from enrolling them, before there is a class
	class     *Class
	pool      pool
}

// A task is a level that is being graded.
type task struct {
	*judge.Task
	Level
	weight int
	// dues are those of the assignments that have the level, if they differ.
	dues []levels.Assignment
}

func newGrader(options Options) (*grader, error) {
	g := &grader{Options: options, part: options.Course}
	g.Seed = cmp.Or(g.Seed, judge.DefaultSeed)
	if g.atOnce = g.Jobs; g.Jobs < 1 {
		g.Jobs = runtime.GOMAXPROCS(0)
		g.atOnce = g.Jobs + g.Jobs/2 // each waits now and then, for a worker or for its level
	}
	if g.Shard != (Shard{}) && !g.Shard.valid() {
		return nil, fmt.Errorf("there is no shard %s", g.Shard)
	}
	if g.Assignment != "" {
		var err error
		if g.part, err = g.Course.Assignment(g.Assignment); err != nil {
			return nil, err
		}
	}
	for _, level := range slices.Concat(g.Course.Levels, g.Course.Broken) {
		g.ids = append(g.ids, level.ID)
	}
	g.sought = g.ids
	if g.Course.File == "" && len(g.Course.Broken) == 0 && !slices.ContainsFunc(g.Course.Levels, func(level *levels.Level) bool { return !level.Builtin }) {
		g.sought = levels.AllBuiltinIDs()
	}
	g.catalog = find.NewCatalog(g.sought, func(id string) *levels.Level {
		level, _ := g.Course.Level(id) // one that is at fault is known only by its name
		return level
	})
	g.uncounted = g.uncountedStarters()
	if err := g.prepare(); err != nil {
		g.close()
		return nil, fmt.Errorf("nothing was graded, since the totals would be wrong without these levels:\n%w", err)
	}
	if len(g.tasks) == 0 {
		return nil, errors.New("there are no levels to grade")
	}
	return g, nil
}

func (g *grader) prepare() error {
	var faults []error
	if len(g.part.Problems) > 0 {
		faults = append(faults, g.part.Problems)
	}
	for _, level := range g.part.Levels {
		prepared, err := judge.Prepare(level, g.Seed)
		if err != nil {
			faults = append(faults, err)
			continue
		}
		t := &task{Task: prepared, weight: g.part.Weight(level.ID)}
		t.Level = Level{ID: level.ID, Title: level.Title, Hash: level.Hash, MaxScore: level.Points() * t.weight, Due: g.Due}
		for _, assignment := range g.part.Assignments {
			if g.Due.IsZero() && !assignment.Due.IsZero() && !assignment.Due.Equal(t.Due) && slices.Contains(assignment.Levels, level.ID) {
				t.Due, t.dues = assignment.Due, append(t.dues, assignment)
			}
		}
		g.tasks = append(g.tasks, t)
	}
	return errors.Join(faults...)
}

func (g *grader) close() {
	for _, t := range g.tasks {
		t.Close()
	}
	if g.pile != nil {
		_ = g.pile.Close() // it was only read
	}
}

// grade takes the enrolled students through every stage.
func (g *grader) grade(ctx context.Context) error {
	if err := g.settlePolicies(); err != nil {
		return err
	}
	adjustments, err := g.adjust()
	if err != nil {
		return err
	}
	g.describe(adjustments)
	if err := g.openGradebook(); err != nil {
		return err
	}
	if err := g.choose(); err != nil {
		return err
	}
	if err := g.saveGiven(); err != nil {
		return err
	}
	read := func(ctx context.Context, i int) error { return g.collect(ctx, g.students[i]) }
	if err := g.each(ctx, "Reading", len(g.students), g.Jobs, read); err != nil {
		return err
	}
	g.warnOfTimes()
	g.warnOfUncounted()
	verdicts, err := g.judgeAll(ctx)
	if err != nil {
		return err
	}
	for _, student := range g.students {
		g.settle(student, verdicts)
		g.class.Students = append(g.class.Students, g.score(student, verdicts))
	}
	if g.Shard.Count <= 1 {
		g.class.recall()
	}
	g.class.compare(g.Student == "")
	return nil
}

// describe fills in the part of the results that every shard has.
func (g *grader) describe(adjustments []adjustment) {
	r := &g.class.Results
	*r = Results{Version: ResultsVersion, Seed: g.Seed, JudgeVersion: judge.Version(), Title: cmp.Or(g.Assignment, g.part.Title)}
	for _, t := range g.tasks {
		r.Levels = append(r.Levels, t.Level)
	}
	for _, assignment := range g.part.Assignments {
		r.Assignments = append(r.Assignments, Assignment{assignment.Name, assignment.Levels, g.points(assignment.Levels)})
	}
	for _, stray := range g.pile.Strays {
		r.Unmatched = append(r.Unmatched, Unmatched(stray))
	}
	if r.Shard = g.Shard; g.Shard.valid() {
		var facts []string
		for _, student := range g.students {
			facts = append(facts, fmt.Sprint(student.ID, student.Identity, student.NothingHandedIn, student.NotOnRoster, student.Team, student.Doubt))
		}
		for _, a := range adjustments {
			facts = append(facts, a.String())
		}
		r.Shard.Class = digest(facts...)
	}
}

// points adds up the maximum scores of the levels with the given ids.
func (g *grader) points(ids []string) (sum int) {
	for _, t := range g.tasks {
		if slices.Contains(ids, t.ID) {
			sum += t.MaxScore
		}
	}
	return sum
}

// choose leaves the students that this run is to grade.
func (g *grader) choose() error {
	if g.Student != "" {
		named, _, err := g.directory().findAll(g.Student)
		g.students = named[:1] // for a team, its first member
		return err
	}
	if g.Shard.valid() {
		g.students = shardOf(g.students, g.Shard)
	}
	return nil
}

// each calls do for 0 to n-1, jobs at a time, and reports the progress.
func (g *grader) each(ctx context.Context, stage string, n, jobs int, do func(context.Context, int) error) error {
	advance := g.progress(stage, n)
	group, groupCtx := errgroup.WithContext(ctx)
	group.SetLimit(jobs)
	for i := 0; i < n && groupCtx.Err() == nil; i++ {
		group.Go(func() error {
			err := do(groupCtx, i)
			if err == nil {
				advance()
			}
			return err
		})
	}
	return cmp.Or(group.Wait(), ctx.Err())
}

// progress reports that a stage of n jobs has begun. Any goroutine may call advance when one is done.
func (g *grader) progress(stage string, n int) (advance func()) {
	var mu sync.Mutex
	done := -1
	advance = func() {
		mu.Lock()
		defer mu.Unlock()
		if done++; g.Progress != nil && n > 0 {
			g.Progress(stage, done, n)
		}
	}
	advance()
	return advance
}
