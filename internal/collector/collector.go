// Package collector paces the garbage collector of a short-lived process.
package collector

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// A Pace makes collections rare while the heap is small. Judging keeps a few
// megabytes and discards many, so at Go's usual pace it would collect all the time.
type Pace struct {
	// Percent is GOGC for a large heap, such as a class's.
	Percent uint64
	// About so many bytes may be allocated between two collections while little is live. New memory is
	// slow to touch for the first time, so only a process that has allocated much gets the most.
	LeastRoom, MostRoom uint64
}

// Keep holds the collector to p from now on.
func (p Pace) Keep() { p.set(0, 0) }

// set sets the pace for so many bytes, live and ever allocated, until the next collection.
func (p Pace) set(live, allocated uint64) {
	const leastLive = 3 << 20
	room := min(max(allocated/8, p.LeastRoom), p.MostRoom)
	debug.SetGCPercent(int(max(100*room/max(live, leastLive), p.Percent)))
	runtime.AddCleanup(new(*byte), func(p Pace) {
		samples := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/heap/allocs:bytes"}}
		metrics.Read(samples)
		p.set(samples[0].Value.Uint64(), samples[1].Value.Uint64())
	}, p)
}
