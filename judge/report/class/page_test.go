package class

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/judge/judge/internal/testkit/browsertest"
	"github.com/judge/judge/internal/testkit/classgen"
	"github.com/judge/judge/judge/classroom"
	"github.com/judge/judge/levels"
)

const (
	hostile = `</script><img src=x onerror="document.title='broken'"><!--`

	crashing = `package solution

// ` + hostile + `
func CombinedPower(gems []Gem) int {
	println(` + "`" + hostile + "`" + `)
	first, total, mixed := gems[0].Kind, 0, 0
	for i := len(gems) - 1; i >= 0; i-- {
		total += gems[i].Power
		if first != gems[i].Kind {
			mixed++
		}
	}
	return map[bool]int{true: total, false: total * len(gems)}[mixed > 0]
}
`
)

// gradedClass has a few generated students, two who copied, and absentees.
func gradedClass(t *testing.T, absentees int) *classroom.Class {
	t.Helper()
	level, err := levels.BuiltinLevel("gems-power")
	check(t, err)
	course, dir := &levels.Course{Title: "Go 101", Levels: []*levels.Level{level}}, t.TempDir()
	_, err = classgen.Write(dir, classgen.Options{Students: 6, Levels: course.Levels, Mistaken: 70})
	check(t, err)
	roster := "username,name\nada," + hostile + "\n"
	for i := range absentees {
		roster += fmt.Sprintf("zz%04d,\n", i)
	}
	for name, text := range map[string]string{
		"ada/solution.go": crashing,
		"bob/solution.go": strings.NewReplacer("total", "t", "mixed", "other", "\n\t\t\t", " ").Replace(crashing),
		"roster.csv":      roster,
	} {
		check(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o777))
		check(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666))
	}
	class, err := classroom.Grade(t.Context(), dir, classroom.Options{Course: course, Roster: filepath.Join(dir, "roster.csv")})
	check(t, err)
	t.Cleanup(func() { check(t, class.Close()) })
	return class
}

func openPage(t *testing.T, class *classroom.Class) *browsertest.Page {
	t.Helper()
	var html bytes.Buffer
	check(t, writePage(&html, class))
	return browsertest.Open(t, html.Bytes())
}

func wantText(t *testing.T, page *browsertest.Page, selector string, wants ...string) {
	t.Helper()
	got := page.Text(selector)
	for _, want := range wants {
		if !strings.Contains(got, want) {
			t.Errorf("%s lacks %q:\n%s", selector, want, got)
		}
	}
}

func TestPage(t *testing.T) {
	class := gradedClass(t, 1)
	class.Levels[0].Due = time.Date(2026, 10, 1, 23, 59, 0, 0, time.UTC)
	class.Students[0].Levels[0].Commit = classroom.Commit{Hash: "0123456789abcdef", Date: class.Levels[0].Due}
	class.Students[0].Later = &classroom.Later{Total: classroom.Total{Score: 9}}
	page := openPage(t, class)
	page.Screenshot("class")
	wantText(t, page, "#overview", "Handed in nothing: 1", "roster.csv", "gems-power: one kind")
	wantText(t, page, "#students", "0123456789", "self-reported", hostile)
	wantText(t, page, "#grid td:last-child", "9")
	wantText(t, page, "#mistakes", "recognised mistake", "index out of range [N] with length N")

	page.Click(`#mistakes [data-student="0"]`)
	page.Wait(`document.getElementById("viewer").open`)
	page.Screenshot("class-student")
	wantText(t, page, "#left", "// "+hostile)
	wantText(t, page, "#left .marked", "gems[0].Kind")
	wantText(t, page, "#right", "CombinedPower([]Gem{})", "index out of range", hostile)
	page.Click("#next")
	page.Wait(`document.getElementById("viewer-title").textContent.startsWith("bob")`)
	page.Click("#close")

	wantText(t, page, "#pairs tr", "ada and bob", "gems-power 100%")
	page.Click("#pairs button")
	page.Wait(`document.getElementById("viewer-title").textContent === "ada and bob"`)
	page.Screenshot("class-pair")
	wantText(t, page, "#left", "mixed++")
	wantText(t, page, "#right", "other++")
	if browsertest.Eval[bool](page, `document.title !== "Go 101" || document.images.length > 0`) {
		t.Error("a student's text became markup")
	}
}

func TestPageOfALargeClass(t *testing.T) {
	class := gradedClass(t, packAbove)
	class.Students[400].Score = 11
	page := openPage(t, class)
	const visible = `document.querySelectorAll("#grid tbody tr")`
	wantText(t, page, "#shown", "100 of 508")
	page.Click("#grid thead th:nth-child(2) button")
	page.Click("#grid thead th:nth-child(2) button")
	if best := browsertest.Eval[string](page, visible+"[0].cells[1].textContent"); best != "11" {
		t.Errorf("sorted by score, the first has %s", best)
	}
	page.Wait(`(filter.value = "BOB", filter.oninput(), ` + visible + `.length === 1)`)
	page.Click("#grid tbody tr td:last-child")
	page.Wait(`document.getElementById("viewer").open`)
	wantText(t, page, "#left", "other++")
}
