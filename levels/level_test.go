package levels

import (
	"fmt"
	"reflect"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"gopkg.in/yaml.v3"
)

// reference takes two lines.
const reference = "reference: |\n  func F(n int) int { return n }\n"

const everyKey = `version: 1
title: Élan
track: advanced
teaches: [maps, loops]
statement: |
  Say *what*.
hints: Just one.
reference: gems.IsPattern
solution: |

    func IsPattern(powers []int) bool {
    	return true
    }
starter: "func IsPattern(powers []int) bool { return false }"
check: gems.Check
generate: gems.Near
driver: func Drive() {}
inputs:
  n: -5..2_000
  x: 0.5 .. 1.5
  letter: a..f
  team: [red, blue]
  text: {len: 3, chars: a..cé.}
  grid: {rows: 1..6, cols: 2..3, each: 7}
  ages: {keys: {len: 1..2}, each: {Years: 0..1e2}}
examples:
  - {args: [[3, 4]], want: null, note: Why.}
tests:
  - &short {name: short, points: 4, count: 60, inputs: {n: 0..3}}
  - {<<: *short, name: secret, hidden: true, partial: yes, generate: gems.Far}
  - {cases: [{args: [1]}]}
  - {name: drawn}
mistakes:
  - {says: No., code: "func F() {}"}
compare: [unordered, arguments, output, error-text, {tolerance: 1e-9}]
limits: {steps: 2e5, memory: 256MB, output: 1.5 kb, time: 10s}
forbid: [sort, slices.Max]
rules: {turns: 3}
`

func parse(t *testing.T, text string) *Level {
	t.Helper()
	level, err := Parse("a.yaml", text)
	if err != nil {
		t.Fatal(err)
	}
	return level
}

func yamlData(text string) Data {
	var document yaml.Node
	if err := yaml.Unmarshal([]byte(text), &document); err != nil {
		panic(err)
	}
	return Data{"a.yaml", document.Content[0]}
}

// byMeaning compares levels without regard to where and how things are written.
var byMeaning = cmp.Options{
	cmpopts.IgnoreTypes(Pos{}),
	cmpopts.IgnoreFields(Level{}, "Hash", "Files"),
	cmp.Transformer("data", func(d Data) (value any) {
		if d.Node == nil {
			return "absent"
		}
		_ = d.Node.Decode(&value)
		return value
	}),
}

func TestEveryKeyIsRead(t *testing.T) {
	short := map[string]*Input{"n": {Range: &Range{"0", "3"}}}
	want := &Level{
		ID: "a", Title: "Élan", Track: "advanced", Kind: Function,
		Teaches: []string{"maps", "loops"}, Statement: "Say *what*.", Hints: []string{"Just one."},
		Reference: Code{Builtin: "gems.IsPattern"},
		Solution:  Code{Source: "func IsPattern(powers []int) bool {\n\treturn true\n}\n"},
		Starter:   Code{Source: "func IsPattern(powers []int) bool { return false }"},
		Check:     Code{Builtin: "gems.Check"},
		Generate:  Code{Builtin: "gems.Near"},
		Driver:    Code{Source: "func Drive() {}"},
		Inputs: map[string]*Input{
			"n":      {Range: &Range{"-5", "2000"}},
			"x":      {Range: &Range{"0.5", "1.5"}},
			"letter": {Range: &Range{"a", "f"}},
			"team":   {Choices: []Data{yamlData("red"), yamlData("blue")}},
			"text":   {Len: &Range{"3", "3"}, Chars: "abcé."},
			"grid":   {Rows: &Range{"1", "6"}, Cols: &Range{"2", "3"}, Each: &Input{Choices: []Data{yamlData("7")}}},
			"ages": {
				Keys: &Input{Len: &Range{"1", "2"}},
				Each: &Input{Fields: map[string]*Input{"Years": {Range: &Range{"0", "100"}}}},
			},
		},
		Examples: []Case{{Args: []Data{yamlData("[3, 4]")}, Want: yamlData("null"), Note: "Why."}},
		HasTests: true,
		Groups: []Group{
			{Name: "short", Points: 4, Count: 60, Inputs: short},
			{Name: "secret", Points: 4, Count: 60, Inputs: short, Hidden: true, Partial: true, Generate: Code{Builtin: "gems.Far"}},
			{Name: "group 3", Points: 1, Cases: []Case{{Args: []Data{yamlData("1")}}}},
			{Name: "drawn", Points: 1, Count: 100},
		},
		Mistakes: []Mistake{{Says: "No.", Code: Code{Source: "func F() {}"}}},
		Compare:  Compare{Unordered: true, Arguments: true, Output: true, ErrorText: true, Tolerance: 1e-9},
		Limits:   Limits{Steps: 200_000, Memory: 256 << 20, Output: 1536, Time: 10 * time.Second},
		Forbid:   []string{"sort", "slices.Max"},
		Rules:    yamlData("{turns: 3}"),
	}
	got := parse(t, everyKey)
	if diff := cmp.Diff(want, got, byMeaning); diff != "" {
		t.Error(diff)
	}
	places := []Pos{got.Solution.Pos, got.Starter.Pos, got.Driver.Pos}
	if want := []Pos{{"a.yaml", 11, 5}, {"a.yaml", 14, 11}, {"a.yaml", 17, 9}}; !reflect.DeepEqual(places, want) {
		t.Errorf("the Go starts at %v, want %v", places, want)
	}
}

func TestDefaults(t *testing.T) {
	for text, want := range map[string]Group{
		reference:                           {Name: "all cases", Points: 10, Count: 200},
		"kind: game\nreference: gems.Match": {Name: "all cases", Points: 10, Count: 3, Partial: true},
		"kind: game\nreference: gems.Match\ntests: [{name: x}]": {Name: "x", Points: 1, Count: 3, Partial: true},
	} {
		if diff := cmp.Diff([]Group{want}, parse(t, text).Groups, byMeaning); diff != "" {
			t.Errorf("%s\n%s", text, diff)
		}
	}
}

func TestAProgramsStreamsAreText(t *testing.T) {
	level := parse(t, reference+"examples: [{stdin: 007, stdout: 1.50}, {stdout: ''}]\nkind: program")
	want := []Case{
		{Args: []Data{yamlData(`"007"`)}, Want: yamlData(`"1.50"`)},
		{Args: []Data{yamlData(`""`)}, Want: yamlData(`""`)},
	}
	if diff := cmp.Diff(want, level.Examples, byMeaning); diff != "" {
		t.Error(diff)
	}
}

func TestOtherSpellingsMeanTheSame(t *testing.T) {
	for clean, other := range map[string]string{
		"tests: [{points: 4, count: 10, hidden: true}]": `tests: [{points: "4", count: '010', hidden: "True"}]`,
		"tests: [{points: 4}]":                          "Tests:\n- POINTS: 4.0",
		"track: advanced":                               "track: Advanced\nhints:\n---\n",
		"inputs: {n: 1..5}":                             `inputs: {"n": "1..5"}`,
		"compare: unordered":                            "compare: {unordered: true}",
		"tolerance: 0.5":                                "compare: {tolerance: '5e-1'}",
		"limits: {time: 2s, memory: 1GB}":               "limits: {time: 2, memory: 1024 MiB}",
	} {
		if diff := cmp.Diff(parse(t, reference+clean), parse(t, reference+other), byMeaning); diff != "" {
			t.Errorf("%s\n%s", other, diff)
		}
	}
}

func TestAFaultHasItsPlaceAndItsFix(t *testing.T) {
	bomb := "rules:\n  a0: &a0 [x, x, x, x, x, x, x, x, x]\n"
	for i := 1; i < 12; i++ {
		bomb += fmt.Sprintf("  a%d: &a%[1]d [%s]\n", i, strings.Repeat(fmt.Sprintf("*a%d, ", i-1), 9))
	}
	for _, test := range []struct{ text, place, says string }{
		{"titel: x", "3:1", `did you mean "title"?`},
		{"author: x", "3:1", "choose from allow, axes, check"},
		{"id: x", "3:1", "the id is the name of the file"},
		{"title: x\ntitle: y", "4:1", "already set on line 3"},
		{"title: x\nTitle: y", "4:1", "already set on line 3"},
		{"track: advnced", "3:8", `did you mean "advanced"?`},
		{"kind: progam\nexamples: [{stdin: a}]", "3:7", `did you mean "program"?`},
		{"examples: [{stdin: a}]", "3:13", `add "kind: program"`},
		{"version: 2\nnovel: 1", "3:10", "install a newer judge"},
		{"hints:\n  - Use a map: it counts", "4:5", "put text in quotes"},
		{"inputs:\n\tn: 1..2", "4:1", "a tab"},
		{"inputs:\n  n: 1..2\n  \tm: 1..2", "5:3", "a tab"},
		{"inputs:\n\u00a0\u00a0- a\ntitle: x", "4:1", "no-break spaces"},
		{`title: "\/\ud83d\ude00\ud83d"`, "3:25", "half of a pair"},
		{`title: "\/\d"`, "3:11", "a backslash in double quotes"},
		{"title: a: b", "3:9", "put the text in quotes"},
		{"title: `a`", "3:8", "put the text in quotes"},
		{"title: \"a\nhints: []", "3:8", "quote is not closed"},
		{"hints: [a, b\ntitle: x", "3:8", "[ is not closed"},
		{"inputs: {n: 1\ntitle: x", "3:9", "{ is not closed"},
		{"tests:\n  - name: a\n   points: 1", "5:4", "does not line up"},
		{"title: a\x1b", "3:9", "U+001B"},
		{"---\ntitle: x", "4:1", "second document"},
		{"inputs: {n: 9..1}", "3:13", "reversed; write 1..9"},
		{"inputs: {n: z..a}", "3:13", "reversed; write a..z"},
		{"inputs: {n: 1...9}", "3:13", "not a range"},
		{"inputs: {n: []}", "3:13", "{len: 0}"},
		{"inputs: {n: {len: -1..3}}", "3:19", "at least 0"},
		{"inputs: {n: {len: 0-3}}", "3:19", "a range such as 0..12"},
		{"inputs: {n: {len: 1, eech: 2}}", "3:22", `did you mean "each"?`},
		{"inputs: {n: {len: 0..1000000000}}", "3:19", "limit of 1000000"},
		{"inputs: {n: {rows: 2000, cols: 2000}}", "3:13", "limit of 1000000"},
		{"tests: []", "3:1", "no cases"},
		{"tests: [{count: 0}]", "3:9", "no cases"},
		{"tests: [{points: 0}]", "3:1", "worth no points"},
		{"tests: [{points: 4.5}]", "3:18", "whole number"},
		{"tests: [{points:4}]", "3:10", "space after the colon"},
		{"tests: [{count: 1000000000}]", "3:17", "limit of 10000"},
		{"tests: [{hidden: maybe}]", "3:18", "true or false"},
		{"tests: [{name: a}, {name: a}]", "3:20", "a name of its own"},
		{"examples: [{args: 5}]", "3:19", "one item for each argument"},
		{"examples: [{args: [], note: One, then two}]", "3:34", "put that text in quotes"},
		{"examples: [{args: [], wrong: {3: 1}}]", "3:12", "export the level again"},
		{"mistakes: [{says: x}]", "3:12", "has no code"},
		{"mistakes: [{say: x, code: y}]", "3:13", `did you mean "says"?`},
		{"compare: unorderd", "3:10", `did you mean "unordered"?`},
		{"tolerance: -1", "3:12", "must be from 0"},
		{"limits: {memory: 256}", "3:18", "from 64 MB"},
		{"limits: {time: soon}", "3:16", "such as 500ms"},
		{"game: {map: x}", "3:1", "no use in a level of kind function"},
		{"solution: >\n  func F() {}", "3:11", `write "|"`},
		{"solution:\n  func F() {\n  }", "4:3", `write "|"`},
		{"title:\u00a0x", "3:7", "no-break space"},
		{"```", "3:1", "fence of a Markdown block"},
		{"solution: gems.Bomb", "3:11", "can name a built-in"},
		{"solution: absent.go", "3:11", "there is no file absent.go"},
		{"signature: func F()", "3:1", "comes from the reference"},
		{"rules: " + strings.Repeat("[", 200) + strings.Repeat("]", 200), "3:108", "limit of 100 deep"},
		{"rules: " + strings.Repeat("[", 20_000), "3:", "limit of 100 deep"},
		{"rules: &a {b: *a}", "3:", "no alias contains itself"},
		{bomb, "", "limit of 2000000 values"},
		{strings.Repeat("#", MaxFileSize), "1:1", "limit of 4 MB"},
	} {
		_, err := Parse("a.yaml", reference+test.text)
		got := fmt.Sprint(err)
		if !strings.HasPrefix(got, "a.yaml:"+test.place) || !strings.Contains(got, test.says) || strings.Contains(got, "\n") {
			t.Errorf("%.60q\n got %s\nwant one problem at %s that says %s", test.text, got, test.place, test.says)
		}
	}
}

func TestAMissingReferenceIsReportedOnce(t *testing.T) {
	for text, want := range map[string]string{
		"":                       "the file is empty",
		"title: x":               "has no reference",
		"referenze: func F() {}": `did you mean "reference"?`,
		"just words":             "expected a level",
	} {
		_, err := Parse("a.yaml", text)
		if got := fmt.Sprint(err); !strings.Contains(got, want) || strings.Contains(got, "\n") {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestAllFaultsComeInOneRun(t *testing.T) {
	_, problems := readLevel("a.yaml", "titel: x\nreference: |\n  func F() {\n\treturn\n  }\ninputs:\n\tn: 5..1\ntests: [{points: x}]")
	var lines []int
	for _, problem := range problems {
		lines = append(lines, problem.Pos.Line)
	}
	if want := []int{1, 4, 7, 7, 8}; !reflect.DeepEqual(lines, want) {
		t.Errorf("want faults on lines %v, got\n%v", want, problems)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(everyKey)
	f.Add(reference + "kind: program\nexamples: [{stdin: a, stdout: b}]")
	f.Add("signature: func F()\nwithheld: [a]\nmistakes: [{says: a}]\ntests: [{cases: [{wrong: {0: !fault x}}]}]")
	f.Add("levels: [a]\nweights: {a: 2}\nassignments: [{name: a, levels: [a], due: 2026-01-01 10:00 UTC}]")
	f.Add("a: &a\n\t- *a\n<<: [*a]\n")
	f.Fuzz(func(t *testing.T, text string) {
		if !utf8.ValidString(text) || strings.Contains(text, "\r") {
			t.Skip("files are decoded before they are parsed")
		}
		level, problems := readLevel("a.yaml", text)
		if len(problems) == 0 && (level == nil || len(level.Groups) == 0) {
			t.Errorf("no problem, and the level %+v", level)
		}
		for _, problem := range append(problems, readCourse("a.yaml", text).problems...) {
			if pos := problem.Pos; pos.Line < 1 || pos.Column < 1 || problem.Message == "" {
				t.Errorf("the problem %q has no place or no message", problem)
			}
		}
	})
}
