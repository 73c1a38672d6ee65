package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/judge/judge/judge"
)

// TestVersion1 runs each script of testdata/v1script on a copy of the files that
// the first release wrote.
func TestVersion1(t *testing.T) {
	t.Parallel()
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata/v1script",
		RequireExplicitExec: true,
		Setup:               func(env *testscript.Env) error { return os.CopyFS(env.WorkDir, os.DirFS("testdata/v1")) },
		Cmds:                map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "keeps": keeps},
	})
}

func TestAVersion1ResultDecodesWhole(t *testing.T) {
	for _, name := range []string{"result.json", "edition-result.json"} {
		old, err := os.ReadFile("testdata/v1/" + name)
		if err != nil {
			t.Fatal(err)
		}
		var result judge.Result
		if err := json.Unmarshal(old, &result); err != nil {
			t.Fatal(err)
		}
		again, err := json.Marshal(result)
		if err != nil {
			t.Fatal(err)
		}
		if err := compareJSON(string(again), string(old), nil); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

// keeps checks that a JSON file has every value of an older one, except under the
// keys that follow. It may have more: "keeps new.json old.json steps".
func keeps(ts *testscript.TestScript, negated bool, args []string) {
	if len(args) < 2 {
		ts.Fatalf("usage: keeps NEW OLD [IGNORED-KEY...]")
	}
	if err := compareJSON(ts.ReadFile(args[0]), ts.ReadFile(args[1]), args[2:]); (err != nil) != negated {
		ts.Fatalf("the difference is: %v", err)
	}
}

func compareJSON(newText, oldText string, ignored []string) error {
	var got, old any
	if err := json.Unmarshal([]byte(newText), &got); err != nil {
		return err
	}
	if err := json.Unmarshal([]byte(oldText), &old); err != nil {
		return err
	}
	if lost := lostValues("", got, old, ignored); lost != nil {
		return fmt.Errorf("\n%s", strings.Join(lost, "\n"))
	}
	return nil
}

func lostValues(path string, got, old any, ignored []string) (lost []string) {
	switch old := old.(type) {
	case map[string]any:
		object, _ := got.(map[string]any)
		for _, key := range slices.Sorted(maps.Keys(old)) {
			if !slices.Contains(ignored, key) {
				lost = append(lost, lostValues(path+"."+key, object[key], old[key], ignored)...)
			}
		}
	case []any:
		list, _ := got.([]any)
		if len(list) != len(old) {
			return []string{fmt.Sprintf("%s has %d items, and had %d", path, len(list), len(old))}
		}
		for i := range old {
			lost = append(lost, lostValues(fmt.Sprintf("%s[%d]", path, i), list[i], old[i], ignored)...)
		}
	default:
		if got != old {
			return []string{fmt.Sprintf("%s is %v, and was %v", path, got, old)}
		}
	}
	return lost
}
