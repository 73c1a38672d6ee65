package rt

import (
	"fmt"
	"io"
	"reflect"

	"github.com/judge/judge/judge/internal/engine/layout"
)

// HostMethods lists the methods that compiled code may call on a program's values.
func HostMethods() []string {
	return []string{
		"Error", "String", "GoString", "Format", "Scan", "Read", "ReadAt", "ReadRune", "Write", "WriteAt", "WriteString", "WriteTo",
		"Len", "Less", "Swap", "Push", "Pop", "Int63", "Seed", "Uint64",
	}
}

// A proxy lets compiled code hold a program's value in an interface. There is a
// type of proxy for each interface, so that the host, when it probes for further
// methods, finds none that the value lacks.
type proxy struct {
	m *Machine
	x layout.Iface
}

func (p proxy) inner() layout.Iface { return p.x }

func (p proxy) call(name string, args ...any) []reflect.Value { return p.m.call(p.x, name, args...) }

func (p proxy) err(v reflect.Value) error {
	err, _ := reflect.TypeAssert[error](p.m.toHost(asIface(v), reflect.TypeFor[error]()))
	return err
}

func (p proxy) transfer(name string, args ...any) (int, error) {
	out := p.call(name, args...)
	return asInt(out[0]), p.err(out[1])
}

func (m *Machine) proxyFor(x layout.Iface, iface reflect.Type) reflect.Value {
	p := proxy{m, x}
	// better picks the proxy with a further method that the host looks for, if the value has it.
	better := func(method, signature string, with, without any) any {
		if m.Types.ByID(x.T).Signature(method) == signature {
			return with
		}
		return without
	}
	for _, candidate := range []any{
		errorProxy{p}, sortProxy{p}, heapProxy{sortProxy{p}},
		better("WriteString", "func(string) (int, error)", stringWriterProxy{writerProxy{p}}, writerProxy{p}),
		better("WriteTo", "func(io.Writer) (int64, error)", writerToProxy{readerProxy{p}}, readerProxy{p}),
		runeReaderProxy{p}, readerAtProxy{p}, writerAtProxy{p},
		better("Uint64", "func() uint64", source64Proxy{sourceProxy{p}}, sourceProxy{p}),
	} {
		if reflect.TypeOf(candidate).Implements(iface) {
			return reflect.ValueOf(candidate)
		}
	}
	m.Abort(Broken, "a value of type %v cannot be passed to the library as %v", m.Types.ByID(x.T), iface)
	return reflect.Value{}
}

type (
	errorProxy        struct{ proxy }
	readerProxy       struct{ proxy }
	writerProxy       struct{ proxy }
	stringWriterProxy struct{ writerProxy }
	writerToProxy     struct{ readerProxy }
	readerAtProxy     struct{ proxy }
	writerAtProxy     struct{ proxy }
	runeReaderProxy   struct{ proxy }
	sortProxy         struct{ proxy }
	heapProxy         struct{ sortProxy }
	sourceProxy       struct{ proxy }
	source64Proxy     struct{ sourceProxy }
	scannerProxy      struct{ proxy }
)

func (p errorProxy) Error() string { return p.call("Error")[0].String() }

func (p readerProxy) Read(b []byte) (int, error)                { return p.transfer("Read", b) }
func (p writerProxy) Write(b []byte) (int, error)               { return p.transfer("Write", b) }
func (p readerAtProxy) ReadAt(b []byte, at int64) (int, error)  { return p.transfer("ReadAt", b, at) }
func (p writerAtProxy) WriteAt(b []byte, at int64) (int, error) { return p.transfer("WriteAt", b, at) }

func (p stringWriterProxy) WriteString(s string) (int, error) { return p.transfer("WriteString", s) }

func (p writerToProxy) WriteTo(w io.Writer) (int64, error) {
	n, err := p.transfer("WriteTo", p.m.fromHost(w))
	return int64(n), err
}

func (p runeReaderProxy) ReadRune() (rune, int, error) {
	out := p.call("ReadRune")
	return rune(out[0].Int()), asInt(out[1]), p.err(out[2])
}

func (p sortProxy) Len() int           { return asInt(p.call("Len")[0]) }
func (p sortProxy) Less(i, j int) bool { return p.call("Less", i, j)[0].Bool() }
func (p sortProxy) Swap(i, j int)      { p.call("Swap", i, j) }
func (p heapProxy) Push(x any)         { p.call("Push", p.m.fromHost(x)) }
func (p heapProxy) Pop() any           { return asIface(p.call("Pop")[0]) }

func (p sourceProxy) Int63() int64     { return p.call("Int63")[0].Int() }
func (p sourceProxy) Seed(seed int64)  { p.call("Seed", seed) }
func (p source64Proxy) Uint64() uint64 { return p.call("Uint64")[0].Uint() }

func (p scannerProxy) Scan(state fmt.ScanState, verb rune) error {
	return p.err(p.call("Scan", p.m.fromHost(state), verb)[0])
}
