package contest

import (
	"reflect"
	"strings"
	"unicode"

	"github.com/judge/judge/challenges/game"
)

// A censor keeps a bot's text, which could be its code, out of a replay that
// others see. There are two ways in: a print, and a string in a command that the
// referee quotes when it refuses it.
type censor struct {
	known  map[string]bool // the words of the level
	blank  bool            // replace the strings that a bot made up
	madeUp bool            // a command had a string that is neither known nor in the bot's view
}

func wordsIn(text string) map[string]bool {
	words := map[string]bool{"": true}
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return !unicode.IsLetter(r) }) {
		words[word] = true
	}
	return words
}

// silence returns the bot without its prints.
func (c *censor) silence(bot game.Bot) game.Bot {
	return func(view, commands any) (string, error) {
		_, err := bot(view, commands)
		var shown map[string]bool
		eachString(reflect.ValueOf(commands), func(s reflect.Value) {
			if c.known[s.String()] {
				return
			}
			if shown == nil {
				shown = map[string]bool{}
				eachString(reflect.ValueOf(view), func(s reflect.Value) { shown[s.String()] = true })
			}
			if !shown[s.String()] {
				if c.madeUp = true; c.blank {
					s.SetString("?")
				}
			}
		})
		return "", err
	}
}

// eachString visits the strings in a view or in commands, which hold no maps.
func eachString(v reflect.Value, visit func(reflect.Value)) {
	switch v.Kind() {
	case reflect.String:
		visit(v)
	case reflect.Pointer:
		eachString(v.Elem(), visit)
	case reflect.Struct:
		for i := range v.NumField() {
			eachString(v.Field(i), visit)
		}
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			eachString(v.Index(i), visit)
		}
	}
}
