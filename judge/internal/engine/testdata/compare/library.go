package main

import (
	"bufio"
	"cmp"
	"container/heap"
	"container/list"
	"fmt"
	"io"
	"iter"
	"log"
	"maps"
	"math"
	"math/rand"
	randv2 "math/rand/v2"
	"os"
	"regexp"
	"slices"
	"sort"
	"strings"
	"time"
	"unicode"
)

type item struct{ key, order int }
type queue []item

func (q queue) Len() int           { return len(q) }
func (q queue) Less(i, j int) bool { return q[i].key < q[j].key }
func (q queue) Swap(i, j int)      { q[i], q[j] = q[j], q[i] }
func (q *queue) Push(x any)        { *q = append(*q, x.(item)) }
func (q *queue) Pop() (x any) {
	x, *q = (*q)[len(*q)-1], (*q)[:len(*q)-1]
	return x
}

type shout struct{ io.Reader }

func (s shout) Read(b []byte) (int, error) {
	n, err := s.Reader.Read(b)
	copy(b, strings.ToUpper(string(b[:n])))
	return n, err
}

type counter struct{ n int }

func (c *counter) Write(b []byte) (int, error) { c.n += len(b); return len(b), nil }

type logged struct{ strings.Builder }

func (l *logged) Write(b []byte) (int, error) {
	l.WriteString("<" + string(b) + ">")
	return len(b), nil
}

type steady struct{ n int64 }

func (s *steady) Int63() int64 { s.n += 1 << 55; return s.n }
func (s *steady) Seed(int64)   {}

func half(x float64) float64 { return x / 2 }

func main() {
	var items []item
	dice := rand.New(rand.NewSource(1))
	for i := range 60 {
		items = append(items, item{dice.Intn(4), i})
	}
	byKey := func(a, b item) int { return cmp.Compare(a.key, b.key) }
	a, b, c := slices.Clone(items), slices.Clone(items), queue(slices.Clone(items))
	slices.SortFunc(a, byKey)
	sort.Slice(b, func(i, j int) bool { return b[i].key < b[j].key })
	sort.Sort(sort.Reverse(c))
	fmt.Println(a, b, c, slices.SortedStableFunc(slices.Values(items), byKey))
	q := &queue{}
	for _, it := range items[:9] {
		heap.Push(q, it)
	}
	for q.Len() > 0 {
		fmt.Print(heap.Pop(q))
	}
	fmt.Println(slices.MinFunc(items, byKey), slices.MaxFunc(items, byKey), slices.CompactFunc(slices.Clone(items[:12]), func(a, b item) bool { return a.key == b.key }))

	s := []int{5, 3, 3, 9, 1}
	sort.Sort(sort.IntSlice(s))
	fmt.Println(slices.BinarySearch(s, 3))
	fmt.Println(slices.Insert(slices.Clone(s), 1, s...), slices.Replace(slices.Clone(s), 1, 4, 0), slices.Repeat(s[:2], 3), slices.Concat(s, nil, s[:1]))
	fmt.Println(slices.Collect(slices.Chunk(s, 2)), slices.Compare(s, s[:2]), slices.Clone([]int(nil)) == nil, slices.Clone([]int{}) == nil, slices.Concat[[]int]() == nil)
	fmt.Println(slices.Delete(s, 1, 3), s, slices.DeleteFunc(s, func(n int) bool { return n == 5 }), s, cmp.Or(0, 2, 3))
	floats := []float32{2, float32(math.NaN()), -1}
	slices.Sort(floats)
	fmt.Println(floats, slices.Max(floats), half(math.Copysign(0, -1)), min(0, math.Copysign(0, -1)))

	fmt.Println(math.MaxFloat64, math.SmallestNonzeroFloat64, float32(math.MaxFloat32), math.Pi, math.MinInt64, unicode.MaxRune, time.Hour, log.LstdFlags)

	set := map[int]bool{}
	for i := range 200 {
		set[i] = true
	}
	sum := 0
	for len(set) > 0 {
		for k := range set {
			if delete(set, k); k < 200 {
				set[k+1000] = true
			}
			sum += k
			break
		}
	}
	m := map[string]int{"a": 1, "b": 2}
	fmt.Println(sum, slices.Sorted(maps.Keys(m)), maps.Equal(m, maps.Clone(m)), maps.Collect(slices.All([]string{"x"})))
	next, stop := iter.Pull2(slices.Backward([]string{"p", "q", "r"}))
	fmt.Println(next())
	stop()
	fmt.Println(next())

	l := list.New()
	l.PushBack(item{1, 2}).Value = &item{3, 4}
	l.PushFront("s")
	for e := l.Front(); e != nil; e = e.Next() {
		fmt.Printf("%T %v\n", e.Value, e.Value)
	}
	scanner := bufio.NewScanner(shout{io.MultiReader(strings.NewReader("one two\n"), strings.NewReader("three"))})
	scanner.Split(bufio.ScanWords)
	for scanner.Scan() {
		fmt.Print(scanner.Text(), ",")
	}
	var count counter
	fmt.Println(io.Copy(io.MultiWriter(&count, os.Stdout), io.LimitReader(strings.NewReader("abcdef"), 4)))
	var l2 logged
	io.WriteString(&l2, "direct")
	io.Copy(struct{ io.Writer }{&l2}, struct{ *strings.Reader }{strings.NewReader("copied")})
	fmt.Println(&l2)
	r, w := io.Pipe()
	go func() { fmt.Fprint(w, "piped"); w.Close() }()
	all, err := io.ReadAll(r)
	fmt.Println(string(all), err, count, scanner.Err())
	for word := range strings.FieldsSeq(" a b ") {
		fmt.Print(strings.Map(unicode.ToUpper, word), unicode.Is(unicode.Latin, 'é'))
	}
	fmt.Println(regexp.MustCompile(`\d+`).ReplaceAllStringFunc("a1b22", func(s string) string { return "<" + s + ">" }))
	fmt.Println(rand.New(&steady{}).Intn(1000), randv2.New(randv2.NewPCG(1, 2)).IntN(1000))
	log.New(os.Stdout, "app: ", log.Lshortfile|log.Lmsgprefix).Printf("%v", item{})
	t, _ := time.Parse(time.DateOnly, "2024-02-28")
	fmt.Println(t.AddDate(0, 0, 2), t.Month(), t.Add(time.Hour).Sub(t).Minutes())
}
