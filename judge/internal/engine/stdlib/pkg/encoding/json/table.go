// Package json offers encoding/json. It follows the program's values through their
// view, and leaves the syntax, the scalars and the streams to Go's own code.
package json

import (
	"bytes"
	"encoding/json"
	"io"

	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
	ownreflect "github.com/judge/judge/judge/internal/engine/stdlib/pkg/reflect"
	"github.com/judge/judge/judge/internal/engine/view"
)

//bind:all
//bind:omit UnmarshalFieldError
//bind:calls MarshalJSON UnmarshalJSON MarshalText UnmarshalText IsZero

// The types that _own.go declares too.
type (
	// A Decoder has Go's own find each value in the stream.
	Decoder struct {
		stream  json.Decoder
		program *view.Program
		options options
	}

	// An Encoder writes values to a stream.
	Encoder struct {
		program        *view.Program
		w              io.Writer
		failure        error // of a write
		escapeHTML     bool
		prefix, indent string
	}

	// An InvalidUnmarshalError is a target that is no pointer.
	InvalidUnmarshalError struct{ Type ownreflect.Type }

	// A MarshalerError is the failure of a method.
	MarshalerError struct {
		Type       ownreflect.Type
		Err        error
		sourceFunc string
	}

	// An UnmarshalTypeError is a value that does not suit its target.
	UnmarshalTypeError struct {
		Value  string
		Type   ownreflect.Type
		Offset int64
		Struct string
		Field  string
	}

	// An UnsupportedTypeError is a type that JSON has no form for.
	UnsupportedTypeError struct{ Type ownreflect.Type }

	// An UnsupportedValueError is a value that JSON has no form for.
	UnsupportedValueError struct {
		Value ownreflect.Value
		Str   string
	}
)

func table(r bind.Runtime) bind.Table {
	return bind.Table{
		Funcs: map[string]any{
			"Marshal": func(x any) ([]byte, error) { return Encode(r.View().Of(x), true) },
			"MarshalIndent": func(x any, prefix, indent string) ([]byte, error) {
				text, err := Encode(r.View().Of(x), true)
				if err != nil {
					return nil, err
				}
				return indented(text, prefix, indent)
			},
			"Unmarshal": func(text []byte, x any) error {
				if !json.Valid(text) {
					return json.Unmarshal(text, new(any)) // for the error
				}
				return decode(text, r.View().Of(x), options{})
			},
			"NewDecoder": func(in io.Reader) *Decoder { return &Decoder{stream: *json.NewDecoder(in), program: r.View()} },
			"NewEncoder": func(w io.Writer) *Encoder { return &Encoder{program: r.View(), w: w, escapeHTML: true} },
		},
		Reaches: map[string]bind.Reach{
			"Marshal": bind.Parts, "MarshalIndent": bind.Parts, "Unmarshal": bind.Parts, "NewDecoder": bind.Parts, "NewEncoder": bind.Parts,
		},
	}
}

func indented(text []byte, prefix, indent string) ([]byte, error) {
	var out bytes.Buffer
	if err := json.Indent(&out, text, prefix, indent); err != nil {
		return nil, err
	}
	return out.Bytes(), nil
}
