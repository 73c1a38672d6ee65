package race

import "unsafe"

// A clock is a vector clock: a time for each goroutine's index, where nil has 0
// for all. It never changes once it is made, so that clocks share whatever they
// have in common. Ten thousand goroutines that each hand a mutex to the next
// need a few nodes each.
//
// A node holds a block of times. The root holds block 0, and block b+1 is block
// b/width of the part b%width.
type clock struct {
	times [width]uint32
	parts [width]*clock
}

const (
	width      = 8
	clockBytes = int64(unsafe.Sizeof(clock{}))
	// visitBytes is charged for looking at a node. Thousands of goroutines that keep
	// meeting make every join long, and then forgetting bounds the time too.
	visitBytes = 32
)

func (c *clock) at(index uint32) uint32 {
	for block := index / width; c != nil; block = (block - 1) / width {
		if block == 0 {
			return c.times[index%width]
		}
		c = c.parts[(block-1)%width]
	}
	return 0
}

// A ledger counts the bytes that a Detector has allocated, and its work.
type ledger struct{ spent int64 }

// with returns a clock that differs from c in one time.
func (l *ledger) with(c *clock, index, time uint32) *clock {
	l.spent += clockBytes
	changed := new(clock)
	if c != nil {
		*changed = *c
	}
	if block := index / width; block == 0 {
		changed.times[index] = time
	} else {
		part := &changed.parts[(block-1)%width]
		*part = l.with(*part, (block-1)/width*width+index%width, time)
	}
	return changed
}

// join returns the later of each two times. Where that is one of its arguments, it makes no copy.
func (l *ledger) join(a, b *clock) *clock {
	if a == nil || a == b {
		return b
	}
	if b == nil {
		return a
	}
	l.spent += visitBytes
	joined := *a
	for i := range width {
		joined.times[i] = max(a.times[i], b.times[i])
		if a.parts[i] != b.parts[i] {
			joined.parts[i] = l.join(a.parts[i], b.parts[i])
		}
	}
	switch joined {
	case *b:
		return b
	case *a:
		return a
	}
	l.spent += clockBytes
	return new(joined)
}
