package rt

import (
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/judge/judge/internal/sorting"
	"github.com/judge/judge/internal/trace"
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/engine/snapshot"
)

// A Selection says which steps of a Run to record, counted from 0: those before
// Until, and those from From on unless that is 0.
type Selection struct{ Until, From int }

// What one step has room for.
const (
	outerFrames, innerFrames = 2, 14
	mostGoroutines           = 12
	mostPrinted              = 2 << 10
)

// A recording is the steps of one Run.
type recording struct {
	selection Selection
	count     int // of all steps, recorded or not
	trace     trace.Trace
	latest    *tracedCall // that of the latest step
	printed   []byte      // since the latest step

	paused bool // another test than the traced one is running
	test   int  // the ID of the traced one, until its trace ends
}

// Trace returns what the latest Run recorded, and how many steps it had in all.
func (t *Tracer) Trace() (recorded *trace.Trace, steps int) {
	result := t.trace
	result.Objects, result.Printed = t.camera.Objects(), t.takePrinted()
	return &result, t.count
}

func (t *Tracer) wantsNext() bool {
	return t.count < t.selection.Until || t.selection.From > 0 && t.count >= t.selection.From
}

func (t *Tracer) notePrinted(text []byte) {
	if t == nil || t.paused {
		return
	}
	if len(t.m.current.traced) > 0 && t.top() != t.latest {
		t.note(trace.Step{Event: trace.Ran}) // so that what is printed is always the work of the step before
	}
	t.printed = append(t.printed, text[:min(len(text), mostPrinted+1-len(t.printed))]...)
}

// noteTest keeps the recording to the test that the plan names.
func (t *Tracer) noteTest(event protocol.TestEvent) {
	if t == nil || t.m.TestPlan().Traced == "" {
		return
	}
	switch plan := t.m.TestPlan(); {
	case event.Action == protocol.Started && event.Text == plan.Traced:
		t.paused, t.test = false, event.ID
	case t.test == 0:
	case event.Action == protocol.Logged && event.Line != 0 && plan.TracedUntil == protocol.Frame{File: event.File, Line: event.Line}:
		t.paused, t.test = true, 0
	case event.ID != t.test:
	case event.Action == protocol.Continued:
		t.paused = false
	case slices.Contains([]protocol.TestAction{protocol.Paused, protocol.Passed, protocol.Failed, protocol.Skipped}, event.Action):
		t.paused = true
	}
}

func (t *Tracer) takePrinted() string {
	text := string(t.printed)
	if t.printed = t.printed[:0]; len(text) > mostPrinted {
		return strings.ToValidUTF8(text[:mostPrinted], "") + "…\n"
	}
	return text
}

// step counts a step of g, and completes and records it if it is wanted.
func (t *Tracer) step(g *goroutine, step trace.Step, values ...Held) {
	if g.id > 0 {
		t.visible = g
	}
	if t.paused {
		return
	}
	if t.latest = nil; len(g.traced) > 0 {
		t.latest = g.traced[len(g.traced)-1]
	}
	wanted := t.wantsNext()
	if t.count++; !wanted {
		t.printed = t.printed[:0]
		t.trace.Cut = len(t.trace.Steps)
		t.trace.Omitted++
		t.trace.OmittedLines += rank(step.Event == trace.Line)
		return
	}
	var scene scene
	running := scene.goroutine(t, t.visible, g)
	if n := len(running.Frames); n > 0 {
		step.File, step.Line = running.Frames[n-1].File, running.Frames[n-1].Line
	}
	if step.Event != trace.Block && step.Event != trace.Stop {
		running.Waits = ""
	}
	step.Goroutine, step.Printed, step.Goroutines = running.ID, t.takePrinted(), []trace.Goroutine{running}
	step.Globals = make([]trace.Variable, len(t.Globals))
	for i, global := range t.Globals {
		step.Globals[i].Name = global.Name
		scene.add(&step.Globals[i], global.Held)
	}
	for _, id := range append([]int{mainID}, slices.Sorted(maps.Keys(t.m.others))...) {
		switch other := t.m.find(id); {
		case id < 0 || other == t.visible || len(other.traced) == 0:
		case len(step.Goroutines) == mostGoroutines:
			step.MoreGoroutines++
		default:
			step.Goroutines = append(step.Goroutines, scene.goroutine(t, other, other))
		}
	}
	sorting.Sort(step.Goroutines, func(a, b trace.Goroutine) int { return a.ID - b.ID })
	scene.shoot(t.camera, &step, values)
	t.trace.Steps = append(t.trace.Steps, step)
}

// A scene collects the variables of a step, those that matter most first.
type scene struct {
	variables []*trace.Variable
	places    []snapshot.Named
}

func (s *scene) add(v *trace.Variable, place Held) {
	s.variables, s.places = append(s.variables, v), append(s.places, snapshot.Named{Type: place.Type, Value: place.Value})
}

func (s *scene) shoot(camera *snapshot.Camera, step *trace.Step, values []Held) {
	loose := make([]snapshot.Named, len(values))
	for i, v := range values {
		loose[i] = snapshot.Named{Type: v.Type, Value: v.Value}
	}
	picture := camera.Take(s.places, loose)
	for i, v := range s.variables {
		v.Object = picture.Variables[i]
	}
	step.Values, step.Objects = picture.Values, picture.Objects
}

// goroutine describes g. If running is another, that one is hidden and works for
// g, as for iter.Pull, and its calls are shown on top of g's.
func (s *scene) goroutine(t *Tracer, g, running *goroutine) trace.Goroutine {
	shown := trace.Goroutine{ID: g.id}
	if !g.waiting.over {
		shown.Waits = string(g.waiting.operation)
	}
	if running != g {
		base := 0
		if n := len(g.traced); n > 0 {
			base = g.traced[n-1].depth + 1
		}
		shown.Frames = s.frames(t, running.traced, base)
	}
	shown.Frames = append(s.frames(t, g.traced, 0), shown.Frames...)
	return shown
}

// frames describes the two ends of a stack.
func (s *scene) frames(t *Tracer, calls []*tracedCall, base int) []trace.Frame {
	frames := []trace.Frame{}
	for i := len(calls) - 1; i >= 0; i-- {
		if len(frames) == innerFrames {
			i = min(i, outerFrames-1)
		}
		call := calls[i]
		if i+1 < len(calls) && calls[i+1].id == call.id {
			continue // the body of its loop stands for it
		}
		site := t.m.Sites[call.fn.Site]
		if call.mark != nil {
			site = t.m.Sites[call.mark.Site]
		}
		frame := trace.Frame{ID: call.id, Depth: base + call.depth, Func: site.Func, File: site.File, Line: site.Line}
		first := call
		for first.owner != nil && first.owner.id == first.id {
			first = first.owner
		}
		frame.LoopBody = !first.isTop
		frame.Variables = s.variablesOf(call)
		frames = append(frames, frame)
	}
	slices.Reverse(frames)
	return frames
}

func (s *scene) variablesOf(call *tracedCall) []trace.Variable {
	variables, places := call.inScope()
	for i := range variables {
		variables[i].Shadowed = slices.ContainsFunc(variables[i+1:], func(later trace.Variable) bool { return later.Name == variables[i].Name })
		s.add(&variables[i], places[i])
	}
	return variables
}

// inScope returns a call's variables, and where each one is.
func (c *tracedCall) inScope() (variables []trace.Variable, places []Held) {
	if variables = []trace.Variable{}; c.owner != nil {
		variables, places = c.owner.inScope()
	}
	add := func(i int) {
		slot := c.fn.Slots[i]
		place := Held{slot.Type, c.field(i)}
		if slot.IsAddress {
			place = Held{slot.Type.Elem(), reflect.Indirect(slot.Type.Opened(place.Value))}
		}
		variables, places = append(variables, trace.Variable{Name: slot.Name, Role: slot.Role}), append(places, place)
	}
	for i := range c.fn.Captured {
		add(i)
	}
	if c.mark != nil {
		for _, i := range c.mark.Slots {
			add(i)
		}
	}
	return variables, places
}
