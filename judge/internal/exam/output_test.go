package exam

import (
	"strings"
	"testing"

	"github.com/judge/judge/judge/internal/value"
	"github.com/judge/judge/levels"
)

var printing = &Exam{parts: []part{{role: printed, typ: value.StringType()}}}

func TestNumbersInPrintedText(t *testing.T) {
	for _, test := range []struct {
		tolerance float64
		want, got string
		same      bool
	}{
		{0.001, "area=3.14159,", "area=3.14160,", true},
		{0.001, "(1.5000;-2.2500)", "(1.5001;-2.2501)", true},
		{0.01, "12.50kg at $3.99.", "12.51kg at $4.00.", true},
		{0.01, "x\t0.5\t50.0%", "x\t.501\t50.01%", true},
		{0.01, "1.5-2.5", "1.501-2.499", true},
		{0.01, "12.50kg", "12.50g", false},
		{0.01, "area=3.14", "area= 3.14", false},
		{0.01, "t=-1.5", "t=1.5", false},
		{0.01, "0.12", "0.13", true},
		{0.01, "0.12", "0.1301", false},
		{0.01, "200.00", "202.00", true},
		{1e-6, "count 10000000", "count 10000001", false},
		{1e-6, "count 10000000", "count 10000001.0", false},
		{1e-6, "123456789012345678901", "123456789012345678902", false},
		{1e-6, "123456789012345678901", "1.23456789012345678e+20", false},
		{1e-6, "123456789012345678901", "123456789012345678901.00", true},
		{1e-6, "3.0", "3", true},
		{1e-6, "10", "10.0000001", true},
		{1e-6, "10", "10.001", false},
		{1e-6, "1e-05", "0.000010", true},
		{1e-6, "1e+07", "10000001", true},
		{1e-6, "0.00", "-0.00", true},
		{1e-6, "mean: 0", "mean: -0", true},
		{1e-6, "1.0", "1e999", false},
		{1e-6, "NaN 1.0", "NaN 1", true},
		{0.1, "1.2.3", "1.21.3", false},
		{0.1, "v1.10", "v1.1", false},
		{0.1, "10.0.0.100", "10.0.0.101", false},
		{0.1, "2030-01-05", "2031-01-05", false},
		{0.1, "2030-01-05", "2030-1-5", false},
		{0.1, "09:05.50", "09:5.50", false},
		{0.1, "id a100e2f", "id a101e2f", false},
		{0, "3.0", "3", false},
	} {
		if same := printing.sameOutput(value.Comparer{Tolerance: test.tolerance}, test.want+"\n", test.got+"\n"); same != test.same {
			t.Errorf("within %g, %q for %q: the same is %v", test.tolerance, test.got, test.want, same)
		}
	}
}

func TestUnorderedLinesArePairedByTheirNumbers(t *testing.T) {
	c := value.Comparer{Unordered: true, Tolerance: 0.01}
	if !printing.sameOutput(c, "9.99 a\n5 b\n", "5 b\n10.00 a\n") || printing.sameOutput(c, "9.99 a\n5 b\n", "9.99 a\n10.00 a\n") {
		t.Error("lines are not paired one to one")
	}
}

func TestExactlyTheToleranceIsNear(t *testing.T) {
	c := value.Comparer{Tolerance: 0.01}
	for cents := range 99 {
		a, b := float64(cents)/100, float64(cents+1)/100
		if !c.Near(a, b) || !c.Near(b, a) || !c.Near(float64(float32(a)), float64(float32(b))) || c.Near(a, b+1e-12) {
			t.Errorf("%v and %v", a, b)
		}
	}
}

func TestAnAnswerOnStandardErrorIsToldFromDebugging(t *testing.T) {
	e := &Exam{Level: &levels.Level{}, parts: printing.parts}
	for _, test := range []struct {
		stdout, both string
		told         bool
	}{
		{"", "sum\n5\n", true},
		{"", "6", true},
		{"sum\n", "sum\n5\n", true},
		{"sum\n6\n", "a is 2\nsum\n6\n", false},
		{"sum\n5\n", "5\nsum\n5\n", false},
		{"", "", false},
	} {
		mark, err := e.MarkAttempt(t.Context(), Attempt{Case: &Case{Want: Answer{value.Text("sum\n5\n")}}, Got: Answer{value.Text(test.stdout)}, Output: test.both})
		if err != nil || strings.Contains(mark.Why, "fmt.Println") != test.told {
			t.Errorf("%q of %q: %q, %v", test.stdout, test.both, mark.Why, err)
		}
	}
}
