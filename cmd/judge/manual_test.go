package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// TestTheManual follows the pages as a reader would. A block of YAML or
// Go names its file in its first line. A console block has commands and what
// they print, where a line of "…" stands for any lines.
func TestTheManual(t *testing.T) {
	blocks := regexp.MustCompile("(?ms)^```(yaml|go|console)\n(.*?)^```$")
	for _, page := range []string{"first-level.md", "first-bot.md", "teaching.md", "level-format.md", "concurrency.md", "courses.md"} {
		t.Run(page, func(t *testing.T) {
			t.Parallel()
			text, err := os.ReadFile(filepath.Join("../../docs", page))
			if err != nil {
				t.Fatal(err)
			}
			dir, commands := t.TempDir(), 0
			for _, block := range blocks.FindAllStringSubmatch(string(text), -1) {
				if block[1] != "console" {
					saveBlock(t, dir, block[2])
					continue
				}
				for _, session := range strings.Split("\n"+block[2], "\n$ ")[1:] {
					command, printed, _ := strings.Cut(session, "\n")
					if folder, ok := strings.CutPrefix(command, "cd "); ok {
						dir = filepath.Join(dir, folder)
						continue
					}
					// Checking a whole course is slow. An export also compiles each level,
					// and compares its reference with the written answers.
					if strings.Contains(printed, "…\nChecked ") && !strings.Contains(printed, "✗") && !*slow {
						command = strings.Replace(command, "check", "export", 1) + " --out .edition"
						printed = "…"
					}
					typeCommand(t, dir, command, printed)
					commands++
				}
			}
			if commands == 0 {
				t.Error("the page has no commands")
			}
		})
	}
}

func saveBlock(t *testing.T, dir, block string) {
	t.Helper()
	heading, rest, _ := strings.Cut(block, "\n")
	name, continued := strings.CutSuffix(strings.TrimLeft(heading, "#/ "), ", continued")
	if extension := filepath.Ext(name); extension != ".yaml" && extension != ".go" {
		t.Fatalf("the block that begins %q names no file", heading)
	}
	path := filepath.Join(dir, name)
	if continued {
		old, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		block = string(old) + rest
	}
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(block), 0o666)); err != nil {
		t.Fatal(err)
	}
}

func typeCommand(t *testing.T, dir, command, printed string) {
	t.Helper()
	words := strings.Fields(command)
	cmd := exec.CommandContext(t.Context(), words[0], words[1:]...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), "XDG_CACHE_HOME="+t.TempDir())
	output, err := cmd.CombinedOutput()
	if failing := strings.Contains(printed, "✗"); failing != (err != nil) {
		t.Errorf("$ %s\nended with %v", command, err)
	}
	want := strings.ReplaceAll(regexp.QuoteMeta(strings.TrimSpace(printed)+"\n"), "…\n", "(.*\n)*")
	if got := strings.TrimSpace(filepath.ToSlash(string(output))) + "\n"; !regexp.MustCompile("^" + want + "$").MatchString(got) {
		t.Errorf("$ %s\n%s\nbut the page says\n%s", command, got, printed)
	}
}
