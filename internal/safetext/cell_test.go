package safetext

import "testing"

func TestNoCellIsAFormula(t *testing.T) {
	for cell, want := range map[string]string{
		"=1+1": "'=1+1", "+1": "'+1", "-1": "'-1", "@SUM(A1)": "'@SUM(A1)", "a; =1": "a;' =1", "\t=1": `\t=1`,
		"a\r\n=1": `a\r\n=1`, "a;=1": "a;'=1", "mary-jane": "mary-jane", "a@b": "a@b", "": "",
	} {
		if got := Cell(cell); got != want {
			t.Errorf("%q becomes %q, want %q", cell, got, want)
		}
	}
}
