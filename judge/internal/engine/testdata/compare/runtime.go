package main

import (
	"fmt"
	"runtime"
	"strings"
	"sync"
	"time"
)

func where(skip int) string {
	pc, file, line, ok := runtime.Caller(skip + 1)
	return fmt.Sprint(runtime.FuncForPC(pc).Name(), " ", strings.HasSuffix(file, ".go"), line, ok)
}

type T struct{}

func (T) Value() string    { return where(0) }
func (*T) Pointer() string { return where(0) + " " + where(1) }

func generic[X any]() string { return where(0) }

func frames() {
	pcs := make([]uintptr, 3)
	all := runtime.CallersFrames(pcs[:runtime.Callers(0, pcs)])
	for more := true; more; {
		var frame runtime.Frame
		frame, more = all.Next()
		fmt.Println(frame.Function)
	}
}

func exits() {
	defer fmt.Println("outermost")
	func() {
		defer func() { fmt.Println("recovered", recover()) }()
		defer panic("during the exit")
		defer func() { fmt.Println("nothing to recover:", recover()) }()
		runtime.Goexit()
	}()
	fmt.Println("not reached")
}

func main() {
	fmt.Println(where(0), T{}.Value(), new(T).Pointer(), generic[int](), where(100))
	go func() {}()
	defer func() { fmt.Println(where(0)) }()
	frames()

	var wg sync.WaitGroup
	wg.Go(exits)
	wg.Wait()

	time.AfterFunc(time.Hour, func() {})
	for range 3 {
		go func() { select {} }()
	}
	for runtime.NumGoroutine() != 4 {
		runtime.Gosched()
	}
	runtime.GOMAXPROCS(2)
	fmt.Println(runtime.GOMAXPROCS(0), runtime.GOMAXPROCS(-1))

	buf := make([]byte, 32)
	fmt.Printf("%s\n", buf[:runtime.Stack(buf, false)])
	defer func() {
		_, ok := recover().(runtime.Error)
		fmt.Println(ok)
	}()
	_ = buf[len(buf)]
}
