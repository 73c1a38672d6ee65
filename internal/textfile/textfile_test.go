package textfile

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestDecode(t *testing.T) {
	const want = "café\n€\n"
	for name, saved := range map[string]string{
		"clean":                want,
		"BOM":                  "\ufeff" + want,
		"CRLF":                 "café\r\n€\r\n",
		"CRLF twice":           "café\r\r\n€\r\r\n",
		"CR":                   "café\r€\r",
		"Windows-1252":         "caf\xe9\r\n\x80\r\n",
		"UTF-16LE":             "\xff\xfec\x00a\x00f\x00\xe9\x00\r\x00\n\x00\xac\x20\n\x00",
		"UTF-16BE":             "\xfe\xff\x00c\x00a\x00f\x00\xe9\x00\n\x20\xac\x00\n",
		"UTF-16LE with no BOM": "c\x00a\x00f\x00\xe9\x00\n\x00\xac\x20\n\x00",
		"UTF-16BE with no BOM": "\x00c\x00a\x00f\x00\xe9\x00\n\x20\xac\x00\n",
	} {
		if got, err := Decode([]byte(saved)); got != want || err != nil {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestDecodeRefusesWhatIsNotText(t *testing.T) {
	for _, data := range []string{"PK\x03\x04\x14\x00\x06\x08\x21", "\x00\x00\x00\x00", "\xff\xfe\x00\x00a\x00\x00\x00"} {
		if _, err := Decode([]byte(data)); !errors.Is(err, ErrBinary) {
			t.Errorf("Decode(%q): %v, want ErrBinary", data, err)
		}
	}
}

func TestReadKeepsToItsLimit(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a b.txt")
	if err := os.WriteFile(path, []byte(strings.Repeat("a", 1025)), 0o666); err != nil {
		t.Fatal(err)
	}
	if text, err := Read(path, 1025); len(text) != 1025 || err != nil {
		t.Errorf("at the limit: %d bytes, %v", len(text), err)
	}
	if _, err := Read(path, 1024); err == nil || !strings.Contains(err.Error(), "limit of 1 KB") {
		t.Errorf("past the limit: %v", err)
	}
	if _, err := Read(filepath.Dir(path), 1024); err == nil {
		t.Error("a folder was read")
	}
}
