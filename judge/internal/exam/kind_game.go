package exam

import (
	"cmp"
	"context"
	"fmt"
	"reflect"
	"slices"

	"gopkg.in/yaml.v3"

	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/exam/outline"
	"github.com/judge/judge/levels"
)

// A gameKind has a referee call a bot, turn by turn. A case is one match.
type gameKind struct {
	e     *Exam
	arena game.Arena
}

func (*gameKind) PackageName() string         { return "solution" }
func (*gameKind) HasAnswers() bool            { return false }
func (*gameKind) CaseYAML(*Case) []*yaml.Node { return nil }
func (*gameKind) HasInput(*Case) bool         { return true }
func (*gameKind) Uncalled() []string          { return []string{"main"} }
func (*gameKind) Undescribed() string         { return "" }
func (*gameKind) example(*Case) []string      { return nil }
func (*gameKind) defaultSteps() int64         { return 20_000_000 }

func (k *gameKind) task() string { return fenced("go", outline.Tidy(k.e.Outline.Task)) }

func (*gameKind) Call(c *Case) string {
	return fmt.Sprintf("match %d of %d", c.number, max(c.number, c.group.Count))
}

func (k *gameKind) Present(failed Attempt) Presentation {
	call := failed.Case.group.Name + ", " + k.Call(failed.Case)
	if failed.Fault != nil {
		call += fmt.Sprintf(", call %d of %s", failed.Turn, k.e.Outline.Entry)
	}
	return Presentation{Call: call, Board: failed.Board}
}

// Evidence is the one match, if it was played to its end.
func (*gameKind) Evidence(failed Attempt, _ []*Case) []*Case {
	if failed.Fault != nil {
		return nil
	}
	return []*Case{failed.Case}
}

func (k *gameKind) funcName(r *reader) string {
	signature, _ := k.builtinTask(r)
	return outline.Entry(signature)
}

func (k *gameKind) readTask(r *reader) bool { return r.readBuiltin(k.builtinTask(r)) }

// builtinTask returns the signature of a bot, and its type. The type is nil after a fault.
func (k *gameKind) builtinTask(r *reader) (string, reflect.Type) {
	code := r.exam.Level.Reference
	if code.Builtin == "" {
		r.fail(code.Pos, "a game is refereed by the judge; name a built-in referee, as in \"reference: gems.Match\"")
		return "", nil
	}
	arena, ok := builtin(r, code, "referee", func(p game.Parts) map[string]game.Arena { return p.Arenas })
	if !ok {
		return "", nil
	}
	k.arena = arena
	return arena.Signature, reflect.FuncOf([]reflect.Type{reflect.TypeOf(arena.View)}, []reflect.Type{reflect.TypeOf(arena.Commands)}, false)
}

func (*gameKind) readWritten(*reader, levels.Case, *Case) {}

func (k *gameKind) readDrawn(r *reader, g *Group) {
	level := r.exam.Level
	var err error
	g.referee, err = k.arena.Setup(func(into any) error {
		return r.exam.join([]error{level.Game.Decode(into), g.Game.Decode(into)})
	})
	if err != nil {
		r.refuse(cmp.Or(g.Game.Pos(), level.Game.Pos()), err, level.Game, g.Game)
	}
}

// callSteps is a part of a match's steps, so that an endless loop is stopped early.
func (k *gameKind) callSteps() int64 {
	const least, share = 5_000_000, 10
	return min(k.e.Limits.Steps, max(least, k.e.Limits.Steps/share))
}

func (k *gameKind) request(c *Case) protocol.Call {
	return protocol.Call{Func: k.e.entry, Seed: c.seed}
}

func (*gameKind) try(r *Runner, cases []*Case, steps, callSteps int64) ([]Attempt, error) {
	p := player{runner: r, limit: steps, turnLimit: callSteps}
	_, err := p.play(cases[0], false)
	return []Attempt{p.Attempt}, err
}

func (*gameKind) sameAnswer(a, b Attempt) bool {
	return a.Mark == b.Mark && slices.Equal(a.Board, b.Board)
}

// freeShares is 0, since a match's share is already what lies above an idle bot's.
func (*gameKind) freeShares(context.Context, []*Case) (int, error) { return 0, nil }
