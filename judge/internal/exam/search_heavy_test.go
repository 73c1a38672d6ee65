package exam

import (
	"testing"

	"github.com/judge/judge/levels"
)

func TestASlowModelDoesNotStopTheSearchOfASolution(t *testing.T) {
	level, err := levels.Parse("shift.yaml", `
reference: |
  func Shift(n int) int { return n + 22500 }
solution: |
  func Shift(n int) int { for i := 0; i < 45000; i++ { n += i & 1 }; return n }
inputs: {n: 0..100000}
`)
	if err != nil {
		t.Fatal(err)
	}
	r := loaded(t, level, `func Shift(n int) int { if n == 777 { return 0 }; return n + 22500 }`)
	finding, err := r.Search(r.exam.Groups[0], true)
	if err != nil || finding.Failed == nil || r.exam.Call(finding.Failed.Case) != "Shift(777)" {
		t.Errorf("got %+v, %v", finding, err)
	}
}
