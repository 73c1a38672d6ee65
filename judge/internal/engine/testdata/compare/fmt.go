package main

import (
	"bytes"
	"errors"
	"fmt"
	"math/big"
	"os"
	"strconv"
	"strings"
	"time"
)

type Color int

func (c Color) String() string { return [...]string{"red", "green"}[c] }

type Name string
type Bytes []byte
type Point struct{ X, Y int }
type inner struct {
	C Color
	n int
}
type Outer struct {
	inner
	*Point
	Tint   Color
	hidden Color
	Err    error
	Any    any
	List   []Color
	Table  map[Name][]Point
	F      func()
	Ch     chan int
	D      time.Duration
	d      time.Duration
}
type Node struct {
	Next *Node
	Kids []Node
}

type PtrStringer struct{ n int }

func (p *PtrStringer) String() string { return "ptr" + strconv.Itoa(p.n) }

type Custom struct{}

func (Custom) Format(s fmt.State, verb rune) {
	w, ok := s.Width()
	fmt.Fprintf(s, "<%c %d %t %t>", verb, w, ok, s.Flag('+'))
}

type Syntax struct{}

func (Syntax) GoString() string { return "syntax!" }

type Pair[K comparable, V any] struct {
	Key K
	Val V
}

type Word string

func (w *Word) Scan(s fmt.ScanState, _ rune) error {
	token, err := s.Token(true, nil)
	*w = Word(strings.ToUpper(string(token)))
	return err
}

func main() {
	var nilPtr *PtrStringer
	var nilErr error
	operands := []any{
		nil, 7, -7, uint8(200), 3.5, float32(0.1), 2i, true, "hé\n", 'x', Name("ann"), Color(1), Color(5),
		[]byte("ab"), Bytes("ab"), [2]byte{1, 2}, []int(nil), []string{"a", "b c"}, [][]byte{{1}}, map[string]int(nil),
		map[Color]Name{1: "a", 0: "b"}, Point{1, 2}, &Point{3, 4}, &[]int{1}, &map[int]int{1: 2}, nilPtr, &PtrStringer{1},
		PtrStringer{2}, []*PtrStringer{nil}, Custom{}, []Custom{{}}, Syntax{}, []any{nil, 1, Color(0), nilErr},
		Node{Kids: []Node{{}}}, Pair[Name, []int]{"k", []int{1}}, struct{}{}, struct {
			A int `tag:"x"`
		}{1},
		Outer{inner: inner{1, 2}, Any: Point{}, List: []Color{0}, Table: map[Name][]Point{"a": {{}}}, D: time.Second, d: 5},
		time.March, 90 * time.Second, big.NewInt(255), time.Date(2020, 2, 3, 4, 5, 6, 0, time.UTC).Weekday(),
		map[Point]bool{{2, 1}: true, {1, 9}: false}, map[float64]int{2: 1, -1: 2}, (func())(nil), (chan int)(nil),
	}
	for _, x := range operands {
		for _, format := range []string{"%v", "%+v", "%#v", "%T", "%d", "%s", "%q", "%x", "%6v", "%-6.2v|", "%08.3f", "%t", "%c", "%U", "% X", "%+x"} {
			fmt.Printf(format+" ", x)
		}
		fmt.Println(x)
	}
	for _, format := range []string{"%", "%!", "%d %d %d", "no verbs", "%[2]d %[1]d", "%[3]d", "%[x]d", "%*d", "%-*d|", "%.*d", "%[2]*[1]d", "%5%", "%.d", "%w", "%[1]5d", "%[0]d"} {
		fmt.Printf(format+"\n", 4, Color(1))
	}
	fmt.Print(1, 2, "a", Name("b"), 3, Color(0), nil, nil, "\n")
	base := errors.New("base")
	for _, err := range []error{fmt.Errorf("plain %d", 1), fmt.Errorf("a: %w", base), fmt.Errorf("%w and %w", base, base), errors.Join(base, nil, base)} {
		fmt.Printf("%T %v %t %v\n", err, err, errors.Is(err, base), errors.Unwrap(err))
	}
	_, err := strconv.Atoi("x")
	var numErr *strconv.NumError
	fmt.Println(errors.As(err, &numErr), numErr.Err == strconv.ErrSyntax, numErr.Func, errors.Is(err, strconv.ErrSyntax))
	found, ok := errors.AsType[*strconv.NumError](fmt.Errorf("%w", err))
	fmt.Printf("%#v %t\n", found.Num, ok)

	var c Color
	var w Word
	var n Name
	z := new(big.Int)
	fmt.Println(fmt.Sscan("1 abc def 123456789012345678901234567890", &c, &w, &n, z))
	fmt.Println(c, w, n, z)
	var buffer bytes.Buffer
	fmt.Fprintf(&buffer, "%5.1f|%v", 2.55, z)
	fmt.Fprintln(os.Stdout, &buffer, buffer.Len())
}
