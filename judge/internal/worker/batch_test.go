package worker

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/value"
)

const batchSource = `
import ("fmt"; "strings")

var calls int

func F(n int, pad string) int {
	calls++
	fmt.Print(n, len(pad))
	switch n {
	case -1:
		return 1 / (n + 1)
	case -2: // ends the worker at once
		return len(strings.Repeat("x", 1<<32))
	case -3:
		for {
		}
	}
	return n + calls
}`

func TestABatchGivesWhatSingleCallsDo(t *testing.T) {
	for name, test := range map[string]struct {
		bad    int64 // the argument of call 20
		pad    int
		resume bool
		time   time.Duration
		want   protocol.Cause
	}{
		"no fault":         {},
		"several messages": {pad: 50 << 10},
		"resumed":          {resume: true},
		"a panic":          {bad: -1, want: protocol.DivideByZero},
		"a death":          {bad: -2, want: protocol.TooMuchMemory},
		"a resumed death":  {bad: -2, resume: true, want: protocol.TooMuchMemory},
		"a short limit":    {bad: -3, time: 50 * time.Millisecond, want: protocol.TooSlow},
		"a long limit":     {bad: -3, time: time.Second, want: protocol.TooSlow},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			calls := make([]protocol.Call, 30)
			for i := range calls {
				pad := value.Value{Kind: value.String, Text: strings.Repeat("x", test.pad)}
				calls[i] = protocol.Call{Func: "F", Args: []value.Value{integer(int64(i)), pad}, Resume: test.resume && i > 0, Limits: usualLimits}
			}
			calls[20].Args[0], calls[20].Limits = integer(test.bad), protocol.Limits{Time: test.time}
			w := loaded(t, batchSource)
			got, err := w.CallEach(calls)
			if err != nil {
				t.Fatal(err)
			}
			if last := got[len(got)-1].Fault; test.want != "" && (len(got) != 21 || last == nil || last.Cause != test.want) {
				t.Fatalf("call %d has the fault %#v; want %q in call 20", len(got)-1, last, test.want)
			}
			var want []protocol.Outcome
			for _, c := range calls {
				if want = append(want, mustCall(t, w, c)); want[len(want)-1].Fault != nil {
					break
				}
			}
			if diff := cmp.Diff(want, got); diff != "" {
				t.Errorf("(-single +batch):\n%s", diff)
			}
		})
	}
}

// BenchmarkBatch reports the time of a tiny call in a batch, alone and as a share of a single call's.
func BenchmarkBatch(b *testing.B) {
	w := loaded(b, "func F(xs []int) int { return len(xs) }")
	calls := make([]protocol.Call, 1000)
	for i := range calls {
		calls[i] = protocol.Call{Func: "F", Args: []value.Value{{Kind: value.List, Items: []value.Value{integer(1), integer(2)}}}, Limits: usualLimits}
	}
	var batched, single time.Duration
	for b.Loop() {
		start := time.Now()
		if _, err := w.CallEach(calls); err != nil {
			b.Fatal(err)
		}
		middle := time.Now()
		for _, c := range calls {
			mustCall(b, w, c)
		}
		batched, single = batched+middle.Sub(start), single+time.Since(middle)
	}
	b.ReportMetric(float64(batched)/float64(b.N*len(calls)), "ns/call")
	b.ReportMetric(float64(batched)/float64(single), "×single")
}

// A panic repeats the calls since the package was initialised, so their arguments must still be whole.
func TestResumedCallsKeepTheirArguments(t *testing.T) {
	w := loaded(t, `
		var total int
		func F(s []int) int { for _, n := range s { total += n }; if s[0] == 0 { panic(total) }; return total }`)
	list := func(n int, item int64) []value.Value {
		return []value.Value{{Kind: value.List, Items: slices.Repeat([]value.Value{integer(item)}, n)}}
	}
	mustCall(t, w, protocol.Call{Func: "F", Args: list(900, 1000), Limits: usualLimits})
	var last protocol.Outcome
	for i, item := range []int64{1, 2, 3, 0} {
		last = mustCall(t, w, protocol.Call{Func: "F", Args: list(400, item), Resume: i > 0, Limits: usualLimits})
	}
	if last.Fault == nil || last.Fault.Value != "2400" {
		t.Errorf("got %+v", last.Fault)
	}
}

func TestCompilingAheadChangesNothing(t *testing.T) {
	w := loaded(t, batchSource)
	call := protocol.Call{Func: "F", Args: []value.Value{integer(7), value.Text("")}, Limits: usualLimits}
	for i, function := range []string{"F", "F", "missing"} {
		w.CompileAhead(function, i == 1)
		if got := mustCall(t, w, call); got.Fault != nil || got.Results[0].Int != int64(8+i) || got.Output != "7 0" {
			t.Errorf("call %d, after compiling %s: %+v", i, function, got)
		}
		call.Resume = true
	}
}
