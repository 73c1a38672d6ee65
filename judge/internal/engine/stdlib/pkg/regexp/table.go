// Package regexp offers Go's own regexp.
package regexp

import (
	"reflect"
	"regexp"
	"strings"

	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
)

//bind:all

func table(bind.Runtime) bind.Table {
	costs := map[string]bind.Cost{"Regexp.Expand": bind.Appended(), "Regexp.ExpandString": bind.Appended()}
	for _, of := range []string{"", "String"} {
		costs["Regexp.Match"+of] = bind.Items(firstMatch)
		for _, result := range []string{"", "Index", "Submatch", "SubmatchIndex"} {
			costs["Regexp.Find"+of+result] = bind.Items(firstMatch)
		}
	}
	return bind.Table{Costs: costs}
}

// firstMatch counts the bytes up to the end of the first match. A pattern that
// must match at the start is taken to fail there.
func firstMatch(args, _ []reflect.Value) int {
	re := args[0].Interface().(*regexp.Regexp)
	var match []int
	if args[1].Kind() == reflect.String {
		match = re.FindStringIndex(args[1].String())
	} else {
		match = re.FindIndex(args[1].Bytes())
	}
	switch {
	case match != nil:
		return match[1]
	case strings.HasPrefix(re.String(), "^"):
		return 0
	}
	return args[1].Len()
}
