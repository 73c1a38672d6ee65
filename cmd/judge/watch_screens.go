package main

import (
	"context"
	"fmt"
	"strings"

	"github.com/judge/judge/cmd/judge/internal/display"
	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/judge"
	"github.com/judge/judge/levels"
)

// show replaces the screen with a page, what to do next, and the keys.
func (w *watcher) show(page *display.Page) {
	look := w.stdout.Look()
	var keys []string
	for key := range strings.FieldsSeq("h:hint t:task r:result c:try d:trace n:next p:previous l:list q:quit") {
		keys = append(keys, look.Strong(key[:1])+key[1:])
	}
	footer := w.advice() + "\n" + strings.Join(keys, "  ") + "\n"
	if w.typed != nil {
		footer = "Edit the call, and press Enter to try it. Esc goes back.\n"
	}
	footer = safetext.Wrap(w.notes.String()+footer, look.Width)
	w.notes.Reset()
	w.page = page
	w.stdout.Clear()
	fmt.Fprint(w.stdout, page.View(look, w.stdout.Rows()-strings.Count(footer, "\n")-1), footer)
	if w.typed != nil {
		w.stdout.Edit(prompt, w.typed)
	}
}

func (w *watcher) advice() string {
	look := w.stdout.Look()
	if !w.workspace.Has(w.current) {
		return fmt.Sprintf(`There is no %s. Quit, and run "judge init" to get it.`, w.solutionPath(w.current))
	}
	if w.last == nil || w.last.result.Verdict != judge.Passed {
		return fmt.Sprintf("Edit %s, and save it to have it judged.", look.Code(w.solutionPath(w.current)))
	}
	if progress, err := w.progress(); err == nil && w.nextLevel(progress) == "" {
		return look.Good(w.wellDone(progress))
	}
	return fmt.Sprintf("Press %s for the next level, %s.", look.Strong("n"), w.next())
}

// showWaiting says what is being done, until there is a page to show.
func (w *watcher) showWaiting(doing string) {
	w.page = nil
	if w.stdout.IsTerminal() {
		w.stdout.Clear()
		fmt.Fprintf(w.stdout, "%s…\n", doing)
	}
}

func (w *watcher) showResult() {
	w.record(w.last)
	w.show(display.NewPage(w.result()))
}

// result is the text of the last attempt, or "".
func (w *watcher) result() string {
	t := w.last
	if t == nil {
		return ""
	}
	look := w.stdout.Look()
	text := display.Level(look, t.result.Weighted(w.catalog.weight(t.id)), display.Details{ModelSteps: t.modelSteps})
	switch {
	case t.fault != nil:
		text += "\n" + safetext.Clean(t.fault.Error()) + "\n"
	case t.level.Kind == levels.Game && t.result.Verdict == judge.WrongAnswer:
		text += "\n" + display.Commands(look, display.Command{Line: "judge submit " + t.id + " --replay match.html", Does: "watch the match"})
	case t.showsModel:
		text += "\n" + display.Commands(look, solutionCommand(t.id))
	case t.started && t.result.ToTrace(t.level) != nil:
		text += "\nPress " + look.Strong("d") + " to trace this case line by line.\n"
	}
	return text
}

// showHints keeps the failure in view, since a hint is read beside it.
func (w *watcher) showHints() {
	level := w.catalog.peek(w.current)
	hints := display.Hints(w.stdout.Look(), level.ID, level.Hints, w.revealHints(level, 1))
	w.show(display.NewPage(strings.TrimPrefix(w.result()+"\n"+hints, "\n")).Reveal("Hint "))
}

func (w *watcher) showTask(ctx context.Context) {
	text, err := w.statement(ctx, w.catalog.peek(w.current))
	if err != nil {
		w.showTrouble(err)
		return
	}
	w.show(display.NewPage(text))
}

func (w *watcher) showList() {
	progress, err := w.progress()
	if err != nil {
		w.showTrouble(err)
		return
	}
	entries, err := w.entries(progress)
	if err != nil {
		w.showTrouble(err)
		return
	}
	w.show(display.NewPage(display.List(w.stdout.Look(), entries, w.current)).Reveal(w.current))
}

func (w *watcher) showTrouble(err error) {
	w.show(display.NewPage(w.stdout.Look().Bad("judge: ") + safetext.Clean(err.Error())))
}
