package engine

import (
	"path/filepath"
	"testing"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

// Whatever compiles must run without a judge-error, and alike in both forms.
// With -slow, every program of testdata/run is a seed.
func FuzzLowering(f *testing.F) {
	paths, _ := filepath.Glob("testdata/run/*.go")
	for i, path := range paths {
		if *slow || i%10 == 0 {
			f.Add(read(f, path))
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		src := source(text)
		src.Wanted = "func main()"
		program, _ := Compile(src, 64<<20)
		if program == nil {
			return
		}
		defer program.Close()
		call := protocol.Call{Func: "main", Limits: protocol.Limits{Steps: 20_000, Output: 4 << 10}}
		quick := program.Call(call)
		program.UseChecks()
		checked := program.Call(call)
		if fault := checked.Fault; fault != nil && fault.Kind == protocol.JudgeError {
			t.Fatal(fault)
		}
		if quick.Output != checked.Output || quick.Steps != checked.Steps {
			t.Errorf("quick: %+v\nchecked: %+v", quick, checked)
		}
	})
}
