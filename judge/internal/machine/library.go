package machine

import (
	"cmp"
	"errors"
	"go/types"
	"log"
	mathrand "math/rand"
	"math/rand/v2"
	"reflect"
	"slices"
	"sort"
	"strconv"
	"strings"
	"time"

	"github.com/judge/judge/judge/internal/library"
	"github.com/judge/judge/judge/internal/rep"
)

// Func returns the host's side of a library function or method that has no
// body, callable as the type want. The result is invalid if there is none.
func (m *Machine) Func(fn *types.Func, want reflect.Type) reflect.Value {
	path, name := fn.Pkg().Path(), fn.Name()
	// These look at a few bytes, however long their argument is.
	metered := !strings.HasPrefix(name, "Decode") && !strings.HasPrefix(name, "Has")

	if receiver := fn.Signature().Recv(); receiver != nil {
		method, _ := m.Types.Of(receiver.Type()).Host.MethodByName(name)
		return m.bridge(method.Func, want, metered)
	}
	if host := cmp.Or(reflect.ValueOf(library.Symbol(path, name)), reflect.ValueOf(m.intrinsic(path+"."+name))); host.IsValid() {
		return m.bridge(host, want, metered)
	}
	if strings.HasPrefix(path, "math/rand") {
		return m.bridge(reflect.MakeFunc(want, func(in []reflect.Value) []reflect.Value {
			return m.adapt(m.generator(path).MethodByName(name), want)(in)
		}), want, metered)
	}
	return reflect.Value{}
}

// generator returns the global random source of a package.
func (m *Machine) generator(path string) reflect.Value {
	if m.generators == nil {
		m.generators = map[string]reflect.Value{
			"math/rand":    reflect.ValueOf(mathrand.New(pcgSource{rand.NewPCG(m.env.Seed, 2)})),
			"math/rand/v2": reflect.ValueOf(rand.New(rand.NewPCG(m.env.Seed, 3))),
		}
	}
	return m.generators[path]
}

// pcgSource is far quicker to seed than the old package's own source.
type pcgSource struct{ *rand.PCG }

func (s pcgSource) Int63() int64 { return int64(s.Uint64() >> 1) }
func (pcgSource) Seed(int64)     {}

// Var returns the value with which a library's variable starts, in the type
// want. The result is invalid if that is the zero value.
func (m *Machine) Var(v *types.Var, want reflect.Type) reflect.Value {
	switch v.Pkg().Path() + "." + v.Name() {
	case "os.Args":
		return reflect.ValueOf(slices.Clone(m.env.Args))
	case "os.Stdin":
		return reflect.ValueOf(&File{m, stdin})
	case "os.Stdout":
		return reflect.ValueOf(&File{m, stdout})
	case "os.Stderr":
		return reflect.ValueOf(&File{m, stderr})
	}
	if symbol := library.Symbol(v.Pkg().Path(), v.Name()); symbol != nil {
		host := reflect.ValueOf(symbol).Elem()
		return m.converter(host.Type(), want)(host)
	}
	return reflect.Value{}
}

// intrinsic returns a function that a library declares without a body.
func (m *Machine) intrinsic(name string) any {
	switch name {
	case "errors.matchable":
		return func(x rep.Iface) bool { return m.Types.ByID(x.T).Rep.Comparable() }
	case "errors.checkTarget":
		return m.checkTarget
	case "errors.assign":
		return m.assignError
	case "log.entry":
		return m.logEntry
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
		return func(x rep.Iface, less func(i, j int) bool) { sort.Slice(m.opened(x).Interface(), less) }
	case "sort.SliceStable":
		return func(x rep.Iface, less func(i, j int) bool) { sort.SliceStable(m.opened(x).Interface(), less) }
	case "sort.SliceIsSorted":
		return func(x rep.Iface, less func(i, j int) bool) bool {
			return sort.SliceIsSorted(m.opened(x).Interface(), less)
		}
	case "sync.fatal":
		return m.fatal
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
func (m *Machine) opened(x rep.Iface) reflect.Value {
	if x.T == 0 {
		m.NilPanic()
	}
	return m.Types.ByID(x.T).Opened(reflect.ValueOf(x.V))
}

func (m *Machine) checkTarget(target rep.Iface) {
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

func (m *Machine) assignError(err, target rep.Iface) bool {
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
		m.needCare()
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

func (m *Machine) cloneMap(x rep.Iface) rep.Iface {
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
