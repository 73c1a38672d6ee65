package find

import (
	"cmp"
	"html"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/judge/judge/internal/lazy"
)

// A doubt is something that was not judged, and that may hold a solution.
type doubt struct {
	Skip
	levels []string // nil for any
	// ifNoWork limits the doubt to a hand-in that has no work on any level.
	ifNoWork bool
	// evenIfStarted is set for Go that may be a part of the solution that was found.
	evenIfStarted bool
}

// Started reports whether the solution to a level is more than a starter, of this edition or another.
func (f *Found) Started(id string) bool {
	return slices.ContainsFunc(f.Solutions[id], func(file *File) bool {
		_, all := f.catalog.effortOf(file, id)
		return all == written
	})
}

func (f *Found) hasWork() bool {
	return slices.ContainsFunc(slices.Collect(maps.Keys(f.Solutions)), f.Started)
}

// Doubt returns something that was not judged and may hold the solution to a level.
// Once the level is started, only Go that could not be read is in doubt.
func (f *Found) Doubt(id string) (Skip, bool) {
	started := sync.OnceValue(func() bool { return f.Started(id) })
	anyWork := sync.OnceValue(f.hasWork)
	for _, d := range f.doubts {
		if (d.levels == nil || slices.Contains(d.levels, id)) && (d.evenIfStarted || !started()) && (!d.ifNoWork || !anyWork()) {
			return d.Skip, true
		}
	}
	return Skip{}, false
}

// unread lists something that could not be read, which may therefore hold anything.
//
//go:noinline // for size
func (f *finder) unread(path, reason string) {
	f.skip(path, reason)
	f.doubts = append(f.doubts, doubt{Skip: Skip{path, reason}})
}

// unreadGo is unread for a Go file or a folder, which may be a part of the solution that it is named for, or of any.
func (f *finder) unreadGo(name, reason string) {
	f.unread(name, reason)
	d := doubt{Skip: Skip{name, reason}, evenIfStarted: true}
	if id := cmp.Or(f.levelNamed(path.Base(name)), f.levelOfFolder(path.Dir(name))); id != "" {
		d.levels = []string{id}
	}
	f.doubts = append(f.doubts, d)
}

// maxExamined bounds the files that are not Go and are looked into.
const maxExamined = 200

// listOthers lists the files that are not Go source, once the solutions are known.
func (f *finder) listOthers() {
	for i, p := range f.others {
		name := path.Base(p.path)
		if isRoutine(name) {
			continue
		}
		f.extras[p.path] = p
		var levels []string
		isProse := false // it was read, and has neither code nor a link
		if i < maxExamined {
			text, err := readText(p)
			levels = f.levelsShown(text)
			isProse = err == nil && !strings.Contains(text, "func") && !strings.Contains(text, "://") && !strings.Contains(text, "\x00")
		}
		skip := Skip{p.path, "it is neither a Go file nor an archive"}
		switch named := f.levelNamed(strings.TrimSuffix(name, path.Ext(name))); {
		case isGo(name):
			if levels != nil {
				f.skip(p.path, "it is a file of tests, and those are no part of a solution")
			}
		case levels != nil && (path.Ext(name) != ".md" || len(f.Solutions) == 0): // a statement may show the function
			skip.Reason = "it seems to hold Go, but only files whose names end in .go are judged"
			if len(f.files) == 0 {
				levels = nil // it is all that there is, and may have others under misspelt names
			}
			f.Skipped, f.doubts = append(f.Skipped, skip), append(f.doubts, doubt{Skip: skip, levels: levels})
		case p.concealment == hidden:
		default:
			if f.Others = append(f.Others, skip); len(f.files) == 0 && !isProse || isDocument(name) {
				f.doubts = append(f.doubts, doubt{Skip: skip, ifNoWork: true})
			}
			if named != "" && path.Ext(name) != ".md" {
				f.doubts = append(f.doubts, doubt{Skip: skip, levels: []string{named}})
			}
		}
	}
}

var (
	markup = lazy.Regexp(`</?[a-z][^<>]*>`)
	// heading matches the line that opens a function or a type.
	heading = lazy.Regexp(`(?:func|type)[\s\x{a0}]+(\w+)[^\n{]*\{|package[\s\x{a0}]+(\w+)\s`)
)

// levelsShown returns the levels whose function is defined in a text or a web page, such as Moodle's online text.
func (f *finder) levelsShown(text string) (ids []string) {
	if !strings.Contains(text, "func") {
		return nil
	}
	isTest := strings.Contains(text, `"testing"`)
	for _, match := range heading().FindAllStringSubmatch(html.UnescapeString(markup().ReplaceAllString(text, " ")), -1) {
		if ids = append(ids, f.byFunc()[match[1]]...); !isTest {
			ids = append(ids, f.byFunc()[packageClause+match[2]]...)
		}
	}
	return ids
}
