package find

import (
	"io/fs"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

var funcs = map[string]string{"gems-power": "Power", "gems-bomb": "Bomb", "settler": "Play", "raider": "Play", "echo": "main"}

func catalog() *Catalog {
	return newCatalog(slices.Sorted(maps.Keys(funcs)), func(id string) string { return funcs[id] }, func(id string) []string {
		return []string{starter(funcs[id])}
	})
}

// starter does something, as a teacher's own may.
func starter(name string) string {
	return "package p\n\nfunc " + name + "() {\n\tfor range 3 {\n\t\tprint(1, 2)\n\t}\n}\n"
}

func define(names ...string) string {
	text := "package p\n"
	for _, name := range names {
		text += "func " + name + "() {}\n"
	}
	return text
}

// work defines functions that do something of their own.
func work(names ...string) string { return strings.ReplaceAll(define(names...), "{}", "{ print(7) }") }

type files = map[string]string

// tree makes a link of a file whose text is -> and a name.
func tree(all files) fs.FS {
	fsys := fstest.MapFS{}
	for name, text := range all {
		fsys[name] = &fstest.MapFile{Data: []byte(text)}
		if target, ok := strings.CutPrefix(text, "->"); ok {
			fsys[name] = &fstest.MapFile{Data: []byte(target), Mode: fs.ModeSymlink}
		}
	}
	return fsys
}

func TestSolutions(t *testing.T) {
	for _, test := range []struct {
		name   string
		search Search
		files  files
		want   string
	}{
		{"a workspace", Search{}, files{
			"gems-power/solution.go": define("Power"), "gems-power/more.go": define("more"), "gems-power/api.go": define("Gem"),
			"gems-power/solution_test.go": define("TestPower"), "raider/solution.go": define("Play"), ".git/x.go": define("Bomb"),
		}, "gems-power: gems-power/more.go gems-power/solution.go; raider: raider/solution.go"},
		{"inside a level's folder", Search{Folder: "raider"}, files{"bot.go": "not Go"}, "raider: bot.go"},
		{"names as people write them", Search{}, files{"Gems_Power (2).GO": "", "week 1/GemsBomb.go.txt": ""},
			"gems-bomb: week 1/GemsBomb.go.txt; gems-power: Gems_Power (2).GO"},
		{"by function", Search{Root: "d/solution (1).go"}, files{"d/solution (1).go": define("main", "Power"), "d/other.go": define("Bomb")}, "gems-power: d/solution (1).go"},
		{"after a missing brace", Search{}, files{"a.go": "package p\nfunc f() {\n\tif x {\n}\nfunc Power() {}"}, "gems-power: a.go"},
		{"not by a comment, a string or a method", Search{}, files{"a.go": "package p\n// func Power()\nvar s = `\nfunc Power()`\nfunc (t T) Power() {}"}, "skipped a.go"},
		{"two levels in one file", Search{}, files{"all.go": define("Power", "Bomb")}, "gems-bomb: all.go; gems-power: all.go"},
		{"a flat package", Search{}, files{
			"a.go": "package p\nfunc Power() { shared(limit) }", "b.go": define("Bomb"), "h.go": define("shared"),
			"c.go": "package p\nconst (\n\tother = 1\n\tlimit = 2\n)", "try.go": "package p\nfunc unused() { Power() }",
		}, "gems-bomb: b.go; gems-power: a.go c.go h.go; skipped try.go"},
		{"a second copy", Search{}, files{"gems-power/solution (1).go": define("Power"), "gems-power/solution.go": define("Power"), "old/a.go": define("Power")},
			"gems-power: gems-power/solution.go; skipped gems-power/solution (1).go; skipped old/a.go"},
		{"a file named for another level", Search{}, files{"gems-power/gems-bomb.go": define("Bomb")}, "gems-bomb: gems-power/gems-bomb.go"},
		{"a shared function", Search{}, files{"bot.go": define("Play")}, "skipped bot.go"},
		{"a shared function, and a name that tells", Search{}, files{"raider/solution.go": starter("Play"), "my_raider.go": work("Play"), "raiders.go": work("Play")},
			"raider: my_raider.go; skipped raider/solution.go; skipped raiders.go"},
		{"a program", Search{}, files{"main.go": define("main")}, "echo: main.go"},
		{"a level asked for", Search{Level: "raider"}, files{"bot.go": define("Play"), "settler/solution.go": define("Play")}, "raider: bot.go"},
		{"a level asked for, whatever the names", Search{Level: "raider", Root: "settler"}, files{"settler/a.go": "", "settler/b.go": ""}, "raider: settler/a.go settler/b.go"},
		{"a level asked for, and absent", Search{Level: "raider"}, files{"settler/solution.go": define("Play")}, ""},
		{"work beside the starter", Search{}, files{"gems-power/solution.go": starter("Power"), "mine.go": work("Power")}, "gems-power: mine.go; skipped gems-power/solution.go"},
		{"two levels in a file named for one", Search{}, files{"gems-power.go": work("Power", "Bomb")}, "gems-bomb: gems-power.go; gems-power: gems-power.go"},
		{"the second of them asked for", Search{Level: "gems-bomb"}, files{"gems-power.go": work("Power", "Bomb"), "b.go": ""}, "gems-bomb: gems-power.go; skipped b.go"},
		{"an archive that is named", Search{Root: "hw.zip"}, files{"hw.zip": zipped(files{"a.go": work("Power")})}, "gems-power: hw.zip/a.go"},
		{"an ignored file", Search{}, files{"gems-power/a.go": "//go:build ignore\n" + define("Power")}, ""},
		{"a link", Search{}, files{"gems-power/solution.go": "->../secret.txt", "raider": "->gems-power", "secret.txt": define("Power")},
			"skipped gems-power/solution.go; skipped raider"},
	} {
		result, err := catalog().Find(tree(test.files), test.search)
		solutions, skips := result.Solutions, result.Skipped
		var found []string
		for _, id := range slices.Sorted(maps.Keys(solutions)) {
			line := id + ":"
			for _, file := range solutions[id] {
				line += " " + file.Path
			}
			found = append(found, line)
		}
		for _, skip := range skips {
			found = append(found, "skipped "+skip.Path)
		}
		if got := strings.Join(found, "; "); err != nil || got != test.want {
			t.Errorf("%s: %v\ngot  %s\nwant %s", test.name, err, got, test.want)
		}
	}
}

func TestReading(t *testing.T) {
	fsys := fstest.MapFS{
		"a/solution.go": {Data: []byte("\xff\xfeg\x00o\x00\r\x00\n\x00")},
		"b/solution.go": {Data: []byte(strings.Repeat("// padding\n", maxFileSize/10))},
	}
	found, err := newCatalog([]string{"a", "b"}, func(string) string { return "" }, nil).Find(fsys, Search{})
	if err != nil {
		t.Fatal(err)
	}
	if got := found.Solutions["a"][0].Text; got != "go\n" {
		t.Errorf("UTF-16 is read as %q", got)
	}
	if err := found.Solutions["b"][0].Err; err == nil || !strings.Contains(err.Error(), "256 KB") {
		t.Errorf("a large file gives %v", err)
	}
}

func TestALevelIsReadOnlyIfItMayBeMeant(t *testing.T) {
	for file, search := range map[string]Search{"a/solution.go": {}, "a.go": {}, "loose.go": {Level: "a"}} {
		fsys := fstest.MapFS{file: {Data: []byte(define("A"))}}
		found, err := newCatalog([]string{"a", "other"}, func(id string) string {
			if id != "a" {
				t.Errorf("%s: level %q is read, though names settle everything", file, id)
			}
			return "A"
		}, nil).Find(fsys, search)
		if err != nil || len(found.Solutions["a"]) != 1 {
			t.Errorf("%s: found %v, with the error %v", file, found.Solutions, err)
		}
	}
}
