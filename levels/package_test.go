package levels

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const threeTests = `kind: package
package:
  p.go: package p
  p_test.go: |
    package p
    func TestMain(m *testing.M) {}
    func TestA(t *testing.T) {}
    func Testify() {}
    func TestB(t *testing.T) {}
    func ExampleSilent() {}
    func Example() {
        // Output: 1
    }
`

func TestEachTestOfAPackageHasAGroup(t *testing.T) {
	for keys, want := range map[string]string{
		"":                                 "TestA 1, TestB 1, Example 1, ",
		"tests: {name: TestB, points: 4}":  "TestA 1, TestB 4, Example 1, ",
		"tests: {run: [Example, TestB]}":   "TestA 1, group 2 1, ",
		"tests: {name: TestC}":             `p.yaml:14:8: there is no test "TestC"`,
		"tests: [run: TestA, name: TestA]": "p.yaml:14:21: TestA is already in the group on line 14",
		"given: q.go":                      `p.yaml:14:8: "q.go" is not one of the package's Go files`,
		"examples: []":                     "p.yaml:14:1: examples has no use in a level of kind package",
		"  ../out.txt: x":                  `p.yaml:14:3: "../out.txt" is not the name of a file inside the package`,
		"    func (":                       "p.yaml:14:",
	} {
		level, err := Parse("p.yaml", threeTests+keys+"\n")
		got := fmt.Sprint(err)
		if err == nil {
			got = ""
			for _, group := range level.Groups {
				got += fmt.Sprint(group.Name, " ", group.Points, ", ")
			}
		}
		if !strings.HasPrefix(got, want) || err == nil && got != want {
			t.Errorf("%s: %s, want %s", keys, got, want)
		}
	}
}

func TestTheFolderOfAPackageIsPartOfItsLevel(t *testing.T) {
	dir := t.TempDir()
	hashWith := func(name, text string) string {
		file := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(file), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(file, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
		course, err := Load(dir)
		if err != nil || len(course.Levels) != 1 || len(course.Problems) > 0 {
			return ""
		}
		return course.Levels[0].Hash
	}
	hashWith("p.yaml", "kind: package")
	first := hashWith("p/p_test.go", "package p")
	if second := hashWith("p/testdata/input.yaml", "not: a level"); first == "" || second == "" || first == second {
		t.Errorf("the hashes are %q and %q", first, second)
	}
}
