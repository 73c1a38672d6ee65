package maphash

import "hash"

// random follows from the run's seed, and is never 0.
func random() uint64

// absorb adds bytes to a state, and absorbValue a comparable value. finish turns a state into a hash.
func absorb(state uint64, bytes string) uint64
func absorbValue(state uint64, v any) uint64
func finish(state uint64) uint64

type Seed struct{ s uint64 }

func MakeSeed() Seed { return Seed{random()} }

func (seed Seed) start() uint64 {
	if seed.s == 0 {
		panic("maphash: use of uninitialized Seed")
	}
	return seed.s
}

func Bytes(seed Seed, b []byte) uint64               { return String(seed, string(b)) }
func String(seed Seed, s string) uint64              { return finish(absorb(seed.start(), s)) }
func Comparable[T comparable](seed Seed, v T) uint64 { return finish(absorbValue(seed.start(), v)) }
func WriteComparable[T comparable](h *Hash, x T)     { h.state = absorbValue(h.ready().state, x) }

type Hash struct {
	_     [0]func() // not comparable
	seed  Seed
	state uint64
}

// ready gives a zero Hash its seed.
func (h *Hash) ready() *Hash {
	if h.seed.s == 0 {
		h.SetSeed(MakeSeed())
	}
	return h
}

func (h *Hash) Seed() Seed        { return h.ready().seed }
func (h *Hash) SetSeed(seed Seed) { h.seed, h.state = seed, seed.start() }
func (h *Hash) Reset()            { h.SetSeed(h.Seed()) }
func (h *Hash) Size() int         { return 8 }
func (h *Hash) BlockSize() int    { return 128 }
func (h *Hash) Sum64() uint64     { return finish(h.ready().state) }

func (h *Hash) Clone() (hash.Cloner, error) { return new(*h.ready()), nil }
func (h *Hash) Write(b []byte) (int, error) { return h.WriteString(string(b)) }

func (h *Hash) WriteByte(b byte) error {
	_, err := h.Write([]byte{b})
	return err
}

func (h *Hash) WriteString(s string) (int, error) {
	h.state = absorb(h.ready().state, s)
	return len(s), nil
}

func (h *Hash) Sum(b []byte) []byte {
	for i := range 8 {
		b = append(b, byte(h.Sum64()>>(8*i)))
	}
	return b
}
