package testing

import (
	"slices"
	"time"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
)

// A session is what the tests of one run share.
type session struct {
	r                bind.Runtime
	plan             protocol.TestPlan
	run, skip, bench pattern
	helpers          map[string]bool // by protocol.Frame.Func
	deadline         time.Time       // zero for none

	started, leaves int // tests
	anyFailed       bool
	raceBlamed      bool
	logged          int // bytes

	statements, covered int // -1 statements if they are not counted
	blocks              map[int]bool
}

func newSession(r bind.Runtime) session {
	s := session{r: r, helpers: map[string]bool{}, statements: -1, blocks: map[int]bool{}}
	if plan := r.TestPlan(); plan != nil {
		s.plan = *plan
	}
	return s
}

func (s *session) begin(statements int) (count int) {
	s.statements = statements
	s.run, s.skip, s.bench = s.compile("run", s.plan.Run), s.compile("skip", s.plan.Skip), s.compile("bench", s.plan.Bench)
	if s.plan.Timeout > 0 {
		s.deadline = s.r.Now().Add(s.plan.Timeout)
		s.r.SetTimeout(s.plan.Timeout)
	}
	s.r.ReportTest(protocol.TestEvent{Action: protocol.Began})
	return max(s.plan.Count, 1)
}

func (s *session) compile(flag, text string) pattern {
	p, err := parsePattern(text)
	if err != nil {
		s.r.Fatal(protocol.LibraryPanic, "the pattern of -"+flag+" is not valid: "+err.Error())
	}
	return p
}

// wanted reports whether the plan asks for a test, or for any of its subtests.
func (s *session) wanted(name string, topLevel bool, chosen pattern) bool {
	if topLevel && len(s.plan.Only) > 0 && !slices.Contains(s.plan.Only, name) {
		return false
	}
	return (chosen == nil || chosen.leadsTo(name)) && !s.skip.covers(name)
}

func (s *session) finish() (code int) {
	s.r.ReportTest(protocol.TestEvent{Action: protocol.Finished, N: s.leaves})
	if s.statements >= 0 {
		s.r.ReportTest(protocol.TestEvent{Action: protocol.Covered, N: s.covered, Of: s.statements})
	}
	if s.anyFailed {
		return 1
	}
	return 0
}

func (s *session) cover(block, statements int) {
	if !s.blocks[block] {
		s.blocks[block], s.covered = true, s.covered+statements
	}
}

func (s *session) coverMode() string {
	if s.statements < 0 {
		return ""
	}
	return "set"
}

func (s *session) coverage() float64 { return float64(s.covered) / float64(max(s.statements, 1)) }

// misuse panics, as testing does when it is called in the wrong way.
func (s *session) misuse(message string) { s.r.Raise(protocol.LibraryPanic, message) }

func (sp *span) start(r bind.Runtime) {
	if !sp.running {
		sp.running, sp.sinceSteps, sp.since = true, r.AllSteps(), r.Now()
	}
}

func (sp *span) stop(r bind.Runtime) {
	*sp = sp.soFar(r)
}

// soFar returns what sp would be if it stopped now.
func (sp *span) soFar(r bind.Runtime) span {
	if !sp.running {
		return *sp
	}
	return span{steps: sp.steps + r.AllSteps() - sp.sinceSteps, elapsed: sp.elapsed + r.Now().Sub(sp.since)}
}
