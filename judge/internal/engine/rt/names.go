package rt

import (
	"reflect"
	"unsafe"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

// A NamedFunc is a function value, and where it is declared.
type NamedFunc struct {
	Value reflect.Value
	Site  int
}

// FuncAt returns the declaration of the function that has an Address, or the zero Frame.
func (m *Machine) FuncAt(address uintptr) protocol.Frame {
	for _, fn := range m.Named {
		variable := reflect.New(fn.Value.Type())
		variable.Elem().Set(fn.Value)
		if closure := *(*unsafe.Pointer)(variable.UnsafePointer()); m.serials[closure] != 0 && m.Address(reflect.ValueOf(closure)) == address {
			return protocol.Frame{Func: m.Symbols[fn.Site], File: m.Sites[fn.Site].File, Line: m.Sites[fn.Site].Line}
		}
	}
	return protocol.Frame{}
}
