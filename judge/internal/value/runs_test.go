package value

import (
	"reflect"
	"slices"
	"strings"
	"testing"
)

func TestLongRunsAreWrittenBriefly(t *testing.T) {
	for want, given := range map[string]any{
		`""`:                                   "",
		`"aaaaaaaaaaaa"`:                       strings.Repeat("a", 12),
		`"x" + strings.Repeat("é", 257) + "y"`: "x" + strings.Repeat("é", 257) + "y",
		`strings.Repeat("()", 65)`:             strings.Repeat("()", 65),
		`slices.Repeat([]int{0}, 100)`:         make([]int, 100),
		`slices.Concat(slices.Repeat([]int{0}, 64), []int{1})`: slices.Concat(make([]int, 64), []int{1}),
	} {
		typ, err := TypeOf(reflect.TypeOf(given))
		if err != nil {
			t.Fatal(err)
		}
		if got := typ.PrintShort(Of(reflect.ValueOf(given))); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
