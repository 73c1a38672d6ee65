// Package browsertest opens the judge's pages in a real, headless Chromium.
//
//	page := browsertest.Open(t, html)
//	page.Click("#play")
//	if got := page.Text("#label"); got != "turn 2" { … }
//
// A test is skipped where Chromium is not installed. It fails if the page
// throws an exception or logs an error.
package browsertest

import (
	"context"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// ScreenshotsEnv names the variable that holds the folder for screenshots.
// Without it none are taken.
const ScreenshotsEnv = "JUDGE_SCREENSHOTS"

// timeout bounds the life of a browser, so that a hung page fails its test.
const timeout = 3 * time.Minute

// A Page is one tab. Its methods end the test when the browser reports an error.
type Page struct {
	t   testing.TB
	ctx context.Context
}

// Open starts a browser that lasts as long as the test, and loads html in it.
func Open(t testing.TB, html []byte) *Page {
	t.Helper()
	page := &Page{t, start(t)}
	page.watchConsole()
	page.Do(chromedp.EmulateViewport(1280, 800))
	page.Load(html)
	return page
}

// Load shows html from a file, as a user would open it. It is much quicker than another Open.
func (p *Page) Load(html []byte) {
	p.t.Helper()
	file := filepath.Join(p.t.TempDir(), "page.html")
	if err := os.WriteFile(file, html, 0o600); err != nil {
		p.t.Fatal(err)
	}
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(file), "/")}
	p.Do(chromedp.Navigate(address.String()))
}

// start launches Chromium. Given no profile, chromedp makes a fresh one, and
// removes it afterwards.
func start(t testing.TB) context.Context {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(find(t)),
		chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // Chromium's sandbox refuses root
		chromedp.WSURLReadTimeout(timeout),
	)
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	t.Cleanup(cancel)
	if err := chromedp.Do(ctx); err != nil {
		t.Fatalf("starting Chromium: %v", err)
	}
	return ctx
}

func find(t testing.TB) string {
	t.Helper()
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	t.Skip("this test needs a browser: install chromium, and put it on the PATH")
	return ""
}

func (p *Page) watchConsole() {
	ctx, stop := context.WithCancel(p.ctx)
	messages, done := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(done)
		for message, err := range messages {
			if err != nil {
				return
			}
			if message.IsException() || message.Type == chromedp.ConsoleError {
				p.t.Errorf("the page reports: %s", message)
			}
		}
	}()
	p.t.Cleanup(func() {
		stop()
		<-done
	})
}

// Do runs chromedp's own actions.
func (p *Page) Do(actions ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	if err := chromedp.Do(p.ctx, actions...); err != nil {
		p.t.Fatal(err)
	}
}

// Eval returns the value of a JavaScript expression.
func Eval[T any](p *Page, expression string) T {
	p.t.Helper()
	result, err := chromedp.Run(p.ctx, chromedp.Evaluate[T](expression))
	if err != nil {
		p.t.Fatalf("%s: %v", expression, err)
	}
	return result
}

// Click clicks the first element that a CSS selector matches, with the mouse.
func (p *Page) Click(selector string) {
	p.t.Helper()
	p.Do(chromedp.Click(chromedp.CSS(selector)))
}

// Text returns the text of the first element that a CSS selector matches.
func (p *Page) Text(selector string) string {
	p.t.Helper()
	return Eval[string](p, "document.querySelector("+strconv.Quote(selector)+").textContent")
}

// Wait returns once a JavaScript condition holds.
func (p *Page) Wait(condition string) {
	p.t.Helper()
	p.Do(chromedp.Poll[chromedp.Void](condition))
}

// Screenshot saves the whole page as name.png, if ScreenshotsEnv is set.
func (p *Page) Screenshot(name string) {
	p.t.Helper()
	folder := os.Getenv(ScreenshotsEnv)
	if folder == "" {
		return
	}
	const png = 100 // any lower quality gives a JPEG
	picture, err := chromedp.Run(p.ctx, chromedp.FullScreenshot(png))
	if err == nil {
		err = os.WriteFile(filepath.Join(folder, name+".png"), picture, 0o644)
	}
	if err != nil {
		p.t.Fatal(err)
	}
}
