package display

import (
	"os"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/term"
)

// The keys that type no character. They are negative, so that none is taken for one.
const (
	Up rune = -1 - iota
	Down
	Left
	Right
	PageUp
	PageDown
	Home
	End
	Delete
)

// Quit is the Shortcut for q, and for Ctrl-C and Ctrl-D, which a terminal in raw mode passes on as keys.
const Quit = 'q'

const (
	ctrl   = 0x1f // ctrl & 'c' is what Ctrl-C types
	escape = 0x1b
)

// Shortcut returns what a key means where no text is being typed.
func Shortcut(key rune) rune {
	if key == ctrl&'c' || key == ctrl&'d' {
		return Quit
	}
	return unicode.ToLower(key)
}

// A Keyboard delivers single keys, without waiting for Enter.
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
	buffer := make([]byte, 4096)
	for typed := ""; ; {
		n, err := in.Read(buffer)
		for typed += string(buffer[:n]); utf8.FullRuneInString(typed); { // a read may end inside a character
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
	key, size := utf8.DecodeRuneInString(typed)
	if key != escape || len(typed) < 3 || typed[1] != '[' && typed[1] != 'O' {
		return key, typed[size:]
	}
	// A special key is an escape, [ or O, perhaps some numbers, and a last character.
	rest = strings.TrimLeft(typed[2:], "0123456789;")
	rest = rest[min(1, len(rest)):]
	return map[string]rune{
		"A": Up, "B": Down, "C": Right, "D": Left, "5~": PageUp, "6~": PageDown,
		"H": Home, "1~": Home, "7~": Home, "F": End, "4~": End, "8~": End, "3~": Delete,
	}[typed[2:len(typed)-len(rest)]], rest
}
