package main

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"
)

func TestGeneratedFilesAreUpToDate(t *testing.T) {
	files, err := generate(os.DirFS(".."))
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range files {
		if got, _ := os.ReadFile("../" + name); strings.ReplaceAll(string(got), "\r\n", "\n") != string(want) {
			t.Errorf("%s is out of date; run go generate", name)
		}
	}
}

func TestAFolderIsAllThatAPackageNeeds(t *testing.T) {
	files, err := generate(fstest.MapFS{
		"pkg/unicode/utf16/table.go": {Data: []byte("package utf16\n//bind:all\n")},
		"pkg/unicode/utf16/_own.go":  {Data: []byte("package utf16\nfunc Encode(s []rune) []uint16\n")},
	})
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{
		"packages.go":                  `{"unicode/utf16", unicodeutf16pkg.Package}`,
		"pkg/unicode/utf16/_api.go":    "func Decode(s []uint16) []rune",
		"pkg/unicode/utf16/symbols.go": "return std.Decode\n",
	} {
		if got := string(files[name]); !strings.Contains(got, want) || strings.Contains(got, "Encode(") || strings.Contains(got, "Encode\n") {
			t.Errorf("%s should have %q, and not Encode:\n%s", name, want, got)
		}
	}
}

func TestAFolderThatCannotWorkIsRefused(t *testing.T) {
	for table, want := range map[string]string{"package cmp": "offers nothing", "package cmp\n//bind:all": "cmp.Compare is generic"} {
		if _, err := generate(fstest.MapFS{"pkg/cmp/table.go": {Data: []byte(table)}}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v; want %q", table, err, want)
		}
	}
}

func TestOnlyTheListedNamesAreBound(t *testing.T) {
	files, err := generate(fstest.MapFS{
		"pkg/container/list/table.go": {Data: []byte("package list\n//bind:only El* List\n//bind:omit Element.Value List.Init\n")},
		"pkg/container/list/_len.go":  {Data: []byte("package list\nfunc (*List) Len() int { return 0 }\n")},
	})
	if err != nil {
		t.Fatal(err)
	}
	got := string(files["pkg/container/list/_api.go"]) + string(files["pkg/container/list/symbols.go"])
	for text, want := range map[string]bool{
		"Next()": true, "Front()": true, "embed _len.go": true, `Omitted: "New Element.Value List.Init"`: true,
		"std.New": false, "Value any": false, "Init()": false, "Len()": false,
	} {
		if strings.Contains(got, text) != want {
			t.Errorf("has %q: %t, want %t:\n%s", text, !want, want, got)
		}
	}
}

func TestAStandInIsBoundInsteadOfGosOwn(t *testing.T) {
	files, err := generate(fstest.MapFS{
		"pkg/unicode/table.go":           {Data: []byte("package unicode\n//bind:only IsDigit\n")},
		"pkg/unicode/utf16/table.go":     {Data: []byte("package utf16\n//bind:all\n")},
		"standin/unicode/utf16/utf16.go": {Data: []byte("package utf16\n")},
	})
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{
		"pkg/unicode/symbols.go":       `std "unicode"`,
		"pkg/unicode/utf16/symbols.go": `std "` + stdlib + `/standin/unicode/utf16"`,
		"pkg/unicode/utf16/_api.go":    "func Decode(s []uint16) []rune",
	} {
		if got := string(files[name]); !strings.Contains(got, want) {
			t.Errorf("%s should have %q:\n%s", name, want, got)
		}
	}
}
