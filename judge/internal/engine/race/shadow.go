package race

import (
	"slices"
	"unsafe"
)

// An Access is a read or a write.
type Access[Note any] struct {
	Note          Note
	Write, Atomic bool
}

// A record is an access to some bytes of one word.
type record[Note any] struct {
	Access[Note]
	bytes       uint8 // a bit for each
	index, time uint32
}

const (
	// WordSize is the number of bytes that are looked up together.
	WordSize = 8
	// mostRecords bounds the accesses that are kept for a word which many goroutines read.
	mostRecords = 16
)

// Touch records an access by g to size bytes, which must lie in one variable. It
// returns an earlier access with which this one races, if there is one.
func (d *Detector[Note]) Touch(g *Goroutine, address unsafe.Pointer, size uintptr, a Access[Note]) (earlier Access[Note], races bool) {
	for done := uintptr(0); done < size; {
		d.begin(g)
		if g.time == 0 {
			g.index, d.indexes = d.indexes, d.indexes+1
		}
		if !g.unreleased {
			g.time, g.unreleased = g.time+1, true
		}
		// The allocator aligns to a word, so the whole word belongs to the same allocation.
		start := unsafe.Add(address, done)
		skipped := uintptr(start) % WordSize
		n := min(size-done, WordSize-skipped)
		if r := d.touchWord(g, unsafe.Add(start, -int(skipped)), record[Note]{a, uint8((1<<n - 1) << skipped), g.index, g.time}); r != nil {
			return r.Access, true
		}
		done += n
	}
	return earlier, false
}

func (d *Detector[Note]) touchWord(g *Goroutine, word unsafe.Pointer, now record[Note]) (rival *record[Note]) {
	records := d.words[word]
	for i := range records {
		if r := &records[i]; r.conflicts(&now) && !r.precedes(g) {
			return r
		}
	}
	kept := records[:0]
	for i := range records {
		if r := &records[i]; !now.covers(r) || !r.precedes(g) {
			kept = append(kept, *r)
		}
	}
	if len(kept) == mostRecords {
		oldest := max(0, slices.IndexFunc(kept, func(r record[Note]) bool { return !r.Write }))
		kept = slices.Delete(kept, oldest, oldest+1)
	}
	if kept = append(kept, now); len(kept) != len(records) {
		d.words[word] = kept
		d.spent += int64(cap(kept)-cap(records)) * int64(unsafe.Sizeof(now))
		if records == nil {
			d.spent += entryBytes
		}
	}
	return nil
}

func (r *record[Note]) precedes(g *Goroutine) bool {
	return r.index == g.index || r.time <= g.seen.at(r.index)
}

func (r *record[Note]) conflicts(other *record[Note]) bool {
	return r.bytes&other.bytes != 0 && (r.Write || other.Write) && (!r.Atomic || !other.Atomic)
}

// covers reports whether all that conflicts with other conflicts with r too.
func (r *record[Note]) covers(other *record[Note]) bool {
	return other.bytes&^r.bytes == 0 && (r.Write || !other.Write) && (!r.Atomic || other.Atomic)
}
