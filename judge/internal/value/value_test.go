package value_test

import (
	"errors"
	"math"
	"reflect"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/engine/typecheck"
	"github.com/judge/judge/judge/internal/value"
)

type (
	Gem struct {
		Kind  string
		Power int
	}
	Node struct {
		Weight float64
		Next   *Node
	}
	Outcome struct{ Err error }
	Tick    struct{ Fire, Wet bool }
)

const declarations = `
type Gem struct { Kind string; Power int }
type Node struct { Weight float64; Next *Node }
type Outcome struct { Err error }
type Tick struct { Fire, Wet bool }
`

func of(t *testing.T, x any) (*value.Type, value.Value) {
	t.Helper()
	typ, err := value.TypeOf(reflect.TypeOf(x))
	if err != nil {
		t.Fatal(err)
	}
	return typ, value.Of(reflect.ValueOf(x))
}

func parse(t *testing.T, text string) *yaml.Node {
	t.Helper()
	var document yaml.Node
	if err := yaml.Unmarshal([]byte(text), &document); err != nil {
		t.Fatal(err)
	}
	return document.Content[0]
}

var samples = []struct {
	x       any
	printed string
}{
	{-3, `-3`},
	{uint64(math.MaxUint64), `18446744073709551615`},
	{true, `true`},
	{0.1, `0.1`},
	{1e300, `1e+300`},
	{float32(0.1), `0.1`},
	{math.Inf(-1), `math.Inf(-1)`},
	{math.NaN(), `math.NaN()`},
	{"a\x00\xff é\n", `"a\x00\xff é\n"`},
	{[]string{"nil", "error", "", "007", "~", "yes", " \u2028"}, `[]string{"nil", "error", "", "007", "~", "yes", " \u2028"}`},
	{[]int(nil), `[]int{}`},
	{[2][]int{{1}, nil}, `[2][]int{{1}, {}}`},
	{[]Gem{{"ruby", 1}, {"ruby", 2}}, `[]Gem{{"ruby", 1}, {"ruby", 2}}`},
	{map[string][]int{"b": {2}, "a": {}}, `map[string][]int{"a": {}, "b": {2}}`},
	{map[Gem]bool{{"ruby", 1}: true}, `map[Gem]bool{{"ruby", 1}: true}`},
	{&Node{2, &Node{2.5, nil}}, `&Node{2, &Node{2.5, nil}}`},
	{[]*Node{nil, {1, nil}}, `[]*Node{nil, {1, nil}}`},
	{[]Tick{{}, {Wet: true}, {true, true}}, `[]Tick{{}, {Wet: true}, {Fire: true, Wet: true}}`},
	{new(2.0), `new(float64(2))`},
	{[]Outcome{{nil}, {errors.New("nil")}}, `[]Outcome{{nil}, {errors.New("nil")}}`},
}

func TestPrintedValuesAreGo(t *testing.T) {
	source := "import (\"errors\"; \"math\")\n" + declarations
	for _, sample := range samples {
		typ, v := of(t, sample.x)
		if got := typ.Print(v); got != sample.printed {
			t.Errorf("got %s, want %s", got, sample.printed)
		}
		source += "var _ " + typ.Name + " = " + typ.Print(v) + "\n"
	}
	if _, diagnostics := typecheck.Check(protocol.Source{Files: []protocol.File{{Name: "a", Text: source, Trusted: true}}}); diagnostics != nil {
		t.Error(diagnostics)
	}
}

func TestValuesSurviveYAMLAndReflection(t *testing.T) {
	for _, sample := range samples {
		typ, v := of(t, sample.x)
		text, err := yaml.Marshal(typ.Encode(v))
		if err != nil {
			t.Fatalf("%s: %v", sample.printed, err)
		}
		back, bad := typ.Decode(parse(t, string(text)))
		if bad != nil || !typ.Holds(back) || typ.Print(back) != sample.printed {
			t.Errorf("%s became %s and then %s (%v)", sample.printed, text, typ.Print(back), bad)
		}
		if again := value.Of(v.Reflect(reflect.TypeOf(sample.x))); typ.Print(again) != sample.printed {
			t.Errorf("%s became %s by reflection", sample.printed, typ.Print(again))
		}
	}
}

func goType(t *testing.T, name string) (*value.Type, error) {
	t.Helper()
	text := "import (\"time\"; \"strings\")\nvar _ time.Time\nvar _ strings.Builder\n" + declarations + "var x " + name
	pkg, diagnostics := typecheck.Check(protocol.Source{Files: []protocol.File{{Name: "a", Text: text, Trusted: true}}})
	if diagnostics != nil {
		t.Fatal(diagnostics)
	}
	return value.TypeOfGo(pkg.Types.Scope().Lookup("x").Type(), pkg.Types)
}

func TestBothSourcesOfTypesAgree(t *testing.T) {
	for _, sample := range samples {
		native, _ := of(t, sample.x)
		written, err := goType(t, native.Name)
		if err != nil || written.Name != native.Name || !written.Fits(native) {
			t.Errorf("%s: got %+v, %v", native.Name, written, err)
		}
	}
	for _, name := range []string{"func()", "[]chan int", "any", "time.Time", "*strings.Builder", "complex128", "[1 << 30]int"} {
		if _, err := goType(t, name); err == nil {
			t.Errorf("%s is accepted", name)
		}
	}
}

func TestDecode(t *testing.T) {
	for _, test := range []struct{ typ, yaml, want string }{
		{"[]int", `["3", ' 4', 010, 1_000, 1e3, 0xff, 2.0]`, `[]int{3, 4, 10, 1000, 1000, 255, 2}`},
		{"[]bool", `[yes, "True", FALSE]`, `[]bool{true, true, false}`},
		{"[]string", `[1.50, true, null]`, `[]string{"1.50", "true", "null"}`},
		{"[]rune", `[a, "7", 98, é]`, `[]rune{'a', '7', 'b', 'é'}`},
		{"[]byte", `héllo`, `[]byte("héllo")`},
		{"[]Gem", `[{kind: ruby}, [ruby, 2]]`, `[]Gem{{"ruby", 0}, {"ruby", 2}}`},
		{"[]error", `[nil, ~, error, too big]`, `[]error{nil, nil, error, errors.New("too big")}`},
		{"time.Duration", `5`, `5`},

		{"[]int", `[1, two]`, `5: found "two" where the type is int; write a whole number, such as 3`},
		{"int", `2.5`, `1: found "2.5" where the type is int; write a whole number, such as 3`},
		{"[]uint8", `[256]`, `2: 256 is out of range for uint8; write a number from 0 to 255`},
		{"uint", `-1`, `1: -1 is out of range for uint; write a number from 0 to 18446744073709551615`},
		{"[]int", `7`, `1: found "7" where the type is []int; write a list in square brackets`},
		{"[2]int", `[1]`, `1: [2]int has 2 items, but this list has 1`},
		{"Gem", `{Powr: 1}`, `2: Gem has no field "Powr"; did you mean Power?`},
		{"Gem", `{Power:1}`, `2: Gem has no field "Power:1"; put a space after the colon`},
		{"byte", `"世"`, `1: found "世" where the type is byte; write one character, such as 'a', or its number`},
		{"Gem", `[ruby]`, `1: found a list where the type is Gem; write {Kind: …, Power: …}`},
		{"map[int]int", `{1: 1, 01: 2}`, `1: this map has a key twice; remove one`},
	} {
		typ, err := goType(t, test.typ)
		if err != nil {
			t.Fatal(err)
		}
		v, bad := typ.Decode(parse(t, test.yaml))
		var got string
		if bad != nil {
			got = string(rune('0'+bad.Node.Column)) + ": " + bad.Message
		} else {
			got = typ.Print(v)
		}
		if got != test.want {
			t.Errorf("%s as %s:\ngot  %s\nwant %s", test.yaml, test.typ, got, test.want)
		}
	}
}

func TestCompare(t *testing.T) {
	var exact value.Comparer
	unordered, loose := value.Comparer{Unordered: true}, value.Comparer{Tolerance: 0.1}
	for _, test := range []struct {
		comparer   value.Comparer
		want, got  any
		equal      bool
		difference string
	}{
		{exact, []int{}, []int(nil), true, ""},
		{exact, map[int][]int{1: nil}, map[int][]int{1: {}}, true, ""},
		{exact, math.NaN(), math.NaN(), true, ""},
		{exact, 0.0, math.Copysign(0, -1), true, ""},
		{exact, 0.3, math.Nextafter(0.3, 1), false, ""},
		{exact, (*Node)(nil), &Node{}, false, ""},
		{exact, []int{1, 2}, []int{1}, false, "The length should be 2, but is 1."},
		{exact, [][]Gem{{}, {{"ruby", 1}}}, [][]Gem{{}, {{"ruby", 2}}}, false, "The first difference is at [1][0].Power: want 1, got 2."},
		{exact, map[string]int{"a": 1}, map[string]int{"a": 1, "b": 0}, false, `The key "b" should not be in the map.`},
		{exact, map[string]int{"a": 1, "b": 1}, map[string]int{"b": 1}, false, `The key "a" is missing.`},
		{unordered, []int{1, 2, 2}, []int{2, 1, 2}, true, ""},
		{unordered, []int{1, 2, 2}, []int{2, 1, 1}, false, "Any order will do, but 2 is missing."},
		{unordered, []int{1}, []int{1, 1}, false, "Any order will do, but 1 is one too many."},
		{unordered, [][]int{{1, 2}}, [][]int{{2, 1}}, false, "Any order will do, but []int{1, 2} is missing."},
		{loose, 0.0, 0.1, true, ""},
		{loose, 1000.0, 1099.0, true, ""},
		{loose, 1000.0, 1101.0, false, ""},
		{loose, math.Inf(1), 1.0, false, ""},
		{loose, 1.0, math.NaN(), false, ""},
		{value.Comparer{Unordered: true, Tolerance: 0.1}, [][2]float64{{0, 5}, {0.01, 1}}, [][2]float64{{0, 1}, {0.01, 5}}, true, ""},
	} {
		typ, want := of(t, test.want)
		_, got := of(t, test.got)
		equal, difference := test.comparer.Equal(want, got), test.comparer.Difference(typ, want, got)
		if equal != test.equal || difference != test.difference {
			t.Errorf("%+v on %v and %v: got %t, %q", test.comparer, test.want, test.got, equal, difference)
		}
		if !equal && typ.Print(want) == typ.Print(got) {
			t.Errorf("two different values both print as %s", typ.Print(want))
		}
	}
}

func TestContrast(t *testing.T) {
	long := strings.Repeat("é", 500)
	for _, test := range [][4]string{
		{`"café"`, `"cafe"`, `"café"`, `"cafe"`},
		{`"café"`, "\"cafe\u0301\"", `"caf\u00e9"`, `"cafe\u0301"`},
		{`"a"`, "\"\u0430\"", `"a"`, `"\u0430"`},
		{long + "1" + long, long + "2" + long, "…ééééé1éééé…", "…ééééé2éééé…"},
		{long, long + "!", "…ééééé", "…ééééé!"},
	} {
		if want, got := value.Contrast(test[0], test[1], 20); want != test[2] || got != test[3] {
			t.Errorf("got %s and %s, want %s and %s", want, got, test[2], test[3])
		}
	}
}

func TestHoldsRefusesOtherShapes(t *testing.T) {
	gems, _ := of(t, []Gem{})
	for _, x := range []any{1, []int{1}, []Node{{}}, []struct{ Kind string }{{}}, []*Gem{nil}} {
		if _, v := of(t, x); gems.Holds(v) {
			t.Errorf("[]Gem holds %#v", x)
		}
	}
}
