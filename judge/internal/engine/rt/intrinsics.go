package rt

import (
	"errors"
	"go/types"
	"log"
	"reflect"
	"sort"
	"strconv"
	"strings"
	"time"

	"github.com/judge/judge/judge/internal/engine/layout"
	"github.com/judge/judge/judge/internal/engine/protocol"
)

// intrinsic returns a function that a library declares without a body.
func (m *Machine) intrinsic(name string) any {
	switch name {
	case "errors.matchable":
		return func(x layout.Iface) bool { return m.Types.ByID(x.T).Rep.Comparable() }
	case "errors.checkTarget":
		return m.checkTarget
	case "errors.assign":
		return m.assignError
	case "log.entry":
		return m.logEntry
	case "log.raise":
		return func(value layout.Iface) { m.raise(protocol.OwnPanic, value) }
	case "maps.clone":
		return m.cloneMap
	case "os.Exit":
		return func(code int) { m.stop(&Stop{Reason: Exited, Code: code, Trace: m.trace()}) }
	case "slices.sortOrdered":
		return m.sortOrdered
	case "slices.sortFunc":
		return m.sortFunc
	case "slices.reverse":
		return m.reverse
	case "sort.Slice":
		return func(x layout.Iface, less func(i, j int) bool) { sort.Slice(m.opened(x).Interface(), less) }
	case "sort.SliceStable":
		return func(x layout.Iface, less func(i, j int) bool) { sort.SliceStable(m.opened(x).Interface(), less) }
	case "sort.SliceIsSorted":
		return func(x layout.Iface, less func(i, j int) bool) bool {
			return sort.SliceIsSorted(m.opened(x).Interface(), less)
		}
	case "sync.fatal":
		return func(message string) { m.fatal(protocol.NotLocked, message) }
	case "time.Now":
		return m.now
	case "time.Sleep":
		return m.sleep
	case "time.LoadLocation":
		return loadLocation
	case "time.schedule":
		return func(d time.Duration, f func()) int { return m.setAlarm(d, func() { m.spawn(f) }) }
	case "time.cancel":
		return m.cancelAlarm
	}
	return m.fmtIntrinsic(name)
}

// opened returns the value inside an interface that is not nil.
func (m *Machine) opened(x layout.Iface) reflect.Value {
	if x.T == 0 {
		m.NilPanic()
	}
	return m.Types.ByID(x.T).Opened(reflect.ValueOf(x.V))
}

func (m *Machine) checkTarget(target layout.Iface) {
	t := m.Types.ByID(target.T)
	switch {
	case t == nil:
		panic("errors: target cannot be nil")
	case t.Kind() != reflect.Pointer || m.opened(target).IsNil():
		panic("errors: target must be a non-nil pointer")
	case t.Elem().Kind() != reflect.Interface && t.Elem().Signature("Error") != textMethod:
		panic("errors: *target must be interface or implement error")
	}
}

func (m *Machine) assignError(err, target layout.Iface) bool {
	want, variable := m.Types.ByID(target.T).Elem(), m.opened(target).Elem()
	iface, isInterface := want.Go.Underlying().(*types.Interface)
	switch {
	case isInterface && m.Types.ByID(err.T).Lacks(iface) == "":
		variable.Set(reflect.ValueOf(err))
	case want.ID == err.T:
		variable.Set(reflect.ValueOf(err.V))
	default:
		return false
	}
	return true
}

func (m *Machine) logEntry(prefix string, flags int, message string) []byte {
	var header string
	if flags&log.Ldate != 0 {
		header += m.now().Format("2006/01/02 ")
	}
	if flags&log.Lmicroseconds != 0 {
		header += m.now().Format("15:04:05.000000 ")
	} else if flags&log.Ltime != 0 {
		header += m.now().Format("15:04:05 ")
	}
	if flags&(log.Lshortfile|log.Llongfile) != 0 {
		m.needChecks()
		if trace := m.trace(); trace != nil {
			header += trace[0].File[strings.LastIndexAny(trace[0].File, `/\`)+1:] + ":" + strconv.Itoa(trace[0].Line) + ": "
		}
	}
	if flags&log.Lmsgprefix != 0 {
		header, prefix = prefix, header
	}
	return []byte(prefix + header + strings.TrimSuffix(message, "\n") + "\n")
}

func loadLocation(name string) (*time.Location, error) {
	if name == "" || name == "UTC" || name == "Local" {
		return time.LoadLocation(name)
	}
	return nil, errors.New("unknown time zone " + name)
}

func (m *Machine) cloneMap(x layout.Iface) layout.Iface {
	original := m.opened(x)
	if original.IsNil() {
		return x
	}
	m.charge(original.Len())
	clone := reflect.MakeMapWithSize(original.Type(), original.Len())
	for key, value := range original.Seq2() {
		clone.SetMapIndex(key, value)
	}
	t := m.Types.ByID(x.T)
	return box(t, t.Closed(clone))
}
