package snapshot

import (
	"bytes"
	"container/list"
	"fmt"
	"go/types"
	"math/big"
	"reflect"
	"regexp"
	"runtime"
	"strings"
	"time"
	"unsafe"

	"github.com/judge/judge/judge/internal/engine/layout"
)

// isSimple reports whether a field of a library's struct can be described like one of the program's.
func isSimple(field reflect.Value) bool {
	return field.CanInterface() && (field.Kind() <= reflect.Complex128 || field.Kind() == reflect.String || field.Kind() == reflect.Interface)
}

// libraryText says what a value of a library's type stands for, or nothing if it does
// not know. It calls only methods that cannot lead to the program's code.
func (s *shot) libraryText(t *layout.Type, v reflect.Value) string {
	name := s.typeName(t)
	if !s.isLibrarys(t) || !v.CanInterface() {
		return ""
	}
	switch name {
	case "*errors.errorString":
		return "errors.New(" + quote(t.Opened(v).Elem().Field(0).String()) + ")"
	case "*fmt.wrapError", "*fmt.wrapErrors":
		return "fmt.Errorf(" + quote(t.Opened(v).Elem().Field(0).String()) + ")"
	case "sync.Mutex":
		return name + "{" + lockState(v.Field(0).Bool(), 0) + "}"
	case "sync.RWMutex":
		return name + "{" + lockState(v.Field(0).Bool(), v.Field(1).Int()) + "}"
	case "sync.WaitGroup":
		return fmt.Sprintf("%s{%d}", name, v.Field(0).Int())
	case "atomic.Int32", "atomic.Int64", "atomic.Uint32", "atomic.Uint64":
		return fmt.Sprintf("%s{%v}", name, v.FieldByName("v"))
	case "atomic.Bool":
		return fmt.Sprintf("%s{%t}", name, !v.FieldByName("v").IsZero())
	}
	switch x := v.Interface().(type) {
	case runtime.Error:
		if v.Kind() != reflect.Pointer || !v.IsNil() {
			return strings.Trim(quote(x.Error()), `"`)
		}
	case strings.Builder:
		return name + "{" + quote(x.String()) + "}"
	case bytes.Buffer:
		return name + "{" + quote(unsafe.String(unsafe.SliceData(x.Bytes()), x.Len())) + "}"
	case time.Duration, time.Time, time.Month, time.Weekday:
		return fmt.Sprint(x)
	case regexp.Regexp:
		return name + "{" + quote(x.String()) + "}"
	case list.List:
		return name + "{" + s.listed(&x) + "}"
	case big.Int:
		if x.BitLen() > 512 {
			return fmt.Sprintf("%s{%d bits}", name, x.BitLen())
		}
		return name + "{" + x.String() + "}"
	}
	return ""
}

func (s *shot) isLibrarys(t *layout.Type) bool {
	if t.Go == nil {
		return true
	}
	base := t.Go
	if pointer, ok := base.(*types.Pointer); ok {
		base = types.Unalias(pointer.Elem())
	}
	named, ok := base.(*types.Named)
	return ok && s.types.IsLibrary(named.Obj().Pkg())
}

func lockState(locked bool, readers int64) string {
	switch {
	case readers > 0:
		return fmt.Sprintf("readers: %d", readers)
	case locked:
		return "locked"
	}
	return "unlocked"
}

// listed gives the first elements of a list, as far as they are numbers or the like.
func (s *shot) listed(l *list.List) string {
	var texts []string
	for e := l.Front(); e != nil; e = e.Next() {
		t, v := s.machine.Dynamic(reflect.ValueOf(&e.Value).Elem())
		if len(texts) == leadingItems || t == nil || v.Kind() > reflect.Complex128 && v.Kind() != reflect.String {
			texts = append(texts, fmt.Sprintf("… %d in all", l.Len()))
			break
		}
		texts = append(texts, s.scalar(t, v))
	}
	return strings.Join(texts, ", ")
}
