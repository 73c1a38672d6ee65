package handin

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/judge/judge/judge/classroom/internal/roster"
	"github.com/judge/judge/judge/internal/filetree"
)

// zipped takes NAME or NAME=CONTENTS for each entry.
func zipped(t *testing.T, entries ...string) string {
	t.Helper()
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	for _, entry := range entries {
		name, contents, _ := strings.Cut(entry, "=")
		file, err := w.Create(name)
		if err == nil && contents != "" {
			_, err = file.Write([]byte(contents))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return data.String()
}

func openZip(t *testing.T, prefix, data string) (*Pile, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "class.zip")
	if err := os.WriteFile(path, []byte(data), 0o666); err != nil {
		t.Fatal(err)
	}
	pile, err := Open(path, Options{Prefix: prefix, Roster: roster.NewIndex(nil), IsLevel: func(id string) bool { return id == "total" || id == "part-2" }})
	if err == nil {
		t.Cleanup(func() { _ = pile.Close() })
	}
	return pile, err
}

func describe(pile *Pile) (lines []string) {
	for _, h := range pile.Handins {
		line := h.Name
		if h.Uploaded {
			line += " #" + h.CanvasID + h.Participant
		}
		if h.Late {
			line += " late"
		}
		line += ":"
		_ = fs.WalkDir(filetree.NewFS(h.Tree), ".", func(path string, entry fs.DirEntry, err error) error {
			if err != nil {
				line += " !" + err.Error()
			} else if !entry.IsDir() {
				line += " " + path
			}
			return nil
		})
		lines = append(lines, line)
	}
	for _, stray := range pile.Strays {
		lines = append(lines, "stray "+stray.Path)
	}
	return lines
}

func TestZips(t *testing.T) {
	for name, test := range map[string]struct {
		prefix  string
		entries []string
		want    []string
	}{
		"Canvas": {"", []string{
			"lovelaceada_1021_555_total-1.go", "lovelaceada_1021_556_part-2.go", "lovelaceada_1021_557_01_more.go",
			"lovelaceada_1021_558_essay.pdf", "lovelaceada_1021_559_total-2.go", "müllerzoë_LATE_7_9_work.zip=" + zipped(t, "total/solution.go"),
			"liwei_8_text.html", "liwei_9_10_bad.zip=x", "LATE_anon_a1B2c_11_solution.go", "notes.txt",
		}, []string{
			"anon_a1B2c # late: solution.go", "liwei #8: text.html", "liwei #9: bad.zip",
			"lovelaceada #1021: 01_more.go essay.pdf part-2.go total.go upload 5/total.go", "müllerzoë #7 late: work.zip",
			"stray notes.txt",
		}},
		"Moodle, in folders": {"", []string{
			"Ada Lovelace_17_assignsubmission_file/total/solution.go", "Ada Lovelace_17_assignsubmission_onlinetext/onlinetext.html",
			"Bob Li_18_assignsubmission_file_/a.go", "Default group_assignsubmission_file/b.go",
		}, []string{
			"Ada Lovelace #17: onlinetext.html total/solution.go", "Bob Li #18: a.go", "Default group #: b.go",
		}},
		"Moodle, flat, zipped again": {"", []string{"all/Ada_17_assignsubmission_file_my_1_2_x.go"}, []string{"Ada #17: my_1_2_x.go"}},
		"a folder zipped on a Mac":   {"", []string{"class/", "class/ada/a.go", "class/bob/", "class/.DS_Store", "__MACOSX/class/._ada"}, []string{"ada: a.go", "bob:"}},
		"a dated file among folders": {"", []string{"ada/", "scores_2026_10_01.csv"}, []string{"ada:", "stray scores_2026_10_01.csv"}},
		"one student":                {"", []string{"ada/total/a.go", "ada/part-2/a.go"}, []string{"ada: part-2/a.go total/a.go"}},
		"zipped on Windows":          {"", []string{`ada\total\a.go`, "bob/l\xf6sung.go"}, []string{"ada: total/a.go", "bob: l\ufffdsung.go"}},
		"names that lead outside": {"", []string{"ada/a.go", "ada/a.go", "../b.go", "/c.go", "ada/../bob/d.go", "ada/a.go/e.go"},
			[]string{"ada: a.go", "stray ada/a.go", "stray ../b.go", "stray /c.go", "stray ada/../bob/d.go", "stray ada/a.go/e.go"}},
		"a prefix": {"hw1", []string{"HW1-mary-jane/", "hw1-x/", "hw10-ada/", "hw2-ada/", "hw1/"},
			[]string{"mary-jane:", "x:", "stray hw1", "stray hw10-ada", "stray hw2-ada"}},
	} {
		pile, err := openZip(t, test.prefix, zipped(t, test.entries...))
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if diff := cmp.Diff(test.want, describe(pile)); diff != "" {
			t.Errorf("%s:\n%s", name, diff)
		}
	}
}

func TestNotAZip(t *testing.T) {
	if _, err := openZip(t, "", "package main"); err == nil || !strings.Contains(err.Error(), "class.zip: it is not a zip file") {
		t.Errorf("got %v", err)
	}
}
