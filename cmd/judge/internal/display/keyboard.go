package display

import (
	"os"
	"unicode"

	"golang.org/x/term"
)

// Quit is sent for Ctrl-C and Ctrl-D, which a terminal in raw mode passes on as keys.
const Quit = 'q'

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
	const ctrlC, ctrlD, escape = 3, 4, 27
	buffer := make([]byte, 64)
	for {
		n, err := in.Read(buffer)
		for _, key := range string(buffer[:n]) {
			if key == escape {
				break // the letters that follow stand for an arrow or a function key
			}
			if key == ctrlC || key == ctrlD {
				key = Quit
			}
			keys <- unicode.ToLower(key)
		}
		if err != nil {
			return
		}
	}
}
