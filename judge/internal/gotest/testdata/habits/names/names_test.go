package names

import (
	"flag"
	"fmt"
	"math/rand"
	"reflect"
	"runtime"
	"runtime/debug"
	"strings"
	"testing"
)

func init() {
	testing.Init()
	flag.Parse()
}

func bubble()           {}
func merge(n int) []int { return make([]int, n) }

func Example_namesOfFunctions() {
	for _, f := range []any{bubble, merge, bubble} {
		fmt.Println(runtime.FuncForPC(reflect.ValueOf(f).Pointer()).Name())
	}
	fmt.Println(strings.Contains(string(debug.Stack()), "names.Example_namesOfFunctions("))
	// Output:
	// example.com/habits/names.bubble
	// example.com/habits/names.merge
	// example.com/habits/names.bubble
	// true
}

func Example_seedInAnOlderModule() {
	for range 2 {
		rand.Seed(42)
		fmt.Println(rand.Intn(100), rand.Intn(100))
	}
	// Output:
	// 5 87
	// 5 87
}
