package suggest

import (
	"strings"
	"testing"
)

func TestNearest(t *testing.T) {
	candidates := []string{"title", "tests", "hints", "len", "gems-pick", "gems-power", "été"}
	for word, want := range map[string]string{
		"titel":                  "title",
		"TITLE":                  "title",
		"test":                   "tests",
		"hitns":                  "hints",
		"length":                 "len",
		"gems-powr":              "gems-power",
		"gems_pick":              "gems-pick",
		"power":                  "gems-power",
		"eté":                    "été",
		"author":                 "",
		"x":                      "",
		"":                       "",
		strings.Repeat("z", 1e6): "",
	} {
		if got, ok := Nearest(word, candidates); got != want || ok != (want != "") {
			t.Errorf("Nearest(%.20q) = %q, %v; want %q", word, got, ok, want)
		}
	}
}
