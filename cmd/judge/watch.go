package main

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/judge/judge/cmd/judge/internal/display"
	"github.com/judge/judge/cmd/judge/internal/workspace"
	"github.com/judge/judge/internal/launch"
	"github.com/judge/judge/judge"
)

// pollInterval is the time between two polls of the files. A change counts once
// two polls agree, so that a file is not judged while an editor is writing it.
const pollInterval = 25 * time.Millisecond

// sweepEvery is how often the current level is polled for each poll of the others.
const sweepEvery = 20

func newWatchCommand(a *app) *cobra.Command {
	return &cobra.Command{
		Use:   "watch [LEVEL]",
		Short: "Show the task, and judge your solution at each save",
		Long: `Show the task, and judge your solution each time that you save it. Saving the
solution to another level moves to that level.

Keys: h hint, t task, r result, c try a call, d trace the failure, n next level,
p previous level, l list, q quit. Space and the arrows scroll a long text.`,
		Example:           "  judge watch               from the level that you are at\n  judge watch gems-power",
		GroupID:           forStudents,
		Args:              arguments(0, 1),
		ValidArgsFunction: a.completeLevel,
		RunE:              func(cmd *cobra.Command, args []string) error { return a.watch(cmd.Context(), args) },
	}
}

// A watcher is the state of "judge watch".
type watcher struct {
	*student
	ids     []string
	current string
	// seen is each level's solution as last judged, and changing is one that differed at the last poll.
	seen, changing map[string]string

	judged  chan *attempt // nil unless a solution is being judged
	abandon context.CancelFunc
	last    *attempt // nil until the current level is judged

	called   chan string   // gives the text of a call that is being tried or traced; else nil
	typed    *display.Line // nil unless a call is being typed
	lastCall string        // the last that was typed for the current level
	tried    bool          // lastCall is newer than the result

	page  *display.Page   // nil while the screen waits for a result
	notes strings.Builder // warnings, held until the screen has been cleared
}

func (a *app) watch(ctx context.Context, args []string) error {
	s, err := a.studentInWorkspace()
	if err != nil {
		return err
	}
	level, err := s.chosenLevel(args)
	if err != nil {
		return err
	}
	w := &watcher{student: s, ids: s.catalog.usableIDs(), seen: map[string]string{}, changing: map[string]string{}}
	for _, id := range w.ids {
		w.seen[id] = s.workspace.Snapshot(id)
	}
	a.warnings = &w.notes
	keyboard := display.OpenKeyboard(a.stdin, a.stdout, a.stderr)
	defer keyboard.Close()
	defer w.stopJudging()
	w.open(ctx, level.ID)
	w.loop(ctx, keyboard)
	return nil
}

// loop runs until the student quits, or nobody reads the output any more.
func (w *watcher) loop(ctx context.Context, keyboard *display.Keyboard) {
	ticker := time.NewTicker(pollInterval)
	defer ticker.Stop()
	for looks := 0; w.stdout.Err() == nil; {
		if w.judged == nil && w.called == nil {
			launch.Spare() // for the next save
		}
		keys := keyboard.Keys
		if (w.judged != nil || w.called != nil) && !keyboard.Live {
			keys = nil // keys from a pipe wait for the result
		}
		select {
		case <-ctx.Done():
			return
		case key := <-keys:
			if w.typed != nil {
				w.typeCall(ctx, key)
			} else if key = display.Shortcut(key); key == display.Quit {
				return
			} else {
				w.press(ctx, key)
			}
		case text := <-w.called:
			if w.called = nil; ctx.Err() == nil {
				w.show(display.NewPage(text))
			}
		case t := <-w.judged:
			if w.judged = nil; ctx.Err() == nil {
				w.last = t
				w.showResult()
			}
		case <-ticker.C:
			looks++
			if id := w.saved(looks%sweepEvery == 0); id != "" {
				w.startJudging(ctx, id)
			}
		}
	}
}

func (w *watcher) press(ctx context.Context, key rune) {
	switch key {
	case 'h':
		w.showHints()
	case 't':
		w.showTask(ctx)
	case 'l':
		w.showList()
	case 'r':
		w.startJudging(ctx, w.current)
	case 'c':
		w.askForCall(ctx)
	case 'd':
		w.traceCall(ctx)
	case 'n':
		w.open(ctx, w.next())
	case 'p':
		w.open(ctx, w.previous())
	default:
		if w.page != nil && w.page.Scroll(key) {
			w.show(w.page)
		}
	}
}

// next is the level after this one that is not passed, or simply the one after.
func (w *watcher) next() string {
	progress, _ := w.progress() // without it, no level counts as passed
	progress.Current = w.current
	route := w.route(progress)
	progress.Current = route[(slices.Index(route, w.current)+1)%len(route)]
	return cmp.Or(progress.Next(route), progress.Current)
}

// previous goes round to the last level, but not from a first step, to which next would not return.
func (w *watcher) previous() string {
	ids := w.reachable()
	if i := slices.Index(ids, w.current); i > 0 {
		return ids[i-1]
	}
	if steps, _ := w.catalog.firstSteps(); slices.Contains(steps, w.current) {
		return w.current
	}
	return ids[len(ids)-1]
}

// saved returns a level whose solution has changed and stopped changing, or "". If
// several changed at once, as after a pull, the current level comes first.
func (w *watcher) saved(sweep bool) string {
	saved := ""
	for _, id := range w.ids {
		before, wasChanging := w.changing[id]
		if !sweep && !wasChanging && id != w.current {
			continue
		}
		delete(w.changing, id)
		switch now := w.workspace.Snapshot(id); {
		case now == w.seen[id]:
		case !wasChanging || now != before:
			w.changing[id] = now
		default:
			w.seen[id] = now
			if id == w.current || saved == "" && w.workspace.Started(id) {
				saved = id
			}
		}
	}
	return saved
}

// open moves to a level, and shows its task unless there is work to judge.
func (w *watcher) open(ctx context.Context, id string) {
	if w.workspace.Started(id) {
		w.startJudging(ctx, id)
		return
	}
	w.turnTo(id)
	w.remember(func(progress *workspace.Progress) { progress.Current = id })
	w.showTask(ctx)
}

// turnTo drops the work under way and the result, and makes a level the current one.
func (w *watcher) turnTo(id string) {
	w.stopJudging()
	if id != w.current {
		w.typed, w.lastCall = nil, ""
	}
	w.current, w.last, w.tried = id, nil, false
}

// solution reads that of the current level. Without its folder, it is missing.
func (w *watcher) solution() (judge.Solution, error) {
	found, err := w.findSolutions([]place{{dir: fromHere(w.workspace.Dir(w.current))}}, w.current)
	if !w.workspace.Has(w.current) {
		err = nil
	}
	return found.Solutions[w.current], err
}

func (w *watcher) startJudging(ctx context.Context, id string) {
	w.turnTo(id)
	solution, err := w.solution()
	if err != nil {
		w.showTrouble(err)
		return
	}
	w.showWaiting("Judging " + id)
	ctx, w.abandon = context.WithCancel(ctx)
	judged := make(chan *attempt, 1)
	w.judged = judged
	go func() {
		t := &attempt{id: id, seed: judge.DefaultSeed, solution: solution, compare: true}
		t.judge(ctx, w.catalog, w.stderr)
		judged <- t
	}()
}

// stopJudging returns once no worker is left but the spare.
func (w *watcher) stopJudging() {
	if w.abandon != nil {
		w.abandon()
	}
	if w.judged != nil {
		<-w.judged
		w.judged = nil
	}
	if w.called != nil {
		<-w.called
		w.called = nil
	}
}
