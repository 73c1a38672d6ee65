// The panics that the offered packages document, and some that they do not.
package main

import (
	"bufio"
	"bytes"
	"container/heap"
	"container/list"
	"errors"
	"fmt"
	"io"
	"iter"
	"log"
	"maps"
	"math"
	"math/big"
	"math/bits"
	"math/rand"
	rand2 "math/rand/v2"
	"regexp"
	"slices"
	"sort"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"
	"unicode/utf8"
)

// try shows what each function panics with, and what a program can tell of its type.
func try(group string, all ...func()) {
	for i, f := range all {
		func() {
			defer func() {
				r := recover()
				_, isString := r.(string)
				_, isError := r.(error)
				_, isRuntime := r.(interface{ RuntimeError() })
				_, isNaN := r.(big.ErrNaN)
				fmt.Println(group, i, r, isString, isError, isRuntime, isNaN, r == bytes.ErrTooLarge)
			}()
			f()
		}()
	}
}

type (
	celsius   float64
	ints      []int
	reader    func([]byte) (int, error)
	writer    func([]byte) (int, error)
	complaint struct{ parts []string }
	loud      struct{}
)

func (r reader) Read(b []byte) (int, error)  { return r(b) }
func (w writer) Write(b []byte) (int, error) { return w(b) }
func (complaint) Error() string              { return "complaint" }
func (loud) String() string                  { panic("loud") }

func (h ints) Len() int           { return len(h) }
func (h ints) Less(i, j int) bool { return h[i] < h[j] }
func (h ints) Swap(i, j int)      { first := h[i]; h[i] = h[j]; h[j] = first }
func (h *ints) Push(x any)        { *h = append(*h, x.(int)) }
func (h *ints) Pop() any          { return nil }

func text() {
	started := func() *bufio.Scanner {
		s := bufio.NewScanner(strings.NewReader("a"))
		s.Scan()
		return s
	}
	negative := reader(func([]byte) (int, error) { return -1, nil })
	try("bufio",
		func() { started().Buffer(nil, 1) },
		func() { started().Split(bufio.ScanWords) },
		func() {
			s := bufio.NewScanner(strings.NewReader(""))
			s.Split(func([]byte, bool) (int, []byte, error) { return 0, []byte{}, nil })
			for range 200 {
				s.Scan()
			}
		},
		func() { bufio.NewReader(negative).ReadByte() },
		func() { bufio.NewScanner(nil).Scan() },
	)
	try("bytes",
		func() { bytes.Repeat([]byte("ab"), -1) },
		func() { bytes.Repeat([]byte("ab"), math.MaxInt) },
		func() { new(bytes.Buffer).Grow(-1) },
		func() { new(bytes.Buffer).Grow(1 << 62) },
		func() { new(bytes.Buffer).Truncate(1) },
		func() { new(bytes.Buffer).Next(-1) },
		func() { new(bytes.Buffer).ReadFrom(negative) },
		func() { bytes.NewBufferString("a").WriteTo(writer(func([]byte) (int, error) { return 2, nil })) },
	)
	try("strings",
		func() { _ = strings.Repeat("ab", -1) },
		func() { _ = strings.Repeat("ab", math.MaxInt) },
		func() { new(strings.Builder).Grow(-1) },
		func() { strings.NewReplacer("a") },
		func() {
			var b strings.Builder
			b.WriteString("a")
			func(copied strings.Builder) { copied.WriteString("b") }(b)
		},
		func() { _ = strings.Map(nil, "a") },
	)
	try("strconv",
		func() { _ = strconv.FormatInt(1, 1) },
		func() { _ = strconv.FormatFloat(1, 'f', 1, 16) },
		func() { utf8.EncodeRune(nil, 'é') },
	)
	try("regexp",
		func() { regexp.MustCompile("(") },
		func() { regexp.MustCompilePOSIX(`\d`) },
	)
	try("io",
		func() { io.CopyBuffer(io.Discard, negative, []byte{}) },
		func() { io.Copy(nil, strings.NewReader("a")) },
		func() { fmt.Fprint(nil, 1) },
		func() { fmt.Println(loud{}, []loud{{}}, (*loud)(nil), (*big.Int)(nil)) },
		func() { fmt.Println(fmt.Sscan("1", 5)) },
		func() { fmt.Println(fmt.Sscan("1", celsius(5))) },
		func() { fmt.Println(fmt.Sscan("1", new(loud))) },
		func() { fmt.Println(fmt.Sscan("1", new(ints))) },
		func() { fmt.Println(fmt.Sscan("1", new(any))) },
		func() { fmt.Println(fmt.Sscan("1", nil)) },
		func() { fmt.Println(fmt.Sscan("1", (*int)(nil))) },
	)
	quiet := log.New(io.Discard, "", 0)
	try("log",
		func() { quiet.Panic("a", 1, 2) },
		func() { quiet.Panicf("%d", 1) },
		func() { quiet.Panicln("a", 1) },
	)
}

func numbers() {
	inf, zero, one := big.NewFloat(math.Inf(1)), new(big.Int), big.NewInt(1)
	try("big",
		func() { big.NewFloat(math.NaN()) },
		func() { new(big.Float).SetFloat64(math.NaN()) },
		func() { new(big.Float).Add(inf, new(big.Float).Neg(inf)) },
		func() { new(big.Float).Sub(inf, inf) },
		func() { new(big.Float).Mul(inf, new(big.Float)) },
		func() { new(big.Float).Quo(inf, inf) },
		func() { new(big.Float).Sqrt(big.NewFloat(-1)) },
		func() { new(big.Float).Parse("1", 7) },
		func() { new(big.Int).Div(one, zero) },
		func() { new(big.Int).Mod(one, zero) },
		func() { new(big.Int).Quo(one, zero) },
		func() { new(big.Int).Rem(one, zero) },
		func() { new(big.Int).DivMod(one, zero, new(big.Int)) },
		func() { new(big.Int).QuoRem(one, zero, new(big.Int)) },
		func() { new(big.Int).ModInverse(big.NewInt(-1), zero) },
		func() { new(big.Int).ModSqrt(one, big.NewInt(4)) },
		func() { new(big.Int).SetBit(one, 0, 2) },
		func() { new(big.Int).Sqrt(big.NewInt(-1)) },
		func() { new(big.Int).Add(one, nil) },
		func() { one.FillBytes(nil) },
		func() { one.ProbablyPrime(-1) },
		func() { one.Text(1) },
		func() { big.NewRat(1, 0) },
		func() { new(big.Rat).Inv(new(big.Rat)) },
		func() { new(big.Rat).Quo(big.NewRat(1, 2), new(big.Rat)) },
		func() { new(big.Rat).SetFrac(one, zero) },
	)
	try("bits",
		func() { bits.Div(0, 1, 0) },
		func() { bits.Div32(2, 1, 1) },
		func() { bits.Div64(2, 1, 1) },
		func() { bits.Rem(0, 1, 0) },
		func() { bits.Rem32(0, 1, 0) },
		func() { bits.Rem64(0, 1, 0) },
	)
	try("rand",
		func() { rand.Intn(0) },
		func() { rand.Int31n(0) },
		func() { rand.Int63n(-1) },
		func() { rand.Perm(-1) },
		func() { rand.Shuffle(-1, nil) },
		func() { rand.Shuffle(2, nil) },
		func() { rand.New(rand.NewSource(1)).Intn(0) },
		func() { rand2.IntN(0) },
		func() { rand2.Int32N(0) },
		func() { rand2.Int64N(0) },
		func() { rand2.UintN(0) },
		func() { rand2.Uint32N(0) },
		func() { rand2.Uint64N(0) },
		func() { rand2.N(time.Duration(0)) },
		func() { rand2.Shuffle(-1, nil) },
	)
}

func collections() {
	s := func() []int { return make([]int, 2, 4) }
	byValue := func(a, b int) int { return a - b }
	try("slices",
		func() { _ = slices.Chunk(s(), 0) },
		func() { _ = slices.Delete(s(), 1, 3) },
		func() { _ = slices.Delete(s(), 2, 1) },
		func() { _ = slices.Delete(s(), -1, 0) },
		func() { _ = slices.Grow(s(), -1) },
		func() { _ = slices.Grow(s(), 1<<62) },
		func() { _ = slices.Grow(s(), math.MaxInt) },
		func() { _ = slices.Insert(s(), 3, 1) },
		func() { _ = slices.Insert(s(), -1) },
		func() { _ = slices.Replace(s(), 1, 3) },
		func() { _ = slices.Replace(s(), 3, 3) },
		func() { _ = slices.Replace(s(), 1, 5) },
		func() { _ = slices.Replace(s(), 2, 1) },
		func() { _ = slices.Repeat(s(), -1) },
		func() { _ = slices.Repeat(s(), math.MaxInt) },
		func() { _ = slices.Repeat(s(), 1<<60) },
		func() { _ = slices.Concat(make([]struct{}, math.MaxInt), make([]struct{}, 1)) },
		func() { _ = slices.Min(ints{}) },
		func() { _ = slices.Max(ints{}) },
		func() { _ = slices.MinFunc(ints{}, byValue) },
		func() { _ = slices.MaxFunc(ints{}, byValue) },
		func() { slices.SortFunc(s(), nil) },
		func() { _ = slices.Contains([]any{ints{}}, any(ints{})) },
	)
	try("maps",
		func() { maps.Copy(map[int]int(nil), map[int]int{1: 1}) },
		func() { maps.Insert(map[int]int(nil), slices.All(s())) },
		func() { _ = maps.Equal(map[int]any{1: ints{}}, map[int]any{1: ints{}}) },
	)
	never := func(i, j int) bool { return false }
	try("sort",
		func() { sort.Slice(5, never) },
		func() { sort.Slice(nil, never) },
		func() { sort.Slice([2]int{}, never) },
		func() { sort.Slice(&[]int{}, never) },
		func() { sort.Slice(make(chan int), never) },
		func() { sort.Slice("ab", never) },
		func() { sort.Slice(map[int]int{}, never) },
		func() { sort.SliceStable(loud{}, never) },
		func() { sort.SliceStable(nil, never) },
		func() { sort.SliceIsSorted(5, never) },
		func() { sort.SliceIsSorted(nil, never) },
		func() { sort.SliceIsSorted([2]int{}, never) },
		func() { sort.Slice(s(), nil) },
		func() { sort.Sort(nil) },
	)
	try("container",
		func() { heap.Pop(&ints{}) },
		func() { heap.Remove(&ints{1}, 3) },
		func() { heap.Push(&ints{}, "a") },
		func() { list.New().Remove(nil) },
		func() { _ = list.New().Front().Value },
	)
	var pointer *complaint
	try("errors",
		func() { errors.As(complaint{}, any(nil)) },
		func() { errors.As(complaint{}, any(complaint{})) },
		func() { errors.As(complaint{}, any(pointer)) },
		func() { errors.As(complaint{}, any(new(int))) },
		func() { errors.As(nil, any(nil)) },
		func() { fmt.Println(errors.Is(complaint{}, complaint{})) },
	)
}

func concurrency() {
	holding := func(x any) *atomic.Value {
		v := new(atomic.Value)
		v.Store(x)
		return v
	}
	try("atomic",
		func() { holding(nil) },
		func() { holding(1).Store("x") },
		func() { holding(1.5).Store(celsius(1)) },
		func() { holding(errors.New("a")).Store(complaint{}) },
		func() { holding(1).Swap(nil) },
		func() { holding(1).Swap("x") },
		func() { holding(1).CompareAndSwap(1, nil) },
		func() { holding(1).CompareAndSwap(1, "x") },
		func() { holding(1).CompareAndSwap("x", "y") },
		func() { holding(1).CompareAndSwap(nil, "y") },
		func() { holding(ints{}).CompareAndSwap(ints{}, ints{}) },
		func() {
			var v interface{ Store(any) } = holding(1)
			v.Store("x")
		},
		func() {
			var v atomic.Value
			fmt.Println(v.Load(), v.CompareAndSwap(1, 2), v.CompareAndSwap(nil, 2), v.CompareAndSwap(nil, 3), v.CompareAndSwap(2, 4), v.Swap(5), v.Load())
		},
		func() { atomic.AddInt32(nil, 1) },
		func() { (*atomic.Pointer[int])(nil).Load() },
	)
	failing := sync.OnceValue(func() int { panic("once") })
	var once sync.Once
	try("sync",
		func() { new(sync.WaitGroup).Done() },
		func() { failing() },
		func() { failing() },
		func() { sync.OnceFunc(nil)() },
		func() { once.Do(func() { panic("first") }) },
		func() { once.Do(func() { panic("second") }) },
		func() { new(sync.Map).Store(ints{}, 1) },
		func() { new(sync.Map).Load(ints{}) },
		func() { new(sync.Map).Delete(ints{}) },
		func() {
			var m sync.Map
			m.Store(1, ints{})
			m.CompareAndSwap(1, ints{}, 2)
		},
		func() { new(sync.Cond).Wait() },
	)
	next, stop := iter.Pull(func(yield func(int) bool) { panic("sequence") })
	try("iter",
		func() { next() },
		func() { next() },
		func() { stop() },
		func() {
			next, stop := iter.Pull2(func(yield func(int, int) bool) { yield(1, 2); panic("stopping") })
			next()
			stop()
		},
		func() {
			for range func(yield func() bool) { yield(); yield() } {
				break
			}
		},
	)
	try("time",
		func() { time.NewTicker(0) },
		func() { time.NewTicker(time.Hour).Reset(0) },
		func() { new(time.Ticker).Reset(1) },
		func() { new(time.Ticker).Stop() },
		func() { new(time.Timer).Stop() },
		func() { new(time.Timer).Reset(1) },
		func() { time.Date(1, 1, 1, 1, 1, 1, 1, nil) },
		func() { time.Time{}.In(nil) },
	)
}

func main() {
	text()
	numbers()
	collections()
	concurrency()
}
