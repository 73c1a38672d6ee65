// Model-written programs in the style of students'. A function whose name starts with "racy" has a
// data race, which its comment describes: the variable, the kind, and what each goroutine holds.
// The lines that may be reported end in "// !". One that starts with "clean" has none.
package main

import (
	"bufio"
	"bytes"
	"container/heap"
	"container/list"
	"context"
	"crypto/sha256"
	"encoding/csv"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"iter"
	"log"
	"maps"
	"math/big"
	"math/rand"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"reflect"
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

// each runs f in n goroutines, none of which ends before all have begun.
func each(n int, f func(i int)) {
	var wg sync.WaitGroup
	start := make(chan struct{})
	for i := range n {
		wg.Go(func() {
			<-start
			f(i)
		})
	}
	close(start)
	wg.Wait()
}

func both(f, g func()) { each(2, func(i int) { []func(){f, g}[i]() }) }

func use(...any) {}

// total
func racySum() {
	total := 0
	each(3, func(i int) { total += i }) // !
}

var hits int

// hits
func racyGlobal() {
	each(3, func(int) { hits++ }) // !
}

// *p
func racyPointer() {
	p := new(int)
	each(2, func(i int) { *p = i }) // !
}

// results[i/2]
func racyElement() {
	results := make([]int, 2)
	each(4, func(i int) { results[i/2] = i }) // !
}

// grid[1][i%2]
func racyArray() {
	var grid [3][3]int
	each(3, func(i int) { grid[1][i%2]++ }) // !
}

// results, append
func racyAppend() {
	var results []int
	each(3, func(i int) { results = append(results, i) }) // !
}

// path, append
func racySpareCapacity() {
	path := make([]int, 1, 8)
	each(2, func(i int) { use(append(path, i)) }) // !
}

// counts, map
func racyMapKeys() {
	counts := map[int]int{}
	each(2, func(i int) { time.Sleep(time.Duration(i) * time.Millisecond); counts[i] = 1 }) // !
}

// seen, map, lock
func racyMapRange() {
	seen := map[int]bool{1: true}
	var mu sync.Mutex
	both(func() {
		time.Sleep(time.Millisecond)
		mu.Lock()
		delete(seen, 1) // !
		mu.Unlock()
	}, func() {
		for key := range seen { // !
			use(key)
		}
	})
}

// stock, map
func racyMapKeysFunction() {
	stock := map[string]int{"a": 1}
	both(func() { use(slices.Sorted(maps.Keys(stock))) }, // !
		func() { time.Sleep(time.Millisecond); stock["b"] = 2 }) // !
}

// stock, map
func racyMapClone() {
	stock := map[string]int{"a": 1}
	both(func() { use(maps.Clone(stock)) }, // !
		func() { time.Sleep(time.Millisecond); clear(stock) }) // !
}

// scores[2]
func racyRangeLoop() {
	scores := []int{1, 2, 3}
	both(func() {
		sum := 0
		for range []int{1} {
			sum++
		}
		for _, score := range scores { // !
			sum += score
		}
		use(sum)
	}, func() { scores[2] = 4 }) // !
}

type account struct {
	mu      sync.RWMutex
	name    string
	balance int
}

func (a account) title() string { return a.name }

// a.balance, lock
func racyValueReceiver() {
	a := &account{}
	both(func() { use(a.title()) }, func() { // !
		a.mu.Lock()
		defer a.mu.Unlock()
		a.balance++ // !
	})
}

// a.balance, read lock, read lock
func racyWriteUnderReadLock() {
	a := &account{}
	each(2, func(int) {
		a.mu.RLock()
		defer a.mu.RUnlock()
		a.balance++ // !
	})
}

// total, lock, lock
func racyOwnMutex() {
	total := 0
	each(2, func(int) {
		var mu sync.Mutex
		mu.Lock()
		total++ // !
		mu.Unlock()
	})
}

// n
func racyHalfAtomic() {
	var n int64
	both(func() { atomic.AddInt64(&n, 1) }, // !
		func() { use(n) }) // !
}

// total
func racySemaphoreOfTwo() {
	total, tokens := 0, make(chan int, 2)
	each(2, func(int) {
		tokens <- 1
		time.Sleep(5 * time.Millisecond)
		total++ // !
		time.Sleep(5 * time.Millisecond)
		<-tokens
	})
}

// result
func racySleepIsNotWaiting() {
	result := 0
	go func() { result = 1 }() // !
	time.Sleep(5 * time.Millisecond)
	use(result) // !
}

// fired
func racyAfterFunc() {
	fired := false
	time.AfterFunc(time.Millisecond, func() { fired = true }) // !
	time.Sleep(10 * time.Millisecond)
	use(fired) // !
}

// i
func racySharedLoopVariable() {
	var wg sync.WaitGroup
	var i int
	for i = 0; i < 2; i++ { // !
		wg.Go(func() { use(i) }) // !
	}
	wg.Wait()
}

// err
func racySharedError() {
	var err error
	each(2, func(int) { _, err = strconv.Atoi("x") }) // !
	use(err)
}

// out, close
func racyCloseAndSend() {
	out := make(chan int, 1)
	both(func() { out <- 1 }, func() { // !
		defer close(out) // !
		time.Sleep(10 * time.Millisecond)
	})
}

// wg, group
func racyAddInside() {
	var wg sync.WaitGroup
	go func() {
		wg.Add(1) // !
		time.Sleep(40 * time.Millisecond)
		wg.Done()
	}()
	time.Sleep(10 * time.Millisecond)
	wg.Wait() // !
}

// buffer
func racyCopy() {
	buffer := make([]byte, 8)
	both(func() { copy(buffer[2:], "ab") }, // !
		func() { use(string(buffer)) }) // !
}

// numbers
func racySortInts() {
	numbers := []int{3, 2, 1}
	both(func() { sort.Ints(numbers) }, // !
		func() { use(slices.Contains(numbers, 7)) }) // !
}

// numbers[0]
func racySlicesSort() {
	numbers := []int{3, 2, 1}
	both(func() { slices.Sort(numbers) }, // !
		func() { use(numbers[0]) }) // !
}

// numbers[1]
func racyPrint() {
	numbers := []int{3, 2, 1}
	both(func() { use(fmt.Sprint(numbers)) }, // !
		func() { numbers[1] = 0 }) // !
}

// n
func racyScan() {
	n := 0
	both(func() { fmt.Sscan("12", &n) }, // !
		func() { use(n) }) // !
}

// text, library
func racyBuilder() {
	var text strings.Builder
	each(2, func(int) { text.WriteString("a") }) // !
}

// out, library
func racyBuffer() {
	var out bytes.Buffer
	both(func() { fmt.Fprintln(&out, 1) }, // !
		func() { use(out.Len()) }) // !
}

// w, library
func racyWriterInterface() {
	var w io.Writer = bufio.NewWriter(io.Discard)
	each(2, func(int) { w.Write([]byte("a")) }) // !
}

// queue, library
func racyList() {
	queue := list.New()
	each(2, func(i int) { queue.PushBack(i) }) // !
}

// random, library
func racyGenerator() {
	random := rand.New(rand.NewSource(1))
	each(2, func(int) { use(random.Intn(6)) }) // !
}

// product, library
func racyBigInt() {
	product := big.NewInt(3)
	each(2, func(int) { product.Add(product, big.NewInt(2)) }) // !
}

// config
func racyBeforeOnce() {
	var once sync.Once
	config := 0
	once.Do(func() {})
	each(2, func(int) {
		once.Do(func() {})
		config++ // !
		once.Do(func() {})
	})
}

// digest, library
func racyHash() {
	digest := sha256.New()
	each(2, func(int) { digest.Write([]byte("a")) }) // !
}

// visits
func racyHandler() {
	visits := 0
	server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {
		time.Sleep(10 * time.Millisecond)
		visits++ // !
		time.Sleep(10 * time.Millisecond)
	}))
	defer server.Close()
	each(2, func(int) { fetch(server.Client(), server.URL) })
}

func fetch(client *http.Client, address string) string {
	response, err := client.Get(address)
	if err != nil {
		panic(err)
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(response.Body)
	return response.Header.Get("Date") + string(body)
}

func cleanServer() {
	var mu sync.Mutex
	visits, last, mux := map[string]int{}, "", http.NewServeMux()
	mux.HandleFunc("GET /count/{name}", func(w http.ResponseWriter, r *http.Request) {
		mu.Lock()
		defer mu.Unlock()
		visits[r.PathValue("name")]++
		w.Header().Set("Query", r.FormValue("q"))
		fmt.Fprint(w, visits)
	})
	mux.HandleFunc("/last", func(_ http.ResponseWriter, r *http.Request) { last += r.URL.Path })
	server := httptest.NewServer(mux)
	defer server.Close()
	base, _ := url.Parse(server.URL)
	client := &http.Client{Timeout: time.Minute}
	each(3, func(i int) {
		fetch(client, base.JoinPath("count", strconv.Itoa(i)).String())
		mux.ServeHTTP(httptest.NewRecorder(), httptest.NewRequest("GET", "/count/a", nil))
	})
	for range 2 {
		last = "before"
		fetch(http.DefaultClient, server.URL+"/last")
		use(last, len(visits))
	}
}

func cleanFilesAndEncodings() {
	file, _ := os.CreateTemp("", "")
	defer os.Remove(file.Name())
	defer file.Close()
	shared, row, digits := []byte("ab"), []string{"a", "b"}, make([]byte, 12)
	each(3, func(i int) {
		file.Write(shared)
		out := csv.NewWriter(file)
		out.Write(row)
		out.Flush()
		hex.Encode(digits[4*i:], shared)
		use(sha256.Sum256(shared), os.Setenv("A", "b"), os.Getenv("A"))
	})
}

func cleanOwnElements() {
	bytes, flags, pairs := make([]byte, 20), [20]bool{}, make([]struct{ a, b int16 }, 10)
	each(20, func(i int) {
		bytes[i], flags[i] = byte(i), true
		if i%2 == 0 {
			pairs[i/2].a++
		} else {
			pairs[i/2].b++
		}
		for j := range flags {
			use(j, len(bytes))
		}
	})
	use(fmt.Sprint(bytes, flags, pairs))
}

func cleanHalves() {
	numbers, text := []int{4, 3, 2, 1, 8, 7, 6, 5}, make([]byte, 8)
	each(2, func(i int) {
		half := numbers[4*i : 4*i+4]
		sort.Ints(half)
		slices.Reverse(half)
		sort.Slice(half, func(a, b int) bool { return half[a] < half[b] })
		copy(half, half[1:])
		use(append(half[:0], 1), append(half[:4:4], 1))
		clear(half)
		utf8.EncodeRune(text[4*i:], 'é')
		r, _ := utf8.DecodeRune(text[4*i:])
		use(r, strconv.AppendInt(text[4*i:4*i], 7, 10))
	})
}

func cleanZeroSize() {
	var s struct {
		a    int
		none struct{}
		b    int
	}
	set := make([]struct{}, 4)
	each(3, func(i int) {
		s.none, set[0] = struct{}{}, struct{}{}
		use(append(set, struct{}{}), copy(set, set))
		if i == 0 {
			s.b = 1
		}
	})
}

type name string

func (n name) first() byte { return n[0] }

type embedding struct {
	*sync.Mutex
	fmt.Stringer
	name
	count int
}

func cleanPromotedMethods() {
	e := embedding{Mutex: new(sync.Mutex), Stringer: time.Second, name: "n"}
	var boxed interface{ first() byte } = &e
	each(3, func(int) {
		use(e.first(), e.String(), boxed.first())
		e.Lock()
		e.count++
		e.Unlock()
	})
}

func waitedResult() (n int) {
	var wg sync.WaitGroup
	defer wg.Wait()
	wg.Go(func() { n = 1 })
	return
}

func cleanResultAfterDefer() { use(waitedResult()) }

func cleanLoopVariables() {
	var wg sync.WaitGroup
	for i := 0; i < 3; i++ {
		wg.Go(func() { use(i) })
	}
	for i, word := range []string{"a", "b"} {
		wg.Go(func() { i++; word += "!" })
	}
	wg.Wait()
}

func cleanGarbage() {
	each(4, func(int) {
		for i := range 300 {
			scratch := make([]int, 1000)
			use(scratch)
			scratch[i]++
		}
	})
}

type job struct{ input, output int }

func cleanHandOver() {
	jobs, done := make(chan *job, 2), make(chan *job)
	for range 3 {
		go func() {
			for j := range jobs {
				j.output = j.input
				done <- j
			}
		}()
	}
	go func() {
		defer close(jobs)
		for i := range 9 {
			j := new(job)
			use(j)
			j.input = i
			jobs <- j
		}
	}()
	for range 9 {
		(<-done).output++
	}
}

func cleanChannelAsMutex() {
	total, token := 0, make(chan struct{}, 1)
	each(4, func(int) {
		token <- struct{}{}
		total++
		<-token
	})
}

func cleanFillingTheSemaphore() {
	results, tokens := make([]int, 7), make(chan bool, 3)
	for i := range results {
		tokens <- true
		go func() {
			results[i] = i
			<-tokens
		}()
	}
	for range cap(tokens) {
		tokens <- true
	}
	use(slices.Max(results))
}

func cleanReadersAndWriter() {
	a := &account{}
	each(5, func(i int) {
		if i%2 == 0 {
			a.mu.RLock()
			use(a.balance)
			a.mu.RUnlock()
		} else if a.mu.TryLock() {
			a.balance++
			a.mu.Unlock()
		}
	})
}

func cleanCond() {
	var queue []int
	ready := sync.NewCond(new(sync.Mutex))
	each(4, func(i int) {
		ready.L.Lock()
		defer ready.L.Unlock()
		if i >= 2 {
			queue = append(queue, i)
			ready.Broadcast()
			return
		}
		for len(queue) == 0 {
			ready.Wait()
		}
		queue = queue[1:]
	})
}

func cleanOnce() {
	var once sync.Once
	var table map[int]int
	squares := sync.OnceValue(func() []int { return slices.Repeat([]int{1}, 3) })
	each(3, func(i int) {
		once.Do(func() { table = map[int]int{1: 1} })
		use(table[i], squares()[i])
	})
}

func filled(n int) *job {
	j := new(job)
	use(j)
	j.input = n
	return j
}

func cleanPublishing() {
	var pointer atomic.Pointer[job]
	var value atomic.Value
	var table sync.Map
	var flag atomic.Bool
	message := ""
	each(4, func(i int) {
		if j := pointer.Swap(filled(i)); j != nil {
			j.input++
		}
		if j, ok := value.Load().(*job); ok {
			use(j.input)
		}
		value.Store(filled(i))
		j, _ := table.LoadOrStore(i/2, filled(i))
		use(j.(*job).input)
		table.Range(func(_, j any) bool { return j.(*job).input >= 0 })
		table.Delete(i)
		if i == 0 {
			message = "ready"
			flag.Store(true)
		} else if flag.Load() {
			use(message)
		}
	})
}

func cleanSpinLock() {
	var held int32
	total := 0
	each(3, func(int) {
		for !atomic.CompareAndSwapInt32(&held, 0, 1) {
			time.Sleep(time.Microsecond)
		}
		total++
		atomic.StoreInt32(&held, 0)
	})
}

func cleanPool() {
	pool := sync.Pool{New: func() any { return new(bytes.Buffer) }}
	each(4, func(i int) {
		b := pool.Get().(*bytes.Buffer)
		b.Reset()
		fmt.Fprint(b, i)
		pool.Put(b)
	})
}

func cleanContext() {
	parent, cancel := context.WithCancelCause(context.Background())
	reason := ""
	done := make(chan bool)
	context.AfterFunc(parent, func() { done <- reason != "" })
	each(4, func(i int) {
		ctx, stop := context.WithTimeout(parent, time.Minute)
		defer stop()
		switch i {
		case 0:
			reason = "enough"
			cancel(errors.New(reason))
		case 1:
			for ctx.Err() == nil {
				time.Sleep(time.Millisecond)
			}
		default:
			<-ctx.Done()
		}
		use(reason, context.Cause(ctx).Error())
	})
	<-done
}

func cleanTimers() {
	n, done := 0, make(chan bool)
	n++
	timer := time.AfterFunc(time.Millisecond, func() { n++; done <- true })
	<-done
	n++
	timer.Reset(time.Millisecond)
	<-done
	ticker := time.NewTicker(time.Millisecond)
	each(3, func(int) {
		<-ticker.C
		timer.Stop()
		use(n, time.Now().Local().String())
	})
	ticker.Stop()
}

func cleanPull() {
	steps := 0
	next, stop := iter.Pull(func(yield func(int) bool) {
		for steps++; yield(steps); steps++ {
		}
	})
	var mu sync.Mutex
	each(3, func(int) {
		mu.Lock()
		defer mu.Unlock()
		next()
		steps++
	})
	stop()
	use(steps)
}

type lines []string

func (l *lines) Write(b []byte) (int, error) {
	*l = append(*l, string(b))
	return len(b), nil
}

func cleanSafeLibraries() {
	var out bytes.Buffer
	var own lines
	logger, ownLogger := log.New(&out, "", 0), log.New(&own, "", 0)
	word, replacer, two := regexp.MustCompile(`\w+`), strings.NewReplacer("a", "b", "cc", "d"), big.NewInt(2)
	shared, table := []byte("a b"), map[string]int{"a": 1}
	each(3, func(i int) {
		logger.Println(i)
		ownLogger.Println(i)
		fmt.Fprint(os.Stdout, "")
		use(rand.Intn(6), word.FindAll(shared, -1), replacer.Replace("acc"), new(big.Int).Mul(two, two), two.String())
		use(bytes.Fields(shared), fmt.Sprint(shared, table), maps.Clone(table), slices.Clone(shared), reflect.DeepEqual(table, table))
	})
	use(out.String(), len(own))
}

func cleanPipe() {
	r, w := io.Pipe()
	go func() {
		defer w.Close()
		out, buffer := bufio.NewWriterSize(w, 16), make([]byte, 20)
		for i := range 4 {
			buffer[0], buffer[19] = byte('a'+i), '\n'
			out.Write(buffer)
		}
		out.Flush()
	}()
	for lines := bufio.NewScanner(r); lines.Scan(); {
		use(lines.Text())
	}
}

type guarded struct {
	mu sync.Mutex
	n  int
}

func (g *guarded) String() string {
	g.mu.Lock()
	defer g.mu.Unlock()
	return strconv.Itoa(g.n)
}

func cleanStringMethod() {
	g := new(guarded)
	each(4, func(int) {
		use(fmt.Sprint(g, []*guarded{g}))
		g.mu.Lock()
		g.n++
		g.mu.Unlock()
	})
}

type intHeap struct{ sort.IntSlice }

func (h *intHeap) Push(x any) { h.IntSlice = append(h.IntSlice, x.(int)) }
func (h *intHeap) Pop() any   { return nil }

func cleanLockedContainers() {
	var mu sync.Mutex
	queue, numbers, stored := list.New(), new(intHeap), []int{0}
	both(func() { stored[0]++ }, func() {
		each(3, func(i int) {
			mu.Lock()
			e := queue.PushFront(stored)
			heap.Push(numbers, -i)
			mu.Unlock()
			use(e.Value)
		})
	})
}

type tree struct {
	children []*tree
	size     int
}

func (t *tree) measure() {
	each(len(t.children), func(i int) { t.children[i].measure() })
	t.size = 1
	for _, child := range t.children {
		t.size += child.size
	}
}

func cleanRecursion() { (&tree{children: []*tree{{}, {children: []*tree{{}, {}}}}}).measure() }

func cleanCrawler() {
	var wg sync.WaitGroup
	found := make(chan int)
	var crawl func(depth int)
	crawl = func(depth int) {
		defer wg.Done()
		for range depth {
			wg.Add(1)
			go crawl(depth - 1)
		}
		found <- depth
	}
	wg.Add(1)
	go crawl(2)
	go func() {
		wg.Wait()
		close(found)
	}()
	for range found {
	}
}
