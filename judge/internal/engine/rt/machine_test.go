package rt_test

import (
	"fmt"
	"go/types"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/judge/judge/judge/internal/engine/host"
	"github.com/judge/judge/judge/internal/engine/layout"
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/engine/rt"
)

// A program calls the machine as lowered code does, and logs what happens.
type program struct {
	*rt.Machine
	log strings.Builder
}

func start(t *testing.T, seed uint64) *program {
	p := &program{Machine: rt.New(nil, true)}
	host.New(p.Machine)
	p.Fuel, p.Depth, p.Line = new(int), new(int), new(int)
	p.Reset(rt.Env{Seed: seed, Memory: 1 << 20, Stdout: &p.log})
	t.Cleanup(p.Close)
	return p
}

func (p *program) note(words ...any) { fmt.Fprint(&p.log, fmt.Sprint(words...), " ") }

func (p *program) spawn(f func()) { p.Go(&rt.CallSite{})(values(f)) }

// work takes steps as a loop does.
func (p *program) work(steps int) {
	for range steps {
		if *p.Fuel--; *p.Fuel < 0 {
			p.Tick(0)
		}
	}
}

func values(all ...any) []reflect.Value {
	in := make([]reflect.Value, len(all))
	for i, x := range all {
		in[i] = reflect.ValueOf(x)
	}
	return in
}

func (p *program) chanType() *layout.Type {
	return p.Types.Of(types.NewChan(types.SendRecv, types.Typ[types.Int]))
}

func (p *program) channel(capacity int) *rt.Chan {
	return p.MakeChan(p.chanType())(values(capacity))[0].Interface().(*rt.Chan)
}

func (p *program) receive(c *rt.Chan) string {
	out := p.Receive(p.chanType(), true)(values(c))
	return fmt.Sprint(out[0], "/", out[1])
}

func TestOrderOfEvents(t *testing.T) {
	for name, test := range map[string]struct {
		main func(p *program)
		want string
	}{
		"goroutines run first in, first out": {func(p *program) {
			for _, name := range []string{"a", "b", "c"} {
				p.spawn(func() { p.note(name); p.Yield(); p.note(name) })
			}
			p.note("main")
			p.Sleep(time.Second)
		}, "main a b c a b c"},
		"a turn lasts 10,000 steps": {func(p *program) {
			p.spawn(func() { p.note("other") })
			p.work(9_800)
			p.note("before")
			p.work(200)
			p.note("after")
		}, "before other after"},
		"a buffer fills, and waiting senders keep their order": {func(p *program) {
			c := p.channel(1)
			for i := range 3 {
				p.spawn(func() { p.Send(values(c, i)); p.note("sent", i) })
			}
			p.Yield()
			p.note(rt.ChanLen(c), rt.ChanCap(c))
			for range 3 {
				p.note(p.receive(c))
			}
			p.Yield()
		}, "sent0 1 1 0/true 1/true 2/true sent1 sent2"},
		"closing wakes receivers, and keeps the buffer": {func(p *program) {
			empty, full := p.channel(0), p.channel(1)
			p.spawn(func() { p.note(p.receive(empty)) })
			p.Send(values(full, 7))
			p.Yield()
			p.CloseChan(values(empty))
			p.CloseChan(values(full))
			p.note(p.receive(full), " ", p.receive(full))
			p.Yield()
		}, "7/true 0/false 0/false"},
		"alarms ring by time, and ties in the order of setting": {func(p *program) {
			for i, after := range []time.Duration{3, 1, 2, 1} {
				if alarm := p.AfterFunc(after*time.Hour, func() { p.note(i) }); i == 2 {
					p.CancelAlarm(alarm)
				}
			}
			p.Sleep(4 * time.Hour)
		}, "1 3 0"},
		"time passes by steps, by sleeping and by looking": {func(p *program) {
			before := p.Now()
			p.work(500)
			p.Sleep(time.Hour)
			p.note(p.Now().Sub(before))
		}, "1h0m0.0000015s"},
	} {
		for seed := range uint64(3) {
			p := start(t, seed)
			if stop := p.Run(rt.Budget{}, func() { test.main(p) }); stop != nil || p.log.String() != test.want+" " {
				t.Errorf("%s, with seed %d: %q, %+v; want %q", name, seed, &p.log, stop, test.want)
			}
		}
	}
}

func TestSelectChoosesAmongReadyCasesBySeed(t *testing.T) {
	choices := func(seed uint64) string {
		p := start(t, seed)
		p.Run(rt.Budget{}, func() {
			ready, blocked := p.channel(0), p.channel(0)
			p.CloseChan(values(ready))
			choose := p.Select(slices.Repeat([]rt.SelectCase{{Chan: p.chanType()}}, 3), true)
			for range 20 {
				p.note(choose(values(ready, blocked, ready))[0])
			}
		})
		return p.log.String()
	}
	first := choices(1)
	if !strings.Contains(first, "0") || strings.Contains(first, "1") || !strings.Contains(first, "2") || first != choices(1) || first == choices(2) {
		t.Errorf("seed 1 gives %s and then %s, and seed 2 gives %s", first, choices(1), choices(2))
	}
}

func TestLimitsHoldExactly(t *testing.T) {
	printing := func(n int) func(*program) {
		return func(p *program) { fmt.Fprint(p.Stdout(), strings.Repeat("x", n)) }
	}
	waiting := func(n int) func(*program) {
		return func(p *program) {
			for range n {
				p.spawn(func() { p.Sleep(time.Hour) })
			}
			p.Sleep(time.Second)
		}
	}
	making := func(n int) func(*program) {
		return func(p *program) { p.MakeSlice(p.Types.Of(types.NewSlice(types.Typ[types.Byte])))(values(n, n)) }
	}
	for name, test := range map[string]struct {
		with   func(n int) func(*program)
		most   int
		reason rt.Reason
		cause  protocol.Cause
	}{
		"steps":      {func(n int) func(*program) { return func(p *program) { p.work(n) } }, 25_000, rt.OutOfSteps, ""},
		"output":     {printing, 10, rt.OutOfOutput, protocol.TooMuchOutput},
		"goroutines": {waiting, 41, rt.OutOfMemory, protocol.TooManyGoroutines},
		"allocation": {making, 1 << 19, rt.OutOfMemory, protocol.TooMuchMemory},
		"depth":      {func(n int) func(*program) { return func(p *program) { *p.Depth = n; p.Tick(0) } }, 1 << 18, rt.Crashed, protocol.StackOverflow},
	} {
		run := func(n int) *rt.Stop {
			p := start(t, 0)
			return p.Run(rt.Budget{Steps: 25_000, Output: 10}, func() { test.with(n)(p) })
		}
		if stop := run(test.most); stop != nil {
			t.Errorf("%s: stopped at the limit: %+v", name, stop)
		}
		if stop := run(test.most + 1); stop == nil || stop.Reason != test.reason || stop.Cause != test.cause {
			t.Errorf("%s: beyond the limit: %+v", name, stop)
		}
	}
}

func TestGoroutinesOutliveARunButNotAReset(t *testing.T) {
	p := start(t, 0)
	c := p.channel(0)
	sender := func() { p.spawn(func() { p.Send(values(c, 1)) }) }
	receiver := func() { p.note(p.receive(c)) }
	p.Run(rt.Budget{}, sender)
	if stop := p.Run(rt.Budget{}, receiver); stop != nil || p.log.String() != "1/true " {
		t.Errorf("the next run: %q, %+v", &p.log, stop)
	}
	p.Run(rt.Budget{}, sender)
	p.Reset(rt.Env{Memory: 1 << 20})
	if stop := p.Run(rt.Budget{}, receiver); stop == nil || stop.Cause != protocol.Deadlock {
		t.Errorf("after a reset: %+v", stop)
	}
	p.Reset(rt.Env{Memory: 1 << 20})
	for i := range 100 { // more runs than the memory has room for goroutines
		if stop := p.Run(rt.Budget{}, func() { p.Sleep(1) }); stop != nil {
			t.Fatalf("run %d after a stop: %+v", i, stop)
		}
	}
}
