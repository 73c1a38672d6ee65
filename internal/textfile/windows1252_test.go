package textfile

import (
	"bytes"
	"testing"

	"golang.org/x/text/encoding/charmap"
)

func TestWindows1252AgreesWithCharmap(t *testing.T) {
	var all []byte
	for b := range 256 {
		all = append(all, byte(b))
	}
	want, err := charmap.Windows1252.NewDecoder().Bytes(all)
	if got := fromWindows1252(all); err != nil || !bytes.Equal(got, want) {
		t.Errorf("got %q, want %q (%v)", got, want, err)
	}
}
