package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/judge/judge/internal/testkit/browsertest"
	"github.com/judge/judge/judge"
)

// A tracePage is a browser that shows traces of calls on testdata/traced.go.txt.
type tracePage struct {
	*browsertest.Page
	t *testing.T
}

func (p tracePage) trace(call string, lines int) {
	p.t.Helper()
	source, err := os.ReadFile("testdata/traced.go.txt")
	if err != nil {
		p.t.Fatal(err)
	}
	target := &callTarget{task: judge.WithoutLevel(), call: call, solution: judge.Solution{Files: []judge.File{{Name: "<b>.go", Text: string(source)}}}}
	traced, err := target.task.Trace(p.t.Context(), target.solution, call, lines)
	if err != nil || traced.Trace == nil {
		p.t.Fatalf("%s was not traced: %v %+v", call, err, traced)
	}
	path := filepath.Join(p.t.TempDir(), "trace.html")
	if err := writeTracePage(path, target, traced); err != nil {
		p.t.Fatal(err)
	}
	html, err := os.ReadFile(path)
	if err != nil {
		p.t.Fatal(err)
	}
	p.Load(html)
}

func (p tracePage) press(keys ...string) {
	p.t.Helper()
	for _, key := range keys {
		p.Do(chromedp.KeyEvent(key))
	}
}

// until presses → until the line that is next holds some text.
func (p tracePage) until(text string) {
	p.t.Helper()
	found := fmt.Sprintf(`document.querySelector("#source .now")?.textContent.includes(%q) ?? false`, text)
	for !browsertest.Eval[bool](p.Page, found) {
		if browsertest.Eval[string](p.Page, "next.ariaDisabled") == "true" {
			p.t.Fatalf("no line with %q is reached", text)
		}
		p.press(kb.ArrowRight)
	}
}

// expect compares the text that can be seen in each element that a selector matches.
func (p tracePage) expect(selector string, want ...string) {
	p.t.Helper()
	got := browsertest.Eval[[]string](p.Page, `[...document.querySelectorAll(`+strconv.Quote(selector)+`)].map((shown) => {
		const copy = shown.cloneNode(true);
		copy.querySelectorAll(".unseen").forEach((part) => part.remove());
		return copy.textContent.replace(/\s+/g, " ").trim();
	})`)
	if !slices.Equal(got, want) {
		p.t.Errorf("%s reads %q, want %q", selector, got, want)
	}
}

// expectArrows compares where each arrow leads, as "the name beside its start→the text at its tip".
func (p tracePage) expectArrows(want ...string) {
	p.t.Helper()
	got := browsertest.Eval[[]string](p.Page, `[...document.querySelectorAll("#arrows g")].map((arrow) => {
		const [line, head] = arrow.children;
		const at = (shape, point) => { const { x, y } = new DOMPoint(point.x, point.y).matrixTransform(shape.getScreenCTM()); return document.elementFromPoint(x, y); };
		const target = at(head, { x: 4, y: 0 }).closest(".cell, .fields, td").cloneNode(true);
		target.querySelectorAll(".unseen").forEach((part) => part.remove());
		return at(line, line.getPointAtLength(0)).closest("tr").firstChild.textContent + "→" + target.textContent;
	})`)
	if !slices.Equal(got, want) {
		p.t.Errorf("the arrows are %q, want %q", got, want)
	}
}

// expectToFit checks the present step at both widths, and takes screenshots.
func (p tracePage) expectToFit(name string) {
	p.t.Helper()
	for _, width := range []int64{400, 1280} {
		p.Do(chromedp.EmulateViewport(width, 900))
		p.press(kb.ArrowLeft, kb.ArrowRight)
		if wide := browsertest.Eval[int64](p.Page, "document.documentElement.scrollWidth"); wide > width {
			p.t.Errorf("%s is %d px wide in %d", name, wide, width)
		}
		const smallest = `Math.min(...[...document.querySelectorAll("body *")].map((e) => parseFloat(getComputedStyle(e).fontSize)))`
		if size := browsertest.Eval[float64](p.Page, smallest); size < 12 {
			p.t.Errorf("%s has text of %v px", name, size)
		}
		p.Screenshot(fmt.Sprint("trace-", name, "-", width))
	}
}

func TestTraceInABrowser(t *testing.T) {
	browser := browsertest.Open(t, nil)
	for _, test := range []struct {
		name, call string
		check      func(tracePage)
	}{
		{"list", "Reverse(&Node{1, &Node{2, &Node{3, nil}}})", checkList},
		{"slices", "Overlap()", checkSlices},
		{"map", `Group("ax", "b", "ay")`, checkMap},
		{"recursion", "Fib(3)", checkStepping},
		{"goroutines", "Work(2)", checkGoroutines},
		{"long", "Table(12)", checkLongRun},
		{"markup", `Say("</script><!-- {{data}}")`, checkMarkup},
	} {
		t.Run(test.name, func(t *testing.T) {
			p := tracePage{browser, t}
			p.trace(test.call, 100)
			test.check(p)
			p.expectToFit(test.name)
		})
	}
}

func checkList(p tracePage) {
	p.until("done, head =")
	p.press(kb.ArrowRight)
	p.until("done, head =")
	p.expect("#source .before", "head.Next = done")
	p.expect("#heap tr:has(.changed) th", "Next")
	p.expectArrows("head→Value2Next", "done→Value1Nextnil", "next→Value3Nextnil", "Next→Value1Nextnil")
}

func checkSlices(p tracePage) {
	p.until("fmt.Println(all")
	p.expect(".frame tr", "alllen 4 cap 6", "frontlen 3 cap 6", "backlen 2 cap 4")
	p.expect(".view", "all [0:4], cap 6", "front [0:3], cap 6", "back [2:4], cap 4")
	p.expect(".cell .changed", "7")
	p.expect(".slot:has(.len.view2) .index", "2", "3")
	p.expect(".spare .index", "4", "5")
	p.expectArrows("all→00", "front→00", "back→27")
	p.expect("#printed", "")
	p.press(kb.End)
	p.expect("#printed", "[0 0 7 0] [0 0 7] [7 0]")
}

func checkMap(p tracePage) {
	p.until("return groups")
	p.expectArrows(`words→0"ax"`, `groups→"a"len 2"b"len 1`, `"a"→0"ax"`, `"b"→0"b"`)
}

func checkStepping(p tracePage) {
	p.until("a := Fib")
	p.press("o")
	p.expect("#source .now", "return a + Fib(n-2)")
	p.expect(".frame tr", "n3", "a1")
	p.press(kb.Home)
	p.until("return n")
	p.expect(".frame tr", "n3", "n2", "n1")
	p.press("U")
	p.expect(".frame tr", "n3", "n2", "a1")

	p.Click("#last")
	p.expect("#event", "Fib returns 2.")
	p.expect("#result", "Fib(3) got 2")
	p.Click("#first")
	p.press(kb.ArrowRight, kb.Tab, kb.Tab, kb.Enter) // a focused button has no use for an arrow, and Tab leads to Next
	browsertest.Eval[bool](p.Page, "slider.focus(), true")
	p.press(kb.ArrowRight) // the slider has, and must move by only one step
	if got := p.Text("#position"); !strings.HasPrefix(got, "Step 4 of ") {
		p.t.Errorf("three steps on, the page is at %q", got)
	}
	p.until("return n")
}

func checkGoroutines(p tracePage) {
	p.until("squares <- i")
	p.expect(".goroutine > h3", "Goroutine 1 waits to receive", "Goroutine 2 runs")
	p.expectArrows("squares→emptyunbuffered", "add→total", "captured squares→emptyunbuffered", "total→0")
}

func checkLongRun(p tracePage) {
	p.expect("#gap:not([hidden])", "This run is long, so 228 steps are left out after step 60.")
	browsertest.Eval[bool](p.Page, `slider.value = 59, slider.dispatchEvent(new Event("input"))`)
	p.press(kb.ArrowRight)
	p.expect("#position", "Step 289 of 328.")
	p.expect("#drawing .changed, #source .before")
	p.press(kb.End)
	p.expectArrows("table→0" + "00102030405060708090100110" + "len 12")
}

func checkMarkup(p tracePage) {
	const markup = "</script><!-- {{data}}"
	p.press(kb.End)
	p.expect("#printed", markup+"<img src=x onerror=alert(1)>")
	p.expect(".frame tr:first-child td", strconv.Quote(markup))
	p.expect("#source .stopped", `panic("</script>")`)
	p.expect("h1", "Trace of <b>.go")
	p.expect("img, h1 b, #file b")
}
