package find

import (
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/judge/judge/judge/internal/exam"
	"github.com/judge/judge/levels"
)

// A Catalog is the levels that are looked for. It reads each only when a search
// needs it, and keeps what it has read. It is safe for concurrent use if its source of levels is.
type Catalog struct {
	// Template is left out of what searches list. Set it while none is running.
	Template Template

	folded map[string]string // the ids, by their folded forms
	levels map[string]*sought
	byFunc func() map[string][]string // the ids, by the name that they ask for
}

// sought is what a search needs of a level.
type sought struct {
	funcName  func() string          // the function that it asks for, or its package, as in "package leap"
	starter   func() string          // the files that students are given, one after another
	handedOut func() map[string]bool // the code of each declaration that students are given
}

// NewCatalog returns the catalog of the levels with the given ids. level may return nil.
// If it is nil itself, they are built-in levels.
func NewCatalog(ids []string, level func(id string) *levels.Level) *Catalog {
	if level == nil {
		return newCatalog(ids, exam.BuiltinFuncName, func(id string) []string {
			builtin, _ := levels.BuiltinLevel(id) // nil for an unknown id
			return handedOut(builtin)
		})
	}
	return newCatalog(ids,
		func(id string) string { return exam.FuncName(level(id)) },
		func(id string) []string { return handedOut(level(id)) })
}

func newCatalog(ids []string, funcName func(id string) string, handedOut func(id string) []string) *Catalog {
	c := &Catalog{folded: map[string]string{}, levels: map[string]*sought{}}
	for _, id := range ids {
		c.folded[fold(id)] = id
		texts := sync.OnceValue(func() []string { return handedOut(id) })
		c.levels[id] = &sought{
			sync.OnceValue(func() string { return funcName(id) }),
			func() string { return strings.Join(texts(), "\n") },
			sync.OnceValue(func() map[string]bool { return codes(texts()) }),
		}
	}
	c.byFunc = sync.OnceValue(func() map[string][]string {
		byFunc := map[string][]string{}
		for _, id := range ids {
			byFunc[c.funcName(id)] = append(byFunc[c.funcName(id)], id)
		}
		delete(byFunc, "")
		return byFunc
	})
	return c
}

// handedOut returns the Go that a student starts with. A level that is at fault has none.
func handedOut(level *levels.Level) (texts []string) {
	if level == nil {
		return nil
	}
	e, err := exam.New(level, "")
	if err != nil {
		return nil
	}
	defer e.Close()
	for _, file := range slices.Concat(e.StarterFiles(), e.GivenFiles()) {
		if path.Ext(file.Name) == ".go" {
			texts = append(texts, file.Text)
		}
	}
	return texts
}

func (c *Catalog) funcName(id string) string {
	if level := c.levels[id]; level != nil {
		return level.funcName()
	}
	return ""
}

// levelNamed returns the level that a file or a folder is named after, if any.
func (c *Catalog) levelNamed(name string) string {
	if c.levels[name] != nil {
		return name
	}
	return c.folded[fold(stem(name))]
}

// levelsByFunc returns the levels whose function or package a file defines, by that name.
func (c *Catalog) levelsByFunc(file *File) map[string][]string {
	defined := map[string][]string{}
	for name, ids := range c.byFunc() {
		if file.defines(name) {
			defined[name] = ids
		}
	}
	return defined
}
