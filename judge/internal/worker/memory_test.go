package worker

import (
	"fmt"
	"strings"
	"testing"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

func TestWhatAFunctionMadeIsFreedWhenItReturns(t *testing.T) {
	const memory, functions = 64 << 20, 16
	for name, body := range map[string]string{
		"a slice":           "s := make([]int, 1<<20); s[i] = 2; return s[3]",
		"a library's slice": `s := bytes.Repeat([]byte("x"), 8<<20); return int(s[i])`,
	} {
		t.Run(name, func(t *testing.T) {
			var text, calls strings.Builder
			for n := range functions {
				fmt.Fprintf(&text, "func f%d(i int) int { %s }\n", n, body)
				fmt.Fprintf(&calls, "f%d(i); ", n)
			}
			fmt.Fprintf(&text, "func F() { for i := range 1 { %s} }", &calls)
			w, err := Start(t.Context(), memory)
			if err != nil {
				t.Fatal(err)
			}
			defer w.Close()
			if diagnostics, fault, err := w.Load(solution("import \"bytes\"\nvar _ = bytes.Repeat\n" + text.String())); diagnostics != nil || fault != nil || err != nil {
				t.Fatal(diagnostics, fault, err)
			}
			if fault := mustCall(t, w, protocol.Call{Func: "F"}).Fault; fault != nil {
				t.Errorf("got %+v", fault)
			}
		})
	}
}
