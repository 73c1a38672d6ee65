package rt

import (
	"reflect"
	"slices"
	"unsafe"

	"github.com/judge/judge/internal/trace"
	"github.com/judge/judge/judge/internal/engine/layout"
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/engine/snapshot"
)

// A Tracer follows the calls of the student's functions in a traced program, and
// records steps. It takes no steps, and runs none of the program's code.
type Tracer struct {
	m *Machine
	// Globals are the student's package variables.
	Globals []*Global
	Types   snapshot.Types

	calls   int        // that have been made since the machine was reset
	visible *goroutine // the latest to make a step that is not hidden
	camera  *snapshot.Camera
	recording
}

// A Global is a package variable.
type Global struct {
	Name string
	Held
}

// A TracedFunc describes the record that each call of a function keeps.
type TracedFunc struct {
	Site int
	// Record is a struct with a field for each of the Slots, and then for each of the Results.
	Record   reflect.Type
	Slots    []Slot
	Captured int // the first so many Slots are always in scope
	Results  []*layout.Type
}

// A Slot holds a copy of a variable, or its address.
type Slot struct {
	Name      string
	Role      trace.Role
	Type      *layout.Type // of the copy or the address
	IsAddress bool
}

// A Mark is a point in a function, with the slots that are in scope there. It has no step if Event is empty.
type Mark struct {
	Event trace.Event
	Site  int
	Slots []int
}

// A tracedCall is a call under way, or one time round a loop over a function.
type tracedCall struct {
	fn        *TracedFunc
	record    unsafe.Pointer
	mark      *Mark // the latest that it has reached, or nil
	id, depth int
	callers   int // the length of its goroutine's callers

	loop  unsafe.Pointer // stands for the loop over a function that it is in
	owner *tracedCall    // for a loop's body, the call that the loop is in
	isTop bool           // it is no loop's body
}

// StartTracer makes the machine one that traces.
func (m *Machine) StartTracer() *Tracer {
	m.tracer = &Tracer{m: m}
	return m.tracer
}

func (t *Tracer) top() *tracedCall {
	calls := t.m.current.traced
	return calls[len(calls)-1]
}

func (t *Tracer) push(fn *TracedFunc, record unsafe.Pointer) *tracedCall {
	g := t.m.current
	t.calls++
	call := &tracedCall{fn: fn, record: record, id: t.calls, callers: len(g.callers)}
	if len(g.traced) > 0 {
		call.depth = t.top().depth + 1
	}
	g.traced, g.wasTraced = append(g.traced, call), true
	return call
}

// Enter starts a call.
func (t *Tracer) Enter(fn *TracedFunc, record unsafe.Pointer) { t.push(fn, record).isTop = true }

// OpenLoop says that the running call is about to range over a function.
func (t *Tracer) OpenLoop(loop unsafe.Pointer) { t.top().loop = loop }

// EnterLoop starts the body of such a loop. Unless an iterator of the student's stands
// between them, it takes the place of the call that the loop is in.
func (t *Tracer) EnterLoop(fn *TracedFunc, record, loop unsafe.Pointer) {
	outer := t.m.current.traced
	body := t.push(fn, record)
	for i, call := range slices.Backward(outer) {
		if call.loop == loop {
			if body.owner = call; i == len(outer)-1 {
				body.id, body.depth = call.id, call.depth
			}
			return
		}
	}
}

// Reach says that the running call has come to a mark.
func (t *Tracer) Reach(mark *Mark) {
	if t.top().mark = mark; mark.Event != "" {
		t.step(t.m.current, trace.Step{Event: mark.Event})
	}
}

// Leave ends the running call, whose record holds its results.
func (t *Tracer) Leave() {
	g, call := t.m.current, t.top()
	if call.isTop {
		var results []Held
		for i, result := range call.fn.Results {
			if t.wantsNext() {
				results = append(results, Held{result, call.field(len(call.fn.Slots) + i)})
			}
		}
		t.step(g, trace.Step{Event: trace.Return}, results...)
	}
	g.traced = g.traced[:len(g.traced)-1]
}

func (c *tracedCall) field(i int) reflect.Value {
	return reflect.NewAt(c.fn.Record, c.record).Elem().Field(i)
}

// Closure returns two operations for making a closure of the function at site. The
// first takes the addresses of the variables that it captures, and the second the closure.
func (t *Tracer) Closure(site int, of *layout.Type, slots []Slot) (capture, made Op) {
	var closure snapshot.Closure
	capture = func(in []reflect.Value) []reflect.Value {
		closure = snapshot.Closure{Name: t.m.Sites[site].Func}
		for i, slot := range slots {
			pointer := reflect.New(slot.Type.Rep).Elem()
			pointer.Set(in[i])
			closure.Captured = append(closure.Captured, snapshot.Named{Name: slot.Name, Type: slot.Type, Value: pointer})
		}
		return nil
	}
	return capture, func(in []reflect.Value) []reflect.Value {
		t.camera.NoteClosure(identity(of.Opened(in[0])), closure)
		return nil
	}
}

// The methods below are for the machine, and do nothing if it has no Tracer.

func (t *Tracer) reset() {
	if t != nil {
		t.calls, t.camera = 0, snapshot.New(t.m.Types, t.Types, inside{t.m})
	}
}

// begin starts the recording of a Run.
func (t *Tracer) begin(selection Selection) {
	if t != nil {
		t.visible, t.recording = t.m.main, recording{selection: selection}
		// Setting up the tests may call the student's code with a hidden test's data.
		t.paused = t.m.TestPlan() != nil && t.m.TestPlan().Traced != ""
	}
}

// unwind drops the calls that a recovered panic has left.
func (t *Tracer) unwind() {
	if t != nil {
		g := t.m.current
		for len(g.traced) > 0 && t.top().callers > len(g.callers) {
			g.traced = g.traced[:len(g.traced)-1]
		}
	}
}

// note records an event, if it happens during a call of the student's.
func (t *Tracer) note(step trace.Step, values ...Held) {
	if t != nil && len(t.m.current.traced) > 0 {
		t.step(t.m.current, step, values...)
	}
}

func (t *Tracer) notePanic(value layout.Iface) {
	if t != nil {
		t.note(trace.Step{Event: trace.Panic}, Held{t.m.Types.OfHost(reflect.TypeFor[any]()), reflect.ValueOf(value)})
	}
}

func (t *Tracer) noteRecover() { t.note(trace.Step{Event: trace.Recover}) }

// noteMeeting is told of every operation on which goroutines meet.
func (t *Tracer) noteMeeting(event protocol.Event) {
	if t == nil || t.m.current.id < 0 {
		return
	}
	switch g := t.m.current; {
	case *t.m.Line == 0 && (event.Did == protocol.Send || event.Did == protocol.Receive): // on a library's own channel
	case event.Blocked:
		t.note(trace.Step{Event: trace.Block})
	case event.Resumed:
		t.note(trace.Step{Event: trace.Resume})
	case event.Did == protocol.Start:
		t.note(trace.Step{Event: trace.Go, Other: mainID + t.m.started + 1})
	case event.Did == protocol.End && g.wasTraced:
		g.traced = nil
		t.step(g, trace.Step{Event: trace.End})
	}
}

// noteStop records where the run ends. After a deadlock, the running goroutine may have ended.
func (t *Tracer) noteStop() {
	if t == nil {
		return
	}
	for _, g := range []*goroutine{t.m.current, t.m.main} {
		if len(g.traced) > 0 {
			t.step(g, trace.Step{Event: trace.Stop})
			return
		}
	}
}

// inside shows a camera what only the machine knows.
type inside struct{ m *Machine }

func (in inside) Dynamic(v reflect.Value) (*layout.Type, reflect.Value) { return in.m.Dynamic(v) }

func (in inside) Compare(a, b reflect.Value) int { return in.m.Compare(a, b) }

func (inside) Channel(v reflect.Value) (buffer []reflect.Value, capacity int, closed bool) {
	if c := asChan(v); c.timer == nil {
		return c.buffer, c.capacity, c.closed
	}
	return nil, 0, false
}

func (in inside) Function(v reflect.Value) (id unsafe.Pointer, name string) {
	id = identity(v)
	for _, fn := range in.m.Named {
		if identity(fn.Value) == id {
			return id, in.m.Sites[fn.Site].Func
		}
	}
	return id, ""
}
