package system

import (
	"cmp"
	"maps"
	"strings"

	"github.com/judge/judge/internal/sorting"
	"github.com/judge/judge/judge/internal/engine/system/syscall"
)

// An Env holds environment variables. The zero Env is empty.
type Env struct {
	variables map[string]variable
	added     int
}

type variable struct {
	name, value string
	order       int
}

// Lookup is os.LookupEnv.
func (e *Env) Lookup(name string) (string, bool) {
	v, found := e.variables[name]
	return v.value, found
}

// Get is os.Getenv.
func (e *Env) Get(name string) string { return e.variables[name].value }

// Set is os.Setenv.
func (e *Env) Set(name, value string) error {
	if name == "" || strings.ContainsAny(name, "=\x00") || strings.Contains(value, "\x00") {
		return syscall.EINVAL
	}
	e.put(name, value)
	return nil
}

func (e *Env) put(name, value string) {
	if e.variables == nil {
		e.variables = map[string]variable{}
	}
	e.added++
	e.variables[name] = variable{name, value, cmp.Or(e.variables[name].order, e.added)}
}

// Unset is os.Unsetenv.
func (e *Env) Unset(name string) { delete(e.variables, name) }

// All is os.Environ, in the order in which the variables were first set.
func (e *Env) All() []string {
	pairs := []string{}
	for _, v := range sorting.Sorted(maps.Values(e.variables), func(a, b variable) int { return a.order - b.order }) {
		pairs = append(pairs, v.name+"="+v.value)
	}
	return pairs
}
