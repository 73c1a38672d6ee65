package rand

import (
	"errors"
	"io"
	"math/big"
)

var Reader io.Reader

func Read(b []byte) (n int, err error) { return io.ReadFull(Reader, b) }

func Text() string {
	const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"
	text := make([]byte, 26)
	Read(text)
	for i, b := range text {
		text[i] = letters[int(b)%len(letters)]
	}
	return string(text)
}

// Prime ignores its reader, as in compiled Go.
func Prime(_ io.Reader, bits int) (*big.Int, error) {
	if bits < 2 {
		return nil, errors.New("crypto/rand: prime size must be at least 2-bit")
	}
	// With the top two bits set, the product of two such primes has twice the bits.
	span := new(big.Int).Lsh(big.NewInt(1), uint(bits-2))
	least := new(big.Int).Mul(span, big.NewInt(3))
	for {
		n, err := Int(Reader, span)
		if err != nil {
			return nil, err
		}
		if n.Add(n, least).ProbablyPrime(20) {
			return n, nil
		}
	}
}
