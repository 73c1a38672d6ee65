// Package race finds data races with vector clocks. It is told of each access to
// memory, and of each way in which one goroutine waits for another.
//
// What it reports is always a race. To keep within its memory it may forget, and
// then miss one.
package race

import "unsafe"

// A Detector watches one program. A Note is what its user keeps with each access.
//
// It holds on to every address that it knows, so that none is used for something new.
type Detector[Note any] struct {
	ledger
	limit    int64
	words    map[unsafe.Pointer][]record[Note]
	released map[Signal]*clock
	known    []*Goroutine // those that are not zero
	indexes  uint32       // that have been given out
}

// New returns a Detector that forgets all it knows each time it has spent limit bytes.
func New[Note any](limit int64) *Detector[Note] {
	return &Detector[Note]{limit: limit, words: map[unsafe.Pointer][]record[Note]{}, released: map[Signal]*clock{}}
}

// A Goroutine is what one goroutine has waited for. The zero Goroutine has waited for nothing.
type Goroutine struct {
	seen  *clock
	known bool
	// index is its place in a clock, and time that of its latest access. Both are 0
	// before its first. Its time moves on only at an access that follows a release.
	index, time uint32
	unreleased  bool // seen lacks that time
}

// A Signal is something that goroutines release and acquire: an object, or one of several parts of it.
type Signal struct {
	Object unsafe.Pointer
	Part   int
}

// The estimates of what an entry costs, in bytes.
const (
	entryBytes     = 64
	goroutineBytes = 48
)

// Spent returns a bound on the bytes that d holds.
func (d *Detector[Note]) Spent() int64 { return d.spent }

// Burden counts bytes of the program's against the limit, since d may be all that keeps them alive.
func (d *Detector[Note]) Burden(bytes int64) { d.spent += bytes }

// Forget drops every access and every clock. No later access needs an earlier
// clock, as it is compared only with other later ones.
func (d *Detector[Note]) Forget() {
	for _, g := range d.known {
		*g = Goroutine{}
	}
	*d = *New[Note](d.limit)
}

// begin starts every operation.
func (d *Detector[Note]) begin(g *Goroutine) {
	if d.spent > d.limit {
		d.Forget()
	}
	d.know(g)
}

func (d *Detector[Note]) know(g *Goroutine) {
	if !g.known {
		g.known, d.known = true, append(d.known, g)
		d.spent += goroutineBytes
	}
}

// past returns all that g has done or waited for.
func (d *Detector[Note]) past(g *Goroutine) *clock {
	if g.unreleased {
		g.seen, g.unreleased = d.with(g.seen, g.index, g.time), false
	}
	return g.seen
}

func (d *Detector[Note]) put(s Signal, c *clock) {
	entries := len(d.released)
	d.released[s] = c
	d.spent += entryBytes * int64(len(d.released)-entries)
}

// Precede puts all that first has done before all that then will do, as a go statement does.
func (d *Detector[Note]) Precede(first, then *Goroutine) {
	d.begin(first)
	d.know(then)
	then.seen = d.join(then.seen, d.past(first))
}

// Release puts all that g has done before each later Acquire of s.
func (d *Detector[Note]) Release(g *Goroutine, s Signal) {
	d.begin(g)
	d.put(s, d.join(d.released[s], d.past(g)))
}

// Acquire puts all that g will do after each Release of s so far.
func (d *Detector[Note]) Acquire(g *Goroutine, s Signal) {
	d.begin(g)
	g.seen = d.join(g.seen, d.released[s])
}

// Exchange is Acquire and Release at once, as at one place in a channel's buffer.
// What g acquires is not passed on, and s holds it no longer.
func (d *Detector[Note]) Exchange(g *Goroutine, s Signal) {
	d.begin(g)
	before := d.released[s]
	d.put(s, d.past(g))
	g.seen = d.join(g.seen, before)
}
