// Package runtime offers the part of runtime that can be the same on every machine.
package runtime

import (
	"cmp"
	"fmt"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
)

//bind:only PanicNilError

func table(r bind.Runtime) bind.Table {
	const processors = 4 // as NumCPU says
	var procs int
	var known counters
	return bind.Table{
		Reset: func() { procs, known = processors, counters{} },
		Funcs: map[string]any{
			"Gosched":      r.Yield,
			"Goexit":       r.Goexit,
			"NumGoroutine": r.NumGoroutine,
			"GOMAXPROCS": func(n int) (before int) {
				if before = procs; n > 0 {
					procs = n
				}
				return before
			},
			"Callers": func(skip int, pcs []uintptr) int {
				calls := append([]protocol.Frame{{Func: "runtime.Callers"}}, r.Callers(skip+len(pcs))...)
				if r.Goroutine() == 1 {
					calls = append(calls, protocol.Frame{Func: "runtime.main"})
				}
				calls = append(calls, protocol.Frame{Func: "runtime.goexit"})
				calls = calls[min(max(skip, 0), len(calls)):]
				n := min(len(calls), len(pcs))
				for i := range n {
					pcs[i] = known.of(calls[i])
				}
				return n
			},
			"place": func(pc uintptr) (function, file string, line int) {
				place := cmp.Or(known.place(pc), r.FuncAt(pc))
				return place.Func, place.File, place.Line
			},
			"Stack": func(buf []byte, _ bool) int {
				const mostCalls = 100
				text := fmt.Appendf(nil, "goroutine %d [running]:\n", max(r.Goroutine(), 0))
				for _, call := range r.Callers(mostCalls) {
					text = fmt.Appendf(text, "%s(...)\n\t%s:%d\n", call.Func, call.File, call.Line)
				}
				return copy(buf, text)
			},
		},
	}
}

// counters makes up program counters, in the order in which places are asked for.
type counters struct {
	places  []protocol.Frame
	numbers map[protocol.Frame]uintptr
}

// A place has a range of counters, because programs subtract 1 from a return address.
const firstCounter, countersEach = 0x401000, 16

func (c *counters) of(place protocol.Frame) uintptr {
	if c.numbers == nil {
		c.numbers = map[protocol.Frame]uintptr{}
	}
	if c.numbers[place] == 0 {
		c.numbers[place] = firstCounter + uintptr(len(c.places))*countersEach + countersEach/2
		c.places = append(c.places, place)
	}
	return c.numbers[place]
}

func (c *counters) place(pc uintptr) protocol.Frame {
	if i := (pc - firstCounter) / countersEach; i < uintptr(len(c.places)) {
		return c.places[i]
	}
	return protocol.Frame{}
}
