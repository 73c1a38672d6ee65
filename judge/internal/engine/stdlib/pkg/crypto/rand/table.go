// Package rand offers crypto/rand with bytes that follow from the run's seed.
package rand

import (
	"encoding/binary"
	"io"
	"math/rand/v2"

	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
)

//bind:only Int

func table(r bind.Runtime) bind.Table {
	return bind.Table{Vars: map[string]func() any{"Reader": func() any { return NewReader(r, "crypto/rand") }}}
}

// NewReader returns endless bytes, which follow from the run's seed and from what they are for.
func NewReader(r bind.Runtime, purpose string) io.Reader {
	var key [32]byte
	binary.LittleEndian.PutUint64(key[:], r.Seed())
	copy(key[8:], purpose)
	source := rand.NewChaCha8(key)
	return &reader{func(b []byte) (int, error) {
		r.Charge(1+len(b)/bind.BytesPerStep, len(b)) // native code may be the one that reads
		return source.Read(b)
	}}
}

type reader struct{ read func([]byte) (int, error) }

func (r *reader) Read(b []byte) (int, error) { return r.read(b) }
