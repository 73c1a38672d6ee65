package exam

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/judge/judge/challenges"
	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/internal/suggest"
	"github.com/judge/judge/judge/internal/value"
	"github.com/judge/judge/levels"
)

// A kit is a game under a level's rules.
type kit struct {
	game.Game
	game.Parts
}

// kit returns the game that a built-in belongs to, or nil after a fault.
func (r *reader) kit(code levels.Code) *kit {
	name, _, _ := strings.Cut(code.Builtin, ".")
	if k, known := r.kits[name]; known {
		return k
	}
	games := map[string]game.Game{}
	for _, g := range challenges.All() {
		games[g.Name] = g
	}
	g, ok := lookUp(r, games, code.Pos, "", name, "built-in game")
	if !ok {
		return nil
	}
	var k *kit
	if parts, err := g.Parts(r.exam.Level.Rules.Decode); err != nil {
		r.refuse(cmp.Or(r.exam.Level.Rules.Pos(), code.Pos), err, r.exam.Level.Rules)
	} else {
		k = &kit{g, parts}
	}
	r.kits[name] = k
	return k
}

// builtin looks up the part of a game that code names.
func builtin[T any](r *reader, code levels.Code, what string, among func(game.Parts) map[string]T) (T, bool) {
	k := r.kit(code)
	if k == nil {
		var none T
		return none, false
	}
	prefix := k.Name + "."
	return lookUp(r, among(k.Parts), code.Pos, prefix, strings.TrimPrefix(code.Builtin, prefix), what)
}

func lookUp[T any](r *reader, parts map[string]T, pos levels.Pos, prefix, name, what string) (T, bool) {
	part, ok := parts[name]
	if ok {
		return part, true
	}
	names := slices.Sorted(maps.Keys(parts))
	switch nearest, near := suggest.Nearest(name, names); {
	case near:
		r.fail(pos, "%s%s is not a %s; did you mean %s%s?", prefix, name, what, prefix, nearest)
	case len(names) == 0:
		r.fail(pos, "%s%s is not a %s, and the game has none", prefix, name, what)
	default:
		r.fail(pos, "%s%s is not a %s; choose from %s%s", prefix, name, what, prefix, strings.Join(names, ", "+prefix))
	}
	return part, false
}

// refuse records a game's complaints about a level's settings. One that begins
// with a key is placed at that key.
func (r *reader) refuse(pos levels.Pos, err error, blocks ...levels.Data) {
	if problems, ok := errors.AsType[levels.Problems](err); ok {
		r.problems = append(r.problems, problems...)
		return
	}
	for complaint := range strings.SplitSeq(err.Error(), "\n") {
		at := pos
		key, _, _ := strings.Cut(complaint, " ")
		for _, block := range blocks {
			for i := 0; block.Node != nil && i < len(block.Node.Content); i += 2 {
				if node := block.Node.Content[i]; node.Value == key {
					at = levels.Data{File: block.File, Node: node}.Pos()
				}
			}
		}
		r.fail(at, "%s", complaint)
	}
}

// A native is a function of a built-in game.
type native struct{ fn reflect.Value }

// call passes fresh copies of args. It returns them too, as the function left them.
func (n native) call(args []value.Value) (results, after []reflect.Value, err error) {
	after = make([]reflect.Value, len(args))
	for i, arg := range args {
		after[i] = arg.Reflect(n.fn.Type().In(i))
	}
	err = guard(func() { results = n.fn.Call(after) })
	return results, after, err
}

// guard turns a panic into an error. A level can give a built-in input that it was not made for.
func guard(f func()) (err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("panic: %v", p)
		}
	}()
	f()
	return nil
}

func valuesOf(reflected []reflect.Value) []value.Value {
	values := make([]value.Value, len(reflected))
	for i, v := range reflected {
		values[i] = value.Of(v)
	}
	return values
}

// typesOf describes the parameters or the results of a native function.
func typesOf(n int, at func(int) reflect.Type) ([]*value.Type, error) {
	described := make([]*value.Type, n)
	for i := range described {
		var err error
		if described[i], err = value.TypeOf(at(i)); err != nil {
			return nil, err
		}
	}
	return described, nil
}
