package worker

import (
	"strings"
	"testing"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

type noAdvice struct{}

func (noAdvice) OnError(protocol.Diagnostic) string      { return "" }
func (noAdvice) OnFault(*Worker, *protocol.Fault) string { return "" }
func (noAdvice) Warnings(*Worker) string                 { return "" }

func TestOnlyAStudentsFirstErrorGetsAdvice(t *testing.T) {
	w, err := Start(t.Context(), 0)
	if err != nil {
		t.Fatal(err)
	}
	defer w.Close()
	for _, trusted := range []bool{false, true} {
		file := protocol.File{Name: "a.go", Text: "package p\nvar a = True\nvar b = False\n", Trusted: trusted}
		problems, _, _ := w.Load(protocol.Source{Files: []protocol.File{file}})
		if len(problems) != 2 || strings.Contains(problems[0].Advice, "var a = true") == trusted || problems[1].Advice != "" {
			t.Errorf("trusted is %v: %#v", trusted, problems)
		}
	}
}
