package json

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"unicode"

	"github.com/judge/judge/judge/internal/engine/layout"
	"github.com/judge/judge/judge/internal/engine/view"
)

// A field is a member of a struct that JSON has a key for.
type field struct {
	key                         string
	index                       []int
	path                        string // for errors: the embedded structs, and then the key
	rank                        int    // of several with one key, the lowest wins
	omitEmpty, omitZero, quoted bool
}

type fieldsKey struct{}

// fieldsOf follows the rules in the documentation of json.Marshal.
func fieldsOf(t *view.Type) []field {
	return view.Cached(t, fieldsKey{}, func() []field {
		all := candidates(t)
		return slices.DeleteFunc(slices.Clone(all), func(f field) bool {
			return slices.ContainsFunc(all, func(rival field) bool {
				return rival.key == f.key && rival.rank <= f.rank && !slices.Equal(rival.index, f.index)
			})
		})
	})
}

func candidates(t *view.Type) (all []field) {
	// Members come in the order of the source, so this holds the embedded
	// structs on the way to each, for as long as they all lend their fields.
	var lenders []string
	for _, m := range t.Members() {
		depth := len(m.Index) - 1
		if depth > len(lenders) {
			continue
		}
		lenders = lenders[:depth]
		tag := reflect.StructTag(m.Tag).Get("json")
		options := strings.Split(tag, ",")
		key, options := options[0], options[1:]
		tagged := key != "" && !strings.ContainsFunc(key, isBarred)
		switch {
		case tag == "-" || !m.Exported && m.Embeds() == nil:
			continue
		case !tagged && m.Embeds() != nil:
			lenders = append(lenders, m.Name+".")
			continue
		}
		f := field{key: key, index: m.Index, rank: 2 * depth}
		if !tagged {
			f.key, f.rank = m.Name, f.rank+1
		}
		f.path = strings.Join(lenders, "") + f.key
		f.omitEmpty, f.omitZero = slices.Contains(options, "omitempty"), slices.Contains(options, "omitzero")
		f.quoted = slices.Contains(options, "string") && isQuotable(m.Type)
		all = append(all, f)
	}
	return all
}

// isBarred reports whether a key in a tag may not have a character.
func isBarred(r rune) bool {
	isPunctuation := r >= ' ' && r <= '~' && !strings.ContainsRune("\"'`\\", r)
	return !isPunctuation && !unicode.IsLetter(r) && !unicode.IsDigit(r)
}

func isQuotable(t *view.Type) bool {
	if t.Kind() == reflect.Pointer && t.Name() == "" {
		t = t.Elem()
	}
	return isScalar(t)
}

// isScalar leaves out the complex numbers, which JSON does not have.
func isScalar(t *view.Type) bool { return t.Kind() <= reflect.Float64 || t.Kind() == reflect.String }

func isInteger(t *view.Type) bool { return t.Kind() >= reflect.Int && t.Kind() <= reflect.Uintptr }

func isBytes(t *view.Type) bool { return t.Kind() == reflect.Slice && t.Elem().Kind() == reflect.Uint8 }

// leafType is the native type that stands for a scalar or for bytes.
func leafType(t *view.Type) reflect.Type {
	if t.Host == reflect.TypeFor[json.Number]() {
		return t.Host
	}
	if t.Kind() == reflect.Slice {
		return reflect.TypeFor[[]byte]()
	}
	return layout.Predeclared(t.Kind())
}
