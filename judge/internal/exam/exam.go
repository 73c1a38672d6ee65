// Package exam makes a level ready for one seed: it reads the level's Go, makes
// its cases, runs source on them, and marks the answers.
package exam

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/judge/judge/internal/sorting"
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/exam/growth"
	"github.com/judge/judge/judge/internal/exam/inputs"
	"github.com/judge/judge/judge/internal/exam/outline"
	"github.com/judge/judge/judge/internal/exam/search"
	"github.com/judge/judge/judge/internal/value"
	"github.com/judge/judge/judge/internal/worker"
	"github.com/judge/judge/levels"
)

// The limits of a level that states none.
const (
	defaultSteps  = 2_000_000
	defaultOutput = 64 << 10
	defaultTime   = 10 * time.Second
)

// An Exam is a level and a seed. It is safe for concurrent use.
type Exam struct {
	Kind
	Form
	Level   *levels.Level
	Limits  levels.Limits // with the defaults filled in
	Outline outline.Outline
	// Groups are in the level's order, after the examples' own group if there is one.
	Groups []*Group
	// Functions has an Exam for each function of a level with several, which has no Groups itself.
	Functions []*Exam
	// OnSearch, if it is set before any judging, is told how far the search of the level has come.
	OnSearch func(percent int)

	seed     string
	params   []value.Field
	parts    []part // of an Answer
	subject  string // what messages call the thing that takes the parameters
	entry    string // the function that is called in a worker
	given    string // with the imports of the wanted functions too
	driver   []protocol.File
	siblings []string // all the functions of a level with several

	reference reference // nil in a students' edition and in a game
	check     checker   // nil where answers are compared
	examples  *Group

	constantsOfModel func() inputs.Constants
	domains          []*domain
	tapes            kept[search.Tapes]
	referenceCode    *levelCode
	witnesses        []*levelCode
	ownHazards       kept[map[Hazard]OwnFailure]

	growthTests kept[map[*Group]*growth.Test]

	codes       []*levelCode
	memo        *worker.Memo // of the codes
	mistakeMemo *worker.Memo
	mistakes    sync.Map    // the Attempt of each mistakeCase
	warmed      atomic.Bool // a MistakeRunner has been started ahead of need
}

// New checks the Go and the data in a level. Its error is a levels.Problems.
func New(level *levels.Level, seed string) (*Exam, error) {
	r := newReader(level, seed)
	if r.exam.readTask(r) {
		r.exam.given = r.exam.Outline.Imports(r.exam.Outline.Given, r.exam.Outline.Wanted) + r.exam.Outline.Given
		r.readCheck()
		r.readAxes()
		r.readGroups()
		r.readSolutions()
		r.readRequire()
		r.readDomains()
		r.readWitnesses()
	}
	r.readForbid()
	if len(r.problems) > 0 {
		return nil, r.exam.ordered(r.problems)
	}
	return r.exam, nil
}

// FuncName returns the name that a solution to the level defines, or nothing if
// the level is nil or at fault. It is far quicker than New.
func FuncName(level *levels.Level) string {
	if level == nil {
		return ""
	}
	r := newReader(level, "")
	return r.exam.funcName(r)
}

// limitsOf fills in the limits that a level leaves out.
func limitsOf(level *levels.Level, defaultSteps int64) levels.Limits {
	steps := cmp.Or(level.Limits.Steps, defaultSteps)
	return levels.Limits{
		Steps:  steps,
		Memory: cmp.Or(level.Limits.Memory, worker.DefaultMemory),
		Output: cmp.Or(level.Limits.Output, defaultOutput),
		// Steps must run out first, even on a machine ten times slower than usual.
		Time: cmp.Or(level.Limits.Time, max(defaultTime, time.Duration(steps)*time.Microsecond/3)),
	}
}

// Close ends the workers that ran the level's own Go. They start again if they are needed.
func (e *Exam) Close() {
	for _, code := range e.codes {
		code.close()
	}
	e.memo.Save()
	e.mistakeMemo.Save()
	if subject := e.Subject(); subject != nil {
		subject.Close()
	}
	for _, function := range e.Functions {
		function.Close()
	}
}

// Signature returns what a students' edition holds in place of the reference.
func (e *Exam) Signature() string {
	o := e.Outline
	if o.Given == "" {
		return o.Imports(o.Task) + o.Task + "\n"
	}
	return o.Imports(o.Given, o.Task) + o.Given + "\n\n" + o.Task + "\n"
}

// Model returns the level's solution, or else its reference if that is source.
func (e *Exam) Model() levels.Code {
	if e.Level.Solution.Source == "" && e.Level.Reference.Source != "" {
		return e.Level.Reference
	}
	return e.Level.Solution
}

// Source returns all that is compiled when files are judged: the driver, the
// given types and the wanted functions too. It suits worker.Check.
func (e *Exam) Source(files ...protocol.File) protocol.Source {
	return protocol.Source{Files: slices.Concat(files, e.driver), Given: e.given, Wanted: e.Outline.Wanted, Forbid: e.Level.Forbid, Require: e.Level.Require}
}

// hash derives a seed for one purpose. Nothing can be learnt from it of the
// exam's seed, nor of the seeds for other purposes.
func (e *Exam) hash(group, purpose string, n int) uint64 {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q %q %q %q %d", e.seed, e.Level.ID, group, purpose, n))
	return binary.LittleEndian.Uint64(sum[:])
}

// fault returns a fault of the level as an error.
func (e *Exam) fault(pos levels.Pos, format string, args ...any) levels.Problems {
	return levels.Problems{{Pos: cmp.Or(pos, e.Level.Pos), Level: e.Level.ID, Message: fmt.Sprintf(format, args...)}}
}

// ordered returns problems in the order of the file, each once.
func (e *Exam) ordered(problems levels.Problems) levels.Problems {
	for i := range problems {
		problems[i].Level = e.Level.ID
	}
	sorting.Stable(problems, func(a, b levels.Problem) int {
		return cmp.Or(a.Pos.Compare(b.Pos), cmp.Compare(a.Message, b.Message))
	})
	return slices.Compact(problems)
}
