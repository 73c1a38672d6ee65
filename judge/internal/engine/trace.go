package engine

import (
	"github.com/judge/judge/internal/trace"
	"github.com/judge/judge/judge/internal/engine/lower"
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/engine/rt"
	"github.com/judge/judge/judge/internal/engine/typecheck"
)

// A tracing is what a program that is compiled for a trace has to record, and has recorded.
type tracing struct {
	selection rt.Selection
	trace     *trace.Trace
	steps     int
}

// trace repeats the calls of the history in a traced copy of the program, and returns
// the last one's outcome. Only a first run can tell where the end of a long one starts.
func (p *Program) trace(window trace.Window) protocol.Outcome {
	source, _ := typecheck.Check(p.source) // marks change the syntax, so they need their own
	traced := &Program{
		unit: lower.BuildTraced(source), memory: p.memory, goVersion: p.goVersion, snippet: p.snippet, tests: p.tests, tracing: &tracing{},
		checked: true, observedChecked: true, concurrent: p.concurrent, instances: map[instanceKey]*instance{},
	}
	whole := (window.First + window.Last) * 5 / 4 // a few more are not worth a cut
	outcome := traced.record(p.history, rt.Selection{Until: whole})
	if steps := traced.tracing.steps; steps > whole {
		outcome = traced.record(p.history, rt.Selection{Until: window.First, From: steps - window.Last})
	}
	return outcome
}

func (p *Program) record(calls []protocol.Call, selection rt.Selection) (outcome protocol.Outcome) {
	defer p.Close()
	for i, call := range calls {
		if *p.tracing = (tracing{}); i == len(calls)-1 {
			p.tracing.selection = selection
		}
		call.Trace = trace.Window{}
		outcome = p.Call(call)
	}
	outcome.Trace = p.tracing.trace
	return outcome
}
