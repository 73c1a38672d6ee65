package collector

import (
	"runtime"
	"runtime/metrics"
	"testing"
	"time"
)

func percent() uint64 {
	sample := []metrics.Sample{{Name: "/gc/gogc:percent"}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}

func TestOnlyASmallHeapIsCollectedRarely(t *testing.T) {
	Pace{Percent: 150, LeastRoom: 12 << 20, MostRoom: 12 << 20}.Keep()
	if got := percent(); got != 400 {
		t.Errorf("at first the pace is %d%%", got)
	}
	large := make([]byte, 32<<20)
	for deadline := time.Now().Add(time.Minute); percent() != 150; runtime.GC() {
		if time.Now().After(deadline) {
			t.Fatalf("with a large heap the pace is still %d%%", percent())
		}
	}
	runtime.KeepAlive(large)
}
