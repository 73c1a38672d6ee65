package display

import (
	"os"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/term"
)

// The keys that are not letters.
const (
	Quit     = 'q' // also for Ctrl-C and Ctrl-D, which a terminal in raw mode passes on as keys
	Up       = '↑'
	Down     = '↓'
	PageUp   = '⇞'
	PageDown = '⇟'
)

// A Keyboard delivers single keys, in lower case, without waiting for Enter.
type Keyboard struct {
	Keys <-chan rune
	// Live is false when the keys come from a file or a pipe, and not from a person.
	Live    bool
	restore func()
}

// OpenKeyboard reads keys from in. The streams are those that share its terminal.
func OpenKeyboard(in *os.File, streams ...*Stream) *Keyboard {
	keys := make(chan rune)
	keyboard := &Keyboard{Keys: keys, restore: func() {}}
	setRaw := func(raw bool) {
		for _, stream := range streams {
			stream.SetRaw(raw)
		}
	}
	if before, err := term.MakeRaw(int(in.Fd())); err == nil {
		setRaw(true)
		keyboard.Live = true
		keyboard.restore = func() {
			_ = term.Restore(int(in.Fd()), before) // fails only if the terminal is gone
			setRaw(false)
		}
	}
	go readKeys(in, keys)
	return keyboard
}

// Close leaves the terminal as it was found.
func (k *Keyboard) Close() { k.restore() }

func readKeys(in *os.File, keys chan<- rune) {
	buffer := make([]byte, 256)
	for {
		n, err := in.Read(buffer)
		for typed := string(buffer[:n]); typed != ""; {
			var key rune
			if key, typed = firstKey(typed); key != 0 {
				keys <- key
			}
		}
		if err != nil {
			return
		}
	}
}

// firstKey returns 0 for a special key that has no use here.
func firstKey(typed string) (key rune, rest string) {
	const ctrlC, ctrlD, escape = 3, 4, 27
	switch key, size := utf8.DecodeRuneInString(typed); {
	case key == ctrlC || key == ctrlD:
		return Quit, typed[size:]
	case key != escape || len(typed) < 3:
		return unicode.ToLower(key), typed[size:]
	}
	// A special key is an escape, [ or O, perhaps some numbers, and a last character.
	rest = strings.TrimLeft(typed[2:], "0123456789;")
	rest = rest[min(1, len(rest)):]
	return map[string]rune{"A": Up, "B": Down, "5~": PageUp, "6~": PageDown}[typed[2:len(typed)-len(rest)]], rest
}
