package main

import (
	"errors"
	"fmt"
	"io"
	"math"
	"math/big"
	"reflect"
	"slices"
	"sort"
	"strconv"
	"strings"
	"time"
)

type Celsius float64

func (c Celsius) String() string { return fmt.Sprintf("%.1f°C", float64(c)) }

type Base struct {
	ID   int `json:"id,omitempty" db:"key"`
	Name string
}

func (b Base) Hello(greeting string, more ...int) string { return fmt.Sprint(greeting, b.Name, more) }
func (b *Base) Rename(name string) error                 { b.Name = name; return nil }
func (b Base) quiet()                                    {}

type inner struct{ Deep, Name string }

type Person struct {
	Base
	*inner
	Temp    Celsius
	Tags    []string
	Friend  *Person
	Extra   any
	Born    time.Time
	secret  int
	Handler func(int) int
}

type (
	Tree  []Tree
	Graph map[string]Graph
	Node  struct {
		Value int
		Next  *Node
	}
	Pair[K comparable, V any] struct {
		Key K
		Val V
	}
	Shape interface {
		Area() float64
		hidden()
	}
	Square struct{ Side float64 }
)

func (s Square) Area() float64 { return s.Side * s.Side }
func (Square) hidden()         {}

func try(f func()) {
	defer func() { fmt.Println("panic:", recover()) }()
	f()
}

func deepEqual() {
	ring := func(n int) *Node {
		first := &Node{}
		last := first
		for range n {
			last.Next = &Node{}
			last = last.Next
		}
		last.Next = first
		return first
	}
	nan, f := []float64{math.NaN()}, func() {}
	g1, g2 := Graph{}, Graph{}
	g1["self"], g2["self"] = g1, g2
	s1, s2 := []any{nil}, []any{nil}
	s1[0], s2[0] = s1, s2
	c := make(chan int)
	_, e1 := strconv.Atoi("x")
	_, e2 := strconv.Atoi("x")
	for _, p := range [][2]any{
		{nil, nil}, {nil, 0}, {1, 1}, {1, int64(1)}, {Celsius(1), 1.0}, {[]int{}, []int(nil)}, {[]int{1, 2}, []int{1, 2}}, {[]int{1, 2}, []int{1, 3}},
		{map[int]int{}, map[int]int(nil)}, {map[string][]int{"a": {1}}, map[string][]int{"a": {1}}}, {map[string]int{"a": 0}, map[string]int{"b": 0}},
		{nan, nan}, {nan, []float64{math.NaN()}}, {nan[0], nan[0]}, {0.0, math.Copysign(0, -1)}, {f, f}, {(func())(nil), (func())(nil)},
		{ring(3), ring(5)}, {ring(3000), ring(3000)}, {g1, g2}, {s1, s2}, {Tree{nil}, Tree{{}}}, {Tree{Tree(nil)}, make(Tree, 1)}, {c, c}, {c, make(chan int)},
		{errors.New("a"), errors.New("a")}, {fmt.Errorf("%w", io.EOF), fmt.Errorf("%w", io.EOF)}, {e1, e2}, {e1, io.EOF},
		{big.NewInt(5), big.NewInt(5)}, {big.NewInt(5), big.NewInt(6)}, {time.Unix(1, 0), time.Unix(1, 0)}, {time.Unix(1, 0), time.Unix(2, 0)},
		{Person{secret: 1}, Person{secret: 2}}, {&Person{Extra: []byte("a")}, &Person{Extra: []byte("a")}}, {[2]any{1, "a"}, [2]any{1, "a"}},
		{map[any]any{1: 2, "a": nil}, map[any]any{1: 2, "a": nil}}, {map[float64]int{nan[0]: 1}, map[float64]int{nan[0]: 1}},
		{reflect.TypeOf(1), reflect.TypeOf(2)}, {reflect.TypeOf(1), reflect.TypeOf("")}, {struct{ A int }{}, struct{ B int }{}},
	} {
		fmt.Print(reflect.DeepEqual(p[0], p[1]), " ")
	}
	fmt.Println()
}

func describe() {
	for _, x := range []any{
		1, byte(1), "", Celsius(0), Person{}, &Person{}, Tree{}, Graph{}, Node{}, Pair[string, Celsius]{}, [3]any{}, make(<-chan Base), Base.Hello,
		time.Second, time.Time{}, io.EOF, struct {
			A bool
			B error
			C int16
		}{},
	} {
		t := reflect.TypeOf(x)
		fmt.Printf("%v %q %q %v %d %d %t %d %t\n", t, t.Name(), t.PkgPath(), t.Kind(), t.Size(), t.Align(), t.Comparable(), t.NumMethod(), reflect.ValueOf(x).IsZero())
	}
	t := reflect.TypeFor[Person]()
	for f := range t.Fields() {
		fmt.Printf("%+v %t\n", f, f.IsExported())
	}
	for _, f := range reflect.VisibleFields(t) {
		fmt.Print(f.Name, f.Index, f.Tag.Get("db"), " ")
	}
	_, found := t.FieldByName("Name")
	deep, _ := t.FieldByName("Deep")
	fmt.Println(found, deep.Index, reflect.TypeOf(nil), reflect.TypeOf(nil) == nil, t == reflect.TypeOf(Person{}), t.Field(4).Type.Elem() == t)
	shape, stringer := reflect.TypeFor[Shape](), reflect.TypeOf((*fmt.Stringer)(nil)).Elem()
	fmt.Println(shape.Kind(), shape.NumMethod(), shape.Method(1).PkgPath, reflect.TypeOf(Square{}).Implements(shape), t.Implements(shape))
	fmt.Println(t.Field(2).Type.Implements(stringer), t.Field(6).Type.Implements(stringer), reflect.TypeOf(io.EOF).Implements(reflect.TypeFor[error]()))
	for m := range reflect.PointerTo(t).Methods() {
		fmt.Println(m.Name, m.Type, m.Index, m.Type.IsVariadic(), m.Type.NumIn(), m.Type.Out(0))
	}
	built := reflect.StructOf([]reflect.StructField{{Name: "A", Type: reflect.SliceOf(t), Tag: `x:"y"`}, {Name: "B", Type: reflect.MapOf(stringer, reflect.ArrayOf(2, shape))}})
	fmt.Printf("%v %+v %T\n", built, reflect.New(built).Elem(), built)
	fmt.Println(reflect.FuncOf([]reflect.Type{built.Field(0).Type}, nil, true), reflect.ChanOf(reflect.SendDir, t), map[reflect.Type]int{t: 1}[reflect.TypeOf(Person{})])
}

func walk(v reflect.Value, visit func(string)) {
	switch v.Kind() {
	case reflect.String:
		visit(v.String())
	case reflect.Pointer, reflect.Interface:
		walk(v.Elem(), visit)
	case reflect.Struct:
		for i := range v.NumField() {
			walk(v.Field(i), visit)
		}
	case reflect.Slice, reflect.Array:
		for _, item := range v.Seq2() {
			walk(item, visit)
		}
	case reflect.Map:
		keys := v.MapKeys()
		sort.Slice(keys, func(i, j int) bool { return keys[i].String() < keys[j].String() })
		for _, key := range keys {
			walk(v.MapIndex(key), visit)
		}
	case reflect.Chan:
		for item, ok := v.Recv(); ok; item, ok = v.Recv() {
			walk(item, visit)
		}
	case reflect.Func:
		if !v.IsNil() {
			walk(v.Call(nil)[0], visit)
		}
	}
}

func values() {
	c := make(chan Base)
	go func() { c <- Base{Name: "sent"}; close(c) }()
	p := Person{Base: Base{1, "Ann"}, inner: &inner{"deep", "in"}, Tags: []string{"x"}, Extra: map[string]any{"a": c, "b": func() [1]string { return [1]string{"f"} }}}
	walk(reflect.ValueOf(&p), func(s string) { fmt.Print(s, " ") })
	v := reflect.ValueOf(&p).Elem()
	v.FieldByName("ID").SetInt(7)
	v.FieldByName("Deep").SetString("set")
	v.FieldByName("Temp").SetFloat(21.5)
	v.FieldByName("Extra").Set(v.FieldByName("Temp"))
	v.FieldByName("Friend").Set(reflect.New(v.Type()))
	v.FieldByName("Born").Set(reflect.ValueOf(time.Unix(0, 0).UTC()))
	v.Field(3).Set(reflect.Append(v.Field(3), reflect.ValueOf("y")))
	v.FieldByName("Handler").Set(reflect.MakeFunc(reflect.TypeOf(p.Handler), func(in []reflect.Value) []reflect.Value { return in }))
	fmt.Println(p.ID, p.Deep, p.Extra, p.Friend.Friend, p.Born, p.Tags, p.Handler(3), v.Field(2).Interface().(fmt.Stringer))
	fmt.Printf("%v %s %d %v %q %v %v\n", v.Field(2), v.Field(3), v.Field(7), reflect.Value{}, v.String(), []reflect.Value{v.Field(7)}, v.Field(5).Kind())
	fmt.Println(v.Field(7).CanSet(), v.Field(7).CanInterface(), v.Field(1).CanSet(), v.Field(0).CanSet(), reflect.ValueOf(p).CanAddr())
	fmt.Println(v.Addr().MethodByName("Rename").Call([]reflect.Value{reflect.ValueOf("Bo")})[0].IsNil(), v.MethodByName("Rename").IsValid())
	fmt.Println(v.Method(0).Call([]reflect.Value{reflect.ValueOf("hi "), reflect.ValueOf(1), reflect.ValueOf(2)})[0], v.Method(0).Interface().(func(string, ...int) string)("yo"))
	fmt.Println(v.Type().Method(0).Func.CallSlice([]reflect.Value{v, reflect.ValueOf("a"), reflect.ValueOf([]int{4})})[0], v.Field(6).MethodByName("Year").Call(nil)[0])
	fmt.Println(reflect.ValueOf(strings.ToUpper).Call([]reflect.Value{reflect.ValueOf("a")})[0], reflect.ValueOf(io.EOF).Method(0).Call(nil)[0])

	m := reflect.MakeMap(reflect.TypeFor[map[any]Celsius]())
	for i := range 4 {
		m.SetMapIndex(reflect.ValueOf(i), reflect.ValueOf(i).Convert(m.Type().Elem()))
	}
	m.SetMapIndex(reflect.ValueOf(2), reflect.Value{})
	sum := 0.0
	for it := m.MapRange(); it.Next(); {
		sum += it.Value().Float() + float64(it.Key().Elem().Int())
	}
	fmt.Println(m, sum, m.MapIndex(reflect.ValueOf("no")).IsValid())

	tree := reflect.New(reflect.TypeFor[Tree]()).Elem()
	tree.Grow(3)
	tree.SetLen(2)
	tree.Index(1).Set(reflect.MakeSlice(tree.Type(), 1, 1))
	list := []string{"a", "b", "c"}
	reflect.Swapper(list)(0, 2)
	fmt.Println(tree, tree.Index(0).IsZero(), tree.Slice(1, 2), list, reflect.Copy(reflect.ValueOf(list), reflect.ValueOf([]string{"z"})), list)
	fmt.Println(reflect.ValueOf("hé").Convert(reflect.TypeOf([]rune{})), reflect.ValueOf(65).Convert(reflect.TypeOf("")), reflect.ValueOf(list).Convert(reflect.TypeOf([2]string{})))
	fmt.Println(reflect.ValueOf(2).Convert(reflect.TypeOf(time.Second)), reflect.ValueOf(Square{2}).Convert(reflect.TypeFor[Shape]()).Kind(), reflect.ValueOf("").CanConvert(reflect.TypeOf(1)))
	fmt.Println(reflect.TypeAssert[fmt.Stringer](v.Field(2)))
	fmt.Println(slices.Collect(reflect.ValueOf(int8(2)).Seq()), reflect.ValueOf(walk).Pointer() == reflect.ValueOf(walk).Pointer(), reflect.ValueOf(walk).Pointer() == reflect.ValueOf(try).Pointer())

	ch := reflect.MakeChan(reflect.TypeFor[chan error](), 1)
	fmt.Println(ch.TrySend(reflect.ValueOf(io.EOF)), ch.TrySend(reflect.ValueOf(io.EOF)), ch.Len(), ch.Cap())
	for range 2 {
		fmt.Println(reflect.Select([]reflect.SelectCase{{Dir: reflect.SelectRecv}, {Dir: reflect.SelectRecv, Chan: ch}, {Dir: reflect.SelectDefault}}))
	}
}

func panics() {
	p := Person{Extra: 1}
	v, of := reflect.ValueOf(&p).Elem(), reflect.ValueOf
	for _, f := range []func(){
		func() { of(p).Field(2).SetFloat(1) }, func() { v.Field(7).SetInt(1) }, func() { v.Field(7).Interface() }, func() { v.Field(5).Set(v.Field(7)) },
		func() { v.Field(2).Set(of(1.0)) }, func() { v.Field(5).Int() }, func() { v.Field(5).SetInt(1) }, func() { of(&p).NumField() }, func() { of(&p).Field(0) },
		func() { v.Field(20) }, func() { v.FieldByName("Deep") }, func() { v.FieldByName("None").SetInt(1) }, func() { of(nil).Type() }, func() { v.Elem() },
		func() { v.IsNil() }, func() { v.Len() }, func() { v.Field(3).Index(0) }, func() { of(1).Addr() }, func() { of(1).MapKeys() }, func() { v.Field(4).Elem().Interface() },
		func() { v.Method(0).Call(nil) }, func() { v.Method(0).Call([]reflect.Value{of(1)}) }, func() { v.Method(0).Call([]reflect.Value{of(""), of("")}) },
		func() { v.Field(8).Call(nil) }, func() { v.Method(9) }, func() { of("").Convert(v.Type()) }, func() { of([]int{1}).Convert(reflect.TypeOf([2]int{})) },
		func() { of(map[int]int(nil)).SetMapIndex(of(1), of(1)) }, func() { of(map[int]int{}).MapIndex(of("")) }, func() { of(map[any]int{1: 1}).MapIndex(v.Field(3)) },
		func() { reflect.Append(v.Field(3), of(1)) }, func() { reflect.AppendSlice(v.Field(3), of([]int{})) }, func() { reflect.Append(v) }, func() { reflect.MakeSlice(v.Type(), 0, 0) },
		func() { v.Type().Elem() }, func() { v.Addr().Type().NumField() }, func() { v.Type().Key() }, func() { v.Type().Implements(v.Type()) }, func() { v.Type().In(0) },
		func() { reflect.New(nil) }, func() { reflect.TypeOf(nil).Kind() }, func() { v.Field(3).Equal(v.Field(3)) }, func() { of(make(<-chan int)).Close() },
		func() { reflect.Swapper([]int{1, 2})(0, 2) }, func() { v.Field(3).Slice(0, 1) }, func() { of(map[int]int{}).MapRange().Key() }, func() { v.Seq() },
		func() { of(func() { panic("mine") }).Call(nil) }, func() { reflect.StructOf([]reflect.StructField{{Name: "a", Type: v.Type()}}) },
	} {
		try(f)
	}
}

func main() {
	deepEqual()
	describe()
	values()
	panics()
}
