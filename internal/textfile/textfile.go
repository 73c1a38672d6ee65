// Package textfile reads text as editors, shells and spreadsheets save it.
package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

// ErrBinary is the error for data that is not text in any encoding that Decode knows.
var ErrBinary = errors.New("this is not a text file; save it as plain text in UTF-8")

// A TooLargeError is the error for a file that is past its limit.
type TooLargeError struct{ Limit int64 }

func (e *TooLargeError) Error() string {
	return "the file is larger than the limit of " + Size(e.Limit)
}

// Size writes a number of bytes in the largest unit that divides it.
func Size(n int64) string {
	for i, unit := range []string{"GB", "MB", "KB"} {
		if size := int64(1) << (30 - 10*i); n >= size && n%size == 0 {
			return fmt.Sprintf("%d %s", n/size, unit)
		}
	}
	return fmt.Sprintf("%d bytes", n)
}

// Read returns the decoded text of a file of at most limit bytes. Its errors
// are of type *fs.PathError.
func Read(path string, limit int64) (string, error) {
	// Opening a named pipe would block forever.
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return "", &fs.PathError{Op: "read", Path: path, Err: errors.New("this is not an ordinary file")}
	}
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }()
	text, err := ReadAll(file, limit)
	if err != nil {
		return "", &fs.PathError{Op: "read", Path: path, Err: err}
	}
	return text, nil
}

// ReadAll returns the decoded text of a stream of at most limit bytes.
func ReadAll(r io.Reader, limit int64) (string, error) {
	data, err := io.ReadAll(io.LimitReader(r, limit+1))
	if err != nil {
		return "", err
	}
	if int64(len(data)) > limit {
		return "", &TooLargeError{limit}
	}
	return Decode(data)
}

// Decode returns data as UTF-8 with LF line ends and no byte order mark. It
// reads UTF-8, UTF-16 and, where data is neither, Windows-1252.
func Decode(data []byte) (string, error) {
	if from := detect(data); from != nil {
		var err error
		if data, err = from.NewDecoder().Bytes(data); err != nil {
			return "", ErrBinary
		}
	} else if !utf8.Valid(data) {
		data = fromWindows1252(data)
	}
	if bytes.IndexByte(data, 0) >= 0 {
		return "", ErrBinary
	}
	text := strings.TrimLeft(string(data), "\ufeff")
	if strings.Contains(text, "\r") {
		// A file that was converted to CRLF twice has two CRs at each line end.
		text = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(text)
	}
	return text, nil
}

// Guessed reports whether Decode reads data as Windows-1252, which is a guess:
// a file in any other code page looks the same.
func Guessed(data []byte) bool { return detect(data) == nil && !utf8.Valid(data) }

// detect returns the encoding of data, or nil for UTF-8 and Windows-1252.
func detect(data []byte) encoding.Encoding {
	switch {
	case bytes.HasPrefix(data, []byte("\xff\xfe")), mostlyZero(data, 1):
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case bytes.HasPrefix(data, []byte("\xfe\xff")), mostlyZero(data, 0):
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case bytes.HasPrefix(data, []byte("\ufeff")) && !utf8.Valid(data):
		return unicode.UTF8 // which replaces the bad bytes
	}
	return nil
}

// fromWindows1252 returns data as UTF-8. Package charmap would link all its code pages.
func fromWindows1252(data []byte) (text []byte) {
	// Only the bytes from 0x80 to 0x9F differ from their characters' numbers.
	special := []rune("€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ")
	for _, b := range data {
		r := rune(b)
		if 0x80 <= b && b <= 0x9F {
			r = special[b-0x80]
		}
		text = utf8.AppendRune(text, r)
	}
	return text
}

// mostlyZero recognises UTF-16 without a byte order mark, in which the high
// byte of most characters is zero.
func mostlyZero(data []byte, first int) bool {
	zeros := 0
	for i := first; i < len(data); i += 2 {
		if data[i] == 0 {
			zeros++
		}
	}
	return len(data)%2 == 0 && zeros > len(data)/4
}
