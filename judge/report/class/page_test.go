package class

import (
	"bytes"
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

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
	first, total, mixed := gems[0].Kind + ` + "`" + hostile + "`" + `[:0], 0, 0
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
	_, err = classgen.Write(dir, classgen.Options{Students: 3, Levels: course.Levels, Mistaken: 70})
	check(t, err)
	roster := "username,name,email\nada," + hostile + ",\nbob,\"Großmann-Đurić, Łukasz Bjørn\",lg7@example.edu\n"
	for i := range absentees {
		roster += fmt.Sprintf("zz%04d,,\n", i)
	}
	for name, text := range map[string]string{
		"ada/solution.go": crashing,
		"bob/solution.go": strings.NewReplacer("total", "t", "mixed", "other", "\n\t\t\t", " ").Replace(crashing),
		"roster.csv":      roster,
	} {
		write(t, filepath.Join(dir, name), text)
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

func press(page *browsertest.Page, keys string) { page.Do(chromedp.KeyEvent(keys)) }

func waitForViewer(page *browsertest.Page, title string) {
	page.Wait(fmt.Sprintf(`viewer.open && $("viewer-title").textContent.includes(%q)`, title))
}

// waitForFocus waits until the viewer is closed, and the element that a selector matches has the focus.
func waitForFocus(page *browsertest.Page, selector string) {
	page.Wait(fmt.Sprintf(`!viewer.open && !location.hash.includes("=") && document.activeElement.matches(%q)`, selector))
}

func TestPage(t *testing.T) {
	class := gradedClass(t, 3)
	class.Levels[0].Due = time.Date(2026, 10, 1, 23, 59, 0, 0, time.UTC)
	class.Assignments = []classroom.Assignment{{Name: "hw1", Levels: []string{"gems-power"}, MaxScore: 10}}
	for i := range class.Students {
		class.Students[i].Assignments = []classroom.Total{class.Students[i].Total}
	}
	ada, bob, last := &class.Students[0], &class.Students[1], class.Students[len(class.Students)-2:]
	ada.Levels[0].Commit = classroom.Commit{Hash: "0123456789abcdef", Date: class.Levels[0].Due}
	ada.Later = &classroom.Later{Total: classroom.Total{Score: 9}}
	ada.Unmatched = []classroom.Unmatched{{Path: "notes.go", Reason: "it solves no level"}}
	bob.Team, bob.IDNumber, bob.Grade = "Night Owls", "4711", new(classroom.Points(750))
	bob.Assignments[0].Override = &classroom.Override{Judged: 4, Reason: "after a talk"}
	last[0].Ungraded, last[0].Doubt = true, "two uploads have this name"
	last[1].Excused = true
	page := openPage(t, class)
	page.Screenshot("class")
	for _, part := range []struct {
		name string
		test func(*testing.T, *browsertest.Page)
	}{
		{"contents", testContents}, {"mistakes", testLessons}, {"search", testSearch},
		{"history", testHistory}, {"similar", testClusters}, {"narrow", testNarrow},
	} {
		t.Log(part.name)
		part.test(t, page)
	}
	if browsertest.Eval[bool](page, `document.title !== "Go 101" || document.images.length > 0`) {
		t.Error("a student's text became markup")
	}
}

func testContents(t *testing.T, page *browsertest.Page) {
	wantText(t, page, "#unsettled", "Blank grades: 1", "match no student: 1", "not judged: 1")
	wantText(t, page, "#settle", "zz0001 two uploads have this name", "roster.csv", "notes.go: it solves no level", "Handed in nothing: 2")
	wantText(t, page, "#overview", "gems-power: one kind")
	wantText(t, page, "#students", "0123456789", "self-reported", hostile, "Łukasz Bjørn", "Night Owls")
	wantText(t, page, "#grid td:last-child", "9")
	for id, want := range map[string]string{"bob": "7.5*", "zz0001": "?", "zz0002": "EX"} {
		wantText(t, page, `[data-id="`+id+`"] .total`, want)
	}
}

func testLessons(t *testing.T, page *browsertest.Page) {
	wantText(t, page, ".mistake", "2 of 5", "no case for an empty input", "CombinedPower([]Gem{})", "index out of range", hostile)
	wantText(t, page, ".mistake .marked", "gems[0].Kind")
	wantText(t, page, "#not-started", "gems-power, no solution: 3")
	if text := page.Text("#mistakes"); strings.Contains(text, "ada") || strings.Contains(text, "bob") {
		t.Errorf("a student is named before anyone asks:\n%s", text)
	}
	page.Click(".mistake .who summary")
	page.Click(".mistake .who a")
	waitForViewer(page, "ada")
	page.Screenshot("class-student")
	wantText(t, page, "#left", "// "+hostile)
	wantText(t, page, "#left .marked", "gems[0].Kind")
	wantText(t, page, "#right", "CombinedPower([]Gem{})", "index out of range", hostile)
	press(page, kb.ArrowRight)
	waitForViewer(page, "bob")
	wantText(t, page, "#sum", "hw1: set to 4 by the teacher")
	press(page, kb.Escape)
	waitForFocus(page, ".who a:last-child")

	page.Click("#project")
	if shown := browsertest.Eval[string](page, "document.body.innerText"); strings.Contains(shown, "bob") || !strings.Contains(shown, "empty input") {
		t.Errorf("projected, the page shows:\n%s", shown)
	}
	page.Click("#project")
}

func testSearch(t *testing.T, page *browsertest.Page) {
	for query, want := range map[string]string{
		"lukasz": "bob", "BJORN grossmann": "bob", "Bjoern": "bob", "duric, łukasz": "bob", "Đuric\u0301": "bob",
		"lg7@example": "bob", "4711": "bob", "owls night": "bob", " BOB ": "bob", "zz": "zz0000 zz0001 zz0002", "bob ada": "",
	} {
		got := browsertest.Eval[string](page, fmt.Sprintf(`filter.value = %q, filter.oninput(), [...grid.tBodies[0].rows].map((row) => row.dataset.id).join(" ")`, query))
		if got != want {
			t.Errorf("%q finds %q, want %q", query, got, want)
		}
	}
	page.Wait(`(filter.value = "", filter.focus(), true)`)
	press(page, "lukasz"+kb.Enter)
	waitForViewer(page, "bob")
	page.Click("#close")
	waitForFocus(page, "#filter")
}

func testHistory(t *testing.T, page *browsertest.Page) {
	const cell = `[data-id="bob"] td:nth-child(3)`
	page.Click(`nav [href="#students"]`)
	page.Click(cell)
	waitForViewer(page, "bob")
	if got := browsertest.Eval[string](page, "location.hash"); got != "#student=bob&level=gems-power" {
		t.Errorf("the address ends in %s", got)
	}
	page.Wait("(history.back(), true)")
	waitForFocus(page, cell)
	page.Wait("(history.forward(), true)")
	waitForViewer(page, "bob")
	press(page, kb.Escape)
	waitForFocus(page, cell)

	page.Wait(`(location.hash = "student=ada", true)`)
	waitForViewer(page, "ada")
	page.Do(chromedp.Reload())
	waitForViewer(page, "ada")
	page.Click("#close")
	waitForFocus(page, `[data-id="ada"] th`)
}

func testClusters(t *testing.T, page *browsertest.Page) {
	wantText(t, page, ".cluster", hostile+" (ada) and Großmann-Đurić, Łukasz Bjørn (bob)", "gems-power 100%")
	page.Click(".cluster a")
	page.Wait(`$("right").textContent.includes("other++")`)
	page.Screenshot("class-cluster")
	wantText(t, page, "#left .marked", "first")
	page.Click("#close")
	waitForFocus(page, ".cluster a")
}

func testNarrow(t *testing.T, page *browsertest.Page) {
	page.Do(chromedp.EmulateViewport(400, 800))
	page.Wait(`(document.querySelectorAll("details").forEach((d) => d.open = true), true)`)
	page.Screenshot("class-narrow")
	if !browsertest.Eval[bool](page, `document.documentElement.scrollWidth <= innerWidth`) {
		t.Error("the page scrolls sideways")
	}
	page.Click(`[data-id="ada"] td:nth-child(3)`)
	waitForViewer(page, "ada")
	if !browsertest.Eval[bool](page, `viewer.scrollWidth <= viewer.clientWidth && $("close").getBoundingClientRect().right <= 400`) {
		t.Error("the viewer is too wide")
	}
}

func TestPageOfALargeClass(t *testing.T) {
	class := gradedClass(t, packAbove)
	class.Students[400].Grade = new(classroom.Points(1050))
	page := openPage(t, class)
	wantText(t, page, "#shown", "100 of 505")
	page.Wait(`(filter.focus(), true)`)
	press(page, kb.Tab+kb.ArrowRight+kb.ArrowUp+kb.Enter+kb.Enter+kb.ArrowDown)
	wantText(t, page, "#grid :focus", "10.5")
	press(page, strings.Repeat(kb.PageDown, 6)+kb.End)
	waitForFocus(page, "tr:nth-child(121) td:last-child")
	page.Wait(`grid.dispatchEvent(new KeyboardEvent("keydown", {key: "End", ctrlKey: true}))`)
	waitForFocus(page, "tr:last-child td:last-child")
	wantText(t, page, "#shown", "405 to 505 of 505")
	press(page, kb.Tab)
	waitForFocus(page, "#more")

	page.Wait(`(filter.value = "BOB", filter.oninput(), filter.focus(), true)`)
	press(page, kb.ArrowDown+kb.End+kb.Enter)
	waitForViewer(page, "bob")
	wantText(t, page, "#left", "other++")
}
