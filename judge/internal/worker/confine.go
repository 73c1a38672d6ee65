package worker

import "runtime/metrics"

// confinement says which protections a worker has.
type confinement struct {
	Active, Missing []string
	MemoryLimited   bool // by the system, and not just by the watchdog
}

// confine must run before the worker reads any source.
func confine(memory int64) confinement {
	c := confinement{Active: []string{"import allow-list"}}
	if err := limitMemory(memory); err != nil {
		c.Active = append(c.Active, "memory watchdog")
		c.Missing = append(c.Missing, "memory limit ("+err.Error()+")")
	} else {
		c.Active, c.MemoryLimited = append(c.Active, "memory limit"), true
	}
	if err := filterSystemCalls(); err != nil {
		c.Missing = append(c.Missing, "seccomp ("+err.Error()+")")
	} else {
		c.Active = append(c.Active, "seccomp")
	}
	return c
}

func memoryInUse() int64 {
	samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	metrics.Read(samples)
	return int64(samples[0].Value.Uint64() - samples[1].Value.Uint64())
}
