package find

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/judge/judge/internal/archive"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func packable(all files) archive.Files {
	packed := archive.Files{}
	for name, text := range all {
		packed[name] = archive.File{Data: []byte(text)}
	}
	return packed
}

func zipped(all files) string { return string(must(packable(all).Zip())) }

func tarGz(all files) string { return string(must(packable(all).TarGz())) }

func tarred(all files) string {
	return string(must(io.ReadAll(must(gzip.NewReader(strings.NewReader(tarGz(all)))))))
}

func locked(name string) string {
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	must(w.CreateRaw(&zip.FileHeader{Name: name, Flags: 1}))
	must(0, w.Close())
	return data.String()
}

// outcome says what becomes of gems-power: which files are judged, which come next, and which is in doubt.
func outcome(t *testing.T, all files) string {
	t.Helper()
	found, err := catalog().Find(tree(all), Search{HandIn: true})
	if err != nil {
		t.Fatal(err)
	}
	var words []string
	for _, file := range found.Solutions["gems-power"] {
		words = append(words, file.Path)
	}
	for _, file := range found.Rivals["gems-power"] {
		words = append(words, "or "+file.Path)
	}
	if doubt, ok := found.Doubt("gems-power"); ok {
		words = append(words, doubt.Path+"?")
	}
	return strings.Join(words, " ")
}

func TestAStarterNeverWins(t *testing.T) {
	for name, text := range map[string]string{
		"as handed out":     starter("Power"),
		"with CRLF":         "\ufeff" + strings.ReplaceAll(starter("Power"), "\n", "\r\n"),
		"reformatted":       "package main\nimport \"fmt\"\n// Mine.\nfunc Power() { for range 3 { print(\n1, /* one */\n2,\n) } }",
		"with a main":       starter("Power") + "func main() { Power() }",
		"one that panics":   "package p\nfunc Power(gems []Gem) int {\n\tpanic(\"write \" + \"me\")\n}",
		"one with zeroes":   "package p\nfunc Power(n int) ([]int, int, error) {\n\t_ = n\n\tvar all []int\n\treturn all, -1, errors.New(\"later\")\n}",
		"one that says so":  "package p\nfunc Power() string { return \"TODO\" }",
		"an empty file":     "",
		"beside other work": starter("Power") + "func Bomb() { print(7) }",
	} {
		for _, place := range []string{"mine.go", "a/b/c/Mine.GO", "gems-power/z.go", "gems-bomb/solution.go", "_hw1/x.go", "mine.go.txt"} {
			if got := outcome(t, files{"gems-power.go": text, place: work("Power")}); got != place {
				t.Errorf("a starter %s, and work in %s: %s is judged", name, place, got)
			}
		}
	}
}

func TestHandIns(t *testing.T) {
	const given = "gems-power/solution.go"
	power, begun, other := work("Power"), starter("Power"), "package p\nfunc Power() { print(8) }"
	mine := files{"a.go": power}
	const pointer = "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n"
	nested := zipped(mine)
	for range maxNesting {
		nested = zipped(files{"z.zip": nested})
	}
	for _, test := range []struct {
		files files
		want  string
	}{
		{files{given: power, "a.go": other}, given + " or a.go"},
		{files{given: power, "a.go": "// A copy.\n" + power}, given},
		{files{"a.go": other, "old.zip": zipped(files{given: power})}, "a.go or old.zip/" + given},
		{files{given: begun, "gems-bomb/solution.go": work("Bomb") + "func main() { Power() }"}, given},

		{files{given: begun, "d/hw.ZIP": zipped(mine)}, "d/hw.ZIP/a.go"},
		{files{"hw.zip": zipped(files{"in.tgz": tarGz(mine), "__MACOSX/._a.go": "x"})}, "hw.zip/in.tgz/a.go"},
		{files{"hw.tar.gz": tarGz(files{"./hw/a.go": power})}, "hw.tar.gz/hw/a.go"},
		{files{"hw.tar": tarred(files{"/home/../a.go": power})}, "hw.tar/a.go"},
		{files{"hw.zip": tarGz(mine)}, "hw.zip/a.go"},
		{files{"gems-power.zip": zipped(files{"a.go": "not Go"})}, "gems-power.zip/a.go"},
		{files{given: begun, "hw.rar": "Rar!"}, given + " hw.rar?"},
		{files{given: power, "hw.7z": "7z"}, given},
		{files{"hw.zip": zipped(mine)[:60]}, "hw.zip?"},
		{files{"hw.tgz": tarGz(mine)[:60]}, "hw.tgz?"},
		{files{"hw.zip": zipped(nil)}, "hw.zip?"},
		{files{"hw.zip": locked("a.go")}, "hw.zip/a.go?"},
		{files{"hw.zip": pointer}, "hw.zip?"},
		{files{"z.zip": nested}, strings.Repeat("z.zip/", maxNesting) + "z.zip?"},
		{files{given: begun, ".ci/judge.tar.gz": "x", "judge_1.0_linux.zip": "x", "judge": "\x7fELF"}, given},

		{files{".hidden/a.go": power}, ".hidden/a.go"},
		{files{"testdata/a.go": power}, "testdata/a.go"},
		{files{"vendor/a.go": power}, "vendor/a.go"},
		{files{"a.go": "//go:build ignore\n" + power}, "a.go"},
		{files{given: begun, ".solution/a.go": power}, given + " .solution/a.go?"},
		{files{given: other, ".history/a.go": power}, given},
		{files{given: begun, "gems-power/_model/a.go": power, ".meta/a.go": power, "vendor/modules.txt": "", "vendor/a.go": power}, given},

		{files{given: pointer}, given + "?"},
		{files{given: power, "gems-power/more.go": "->../x"}, given + " gems-power/more.go?"},
		{files{given: begun, "hw1": "->/home/hw1"}, given + " hw1?"},
		{files{"hw.git/HEAD": "", "hw.git/objects/x": ""}, "hw.git?"},
		{files{given: begun, "gems-power/api.go": power}, given + " gems-power/api.go?"},
		{files{given: begun, "work.txt": power}, given + " work.txt?"},
		{files{"b.go": work("Bomb"), "onlinetext.html": "<p>func&nbsp;<b>Power</b>() int {</p>"}, "onlinetext.html?"},
		{files{"b.go": work("Bomb"), "onlinetext.html": "<p>I ran out of time.</p>", "report.pdf": "%PDF"}, ""},
		{files{"b.go": work("Bomb"), "Gems Power.docx": "PK"}, "Gems Power.docx?"},
		{files{given: begun, "homework.pdf": "%PDF"}, given + " homework.pdf?"},
		{files{"text.html": work("Bomb", "power")}, "text.html?"},
		{files{"where.txt": "See https://example.edu/hw"}, "where.txt?"},
		{files{"notes.txt": "I was ill.", "README.md": begun}, ""},
		{files{given: begun, "task.md": begun, "Makefile": "all:"}, given},
	} {
		if got := outcome(t, test.files); got != test.want {
			t.Errorf("%q: got %q, want %q", slices.Sorted(maps.Keys(test.files)), got, test.want)
		}
	}
}

func TestAFunctionThatLevelsShareIsInDoubt(t *testing.T) {
	found := must(catalog().Find(tree(files{"raider/solution.go": starter("Play"), "bot.go": work("Play")}), Search{HandIn: true}))
	for id, want := range map[string]bool{"raider": true, "settler": true, "gems-power": false} {
		if _, got := found.Doubt(id); got != want {
			t.Errorf("%s is in doubt: %v", id, got)
		}
	}
}

func TestAGivenFunctionSolvesNoOtherLevel(t *testing.T) {
	c := newCatalog([]string{"a", "b"}, strings.ToUpper, func(id string) []string {
		return []string{map[string]string{"a": define("A"), "b": work("A") + "func B() {}"}[id]}
	})
	if found := must(c.Find(tree(files{"b/solution.go": work("A", "B")}), Search{HandIn: true})); found.Solutions["a"] != nil {
		t.Error("the starter of b is taken for a solution to a")
	}
}

func TestEachLevelGetsItsPartOfAFile(t *testing.T) {
	const text = "package p\nimport \"sort\"\nfunc Power(g Gem) { both(); sort.Ints(nil) }\nfunc Bomb() { both() }\nfunc both() {}\nfunc spare() {}\nfunc main() { Power() }\n"
	found := must(catalog().Find(tree(files{"gems-power.go": text}), Search{}))
	got := found.Solutions["gems-bomb"][0].Text
	if words := strings.Join(strings.Fields(got), " "); words != "package p func Bomb() { both() } func both() {} func spare() {}" ||
		strings.Index(got, "func Bomb") != strings.Index(text, "func Bomb") {
		t.Errorf("got %q", got)
	}
}

func TestBombsAreRefused(t *testing.T) {
	t.Parallel()
	var zeroes bytes.Buffer
	w := must(gzip.NewWriterLevel(&zeroes, gzip.BestSpeed))
	must(w.Write(make([]byte, 1<<20)))
	must(0, w.Close())
	deep, wide := files{}, files{}
	for i := range 4000 {
		deep[fmt.Sprint(i, strings.Repeat("/d", 60))] = ""
	}
	for i := range 70 {
		wide[fmt.Sprint(i, ".go")] = strings.Repeat(" ", maxFileSize+1)
	}
	for want, data := range map[string]string{
		"64 MB for one student":        strings.Repeat(zeroes.String(), 1000),
		"larger than the limit of 32":  strings.Repeat("x", 32<<20+1),
		"200000 names for one student": tarred(deep),
		"the search stopped here":      zipped(wide),
	} {
		found := must(catalog().Find(tree(files{"a.zip": data, "z/b.go": work("Bomb")}), Search{HandIn: true}))
		if doubt, _ := found.Doubt("gems-power"); !strings.Contains(doubt.Reason, want) || found.Solutions["gems-bomb"] == nil {
			t.Errorf("got %q and %d solutions, want %q and the work outside", doubt.Reason, len(found.Solutions), want)
		}
	}
}

// randomHandIn returns files, and the path of each that is not exempt, through any archives that can be read.
func randomHandIn(r *rand.Rand, nesting int) (all files, paths []string) {
	pick := func(choices ...string) string { return choices[r.IntN(len(choices))] }
	all = files{}
	for i := range 1 + r.IntN(6) {
		dir := ""
		for range r.IntN(3) {
			dir += pick("gems-power", "raider", "hw 1", "_old", ".hidden", "testdata", "vendor", "node_modules", "_model") + "/"
		}
		name := dir + pick("solution", "Gems-Bomb", "_x", ".x", "settler", fmt.Sprint(i)) +
			pick(".go", ".go", ".go", ".GO", ".go.txt", ".txt", ".pdf", ".rar", ".zip", ".tgz", ".TAR", ".c")
		if _, taken := all[name]; taken {
			continue
		}
		all[name] = pick(work("Power"), work("Power", "Bomb"), starter("Bomb"), work("Play"), work("helper"), work("main"), "", "\x00\xff", "->x",
			"//go:build ignore\n"+work("Bomb"), "version https://git-lfs.github.com/spec/v1")
		pack := map[string]func(files) string{".zip": zipped, ".tgz": tarGz, ".TAR": tarred}[path.Ext(name)]
		isHidden := strings.Contains("/"+name, "/.") || strings.Contains(name, "testdata") || strings.Contains(name, "vendor")
		switch {
		case pack != nil && nesting < 2 && r.IntN(4) > 0:
			inner, innerPaths := randomHandIn(r, nesting+1)
			all[name] = pack(inner)
			for _, p := range innerPaths {
				if !isHidden || isGo(p) || archiveEnding(p) != "" {
					paths = append(paths, name+"/"+p)
				}
			}
		case !isHidden || isGo(name) || archiveEnding(name) != "":
			paths = append(paths, name)
		}
	}
	return all, paths
}

// Exempt are only what docs/grading.md lists as not work, of which this makes the hidden files that are not Go or archives.
func TestEveryFileIsJudgedOrListed(t *testing.T) {
	t.Parallel()
	for seed := range uint64(400) {
		all, paths := randomHandIn(rand.New(rand.NewPCG(seed, 0)), 0)
		found := must(catalog().Find(tree(all), Search{HandIn: true}))
		named := map[string]bool{}
		for _, solution := range found.Solutions {
			for _, file := range solution {
				named[file.Path] = true
			}
		}
		for _, skip := range slices.Concat(found.Skipped, found.Others) {
			named[skip.Path] = skip.Reason != ""
		}
		for _, name := range paths {
			holder := name
			for holder != "." && !named[holder] {
				holder = path.Dir(holder)
			}
			if holder == "." {
				t.Errorf("seed %d: %s is neither judged nor listed", seed, name)
			}
		}
	}
}
