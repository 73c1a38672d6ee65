package json

import (
	"cmp"
	"encoding/json"

	ownreflect "github.com/judge/judge/judge/internal/engine/stdlib/pkg/reflect"
	"github.com/judge/judge/judge/internal/engine/view"
)

// The errors hold the program's types, and borrow their words from Go's own.

func (e *InvalidUnmarshalError) Error() string {
	return (&json.InvalidUnmarshalError{Type: ownreflect.StandIn(e.Type)}).Error()
}

func (e *UnmarshalTypeError) Error() string {
	return (&json.UnmarshalTypeError{Value: e.Value, Type: ownreflect.StandIn(e.Type), Struct: e.Struct, Field: e.Field}).Error()
}

func (e *UnsupportedTypeError) Error() string {
	return (&json.UnsupportedTypeError{Type: ownreflect.StandIn(e.Type)}).Error()
}

func (e *UnsupportedValueError) Error() string {
	return (&json.UnsupportedValueError{Str: e.Str}).Error()
}

func (e *MarshalerError) Unwrap() error { return e.Err }

func (e *MarshalerError) Error() string {
	return "json: error calling " + cmp.Or(e.sourceFunc, "MarshalJSON") + " for type " + e.Type.String() + ": " + e.Err.Error()
}

// ownMismatch restates a native error, from a text that began at an offset, for a type of the program's.
func ownMismatch(err *json.UnmarshalTypeError, t *view.Type, offset int) *UnmarshalTypeError {
	return &UnmarshalTypeError{Value: err.Value, Type: ownreflect.TypeOf(t), Offset: err.Offset + int64(offset)}
}
