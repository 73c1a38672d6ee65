package main

import (
	"cmp"
	"context"
	"strings"

	"github.com/judge/judge/cmd/judge/internal/display"
	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/judge"
	"github.com/judge/judge/judge/report/text"
)

// This file has the keys of "judge watch" that try and trace a call.

const prompt = "try> "

// target readies the current level's solution for a call. Its task must be closed.
func (w *watcher) target(call string) (*callTarget, error) {
	t := &callTarget{id: w.current, call: call}
	level, err := w.catalog.named(w.current)
	if err == nil {
		t.solution, err = w.solution()
	}
	if err == nil {
		t.task, err = judge.Prepare(level, judge.DefaultSeed)
	}
	return t, err
}

// askForCall begins the typing of a call: the one that was just tried, or else the one that fails, or else an example.
func (w *watcher) askForCall(ctx context.Context) {
	call := ""
	if w.tried {
		call = w.lastCall
	} else if w.last != nil {
		if group := w.last.result.ToShow(); group != nil && group.Failure != nil {
			call = strings.ReplaceAll(group.Failure.Call, "\n", " && ") // the commands that run a program
		}
	}
	if call == "" {
		if target, err := w.target(""); err == nil { // else trying says what is wrong
			call, _ = target.task.ExampleCall(ctx)
			target.task.Close()
		}
	}
	w.typed = display.NewLine(call, w.lastCall)
	w.show(cmp.Or(w.page, display.NewPage("")))
}

// typeCall takes a key while a call is being typed.
func (w *watcher) typeCall(ctx context.Context, key rune) {
	ending, call := w.typed.Press(key), w.typed.String()
	if ending == display.Typing {
		w.stdout.Edit(prompt, w.typed)
		return
	}
	if w.typed = nil; ending == display.Cancelled || call == "" {
		w.show(cmp.Or(w.page, display.NewPage("")))
		return
	}
	w.lastCall, w.tried = call, true
	w.startCall(ctx, "Trying the call", call, func(ctx context.Context, target *callTarget, look text.Look) (string, error) {
		trial, err := target.task.Try(ctx, target.solution, call)
		return text.Trial(trial, look), err
	})
}

// traceCall traces the call that was just tried, or else the one that fails, or else an example.
func (w *watcher) traceCall(ctx context.Context) {
	call := ""
	if w.tried {
		call = w.lastCall
	}
	w.startCall(ctx, "Tracing", call, func(ctx context.Context, target *callTarget, look text.Look) (string, error) {
		traced, err := target.task.Trace(ctx, target.solution, call, terminalLines)
		return traceText(ctx, target, traced, look), err
	})
}

// startCall has run make a page in the background, so that a save or a key can cut it short.
func (w *watcher) startCall(ctx context.Context, doing, call string, run func(context.Context, *callTarget, text.Look) (string, error)) {
	w.stopJudging()
	target, err := w.target(call)
	if err != nil {
		w.showTrouble(err)
		return
	}
	w.showWaiting(doing)
	ctx, w.abandon = context.WithCancel(ctx)
	called, look := make(chan string, 1), w.stdout.Look()
	w.called = called
	go func() {
		page, err := run(ctx, target, look)
		if target.task.Close(); err != nil {
			page = look.Bad("judge: ") + safetext.Clean(err.Error())
		}
		called <- page
	}()
}
