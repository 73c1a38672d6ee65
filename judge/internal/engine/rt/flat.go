package rt

import (
	"cmp"
	"runtime/metrics"
)

// Flat functions can take more memory than framed ones. So that this decides no
// verdict, the machine asks for a framed form before it can matter.

// Carry notes that the calls under way take so many bytes more, or fewer, than they
// would in a framed form. The limits on depth and on goroutines leave room for only a little of that.
func (m *Machine) Carry(bytes int) {
	const share, perThread = 32, 4 << 10
	if m.carried += int64(bytes); m.carried > m.env.Memory/share+int64(m.threadCount)*perThread {
		m.stop(&Stop{Reason: NeedsFrames})
	}
}

// checkHeap asks for frames if the heap, with so many bytes more, has grown large under a flat function.
// The frame of a group points into whatever its members last indexed, even after they have returned.
func (m *Machine) checkHeap(more int64) {
	if m.carried == 0 || !m.SharesFrames {
		return
	}
	const share = 4
	live := max(liveHeap(), 1)
	m.leastHeap = min(cmp.Or(m.leastHeap, live), live)
	if live-m.leastHeap+more > m.env.Memory/share {
		m.stop(&Stop{Reason: NeedsFrames})
	}
}

// liveHeap returns the bytes that the latest collection found alive.
func liveHeap() int64 {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	return int64(live[0].Value.Uint64())
}

func (m *Machine) shed() {
	if m.Shed != nil {
		m.Shed()
	}
}
