package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/judge/judge/internal/testkit/classgen"
)

// tournament plays 8 bots of one strategy, and 30 of two.
func (b *bench) tournament() error {
	if _, err := b.playBots(8, "gems-war"); err != nil {
		return err
	}
	_, err := b.playBots(30, "gems-war", "gems-raider")
	return err
}

// league compares 300 bots with 30.
func (b *bench) league() error {
	small, err := b.playBots(30, "gems-war", "gems-raider")
	if err != nil {
		return err
	}
	large, err := b.playBots(300, "gems-war", "gems-raider")
	if err == nil {
		fmt.Printf("  ten times the bots take %.1f times as long, and %.1f times the processor time\n",
			large.time.Seconds()/small.time.Seconds(), large.processor.Seconds()/small.processor.Seconds())
	}
	return err
}

// tournamentUsage counts the workers too.
type tournamentUsage struct {
	time, processor time.Duration
	peakMB          int64 // of all processes at once; 0 where the system does not say
}

func (b *bench) playBots(students int, styles ...string) (used tournamentUsage, err error) {
	dir, err := os.MkdirTemp(b.dir, "")
	if err != nil {
		return used, err
	}
	class, out := filepath.Join(dir, "class"), filepath.Join(dir, "out")
	bots, err := classgen.WriteBots(class, students, styles...)
	if err != nil {
		return used, err
	}
	if used, err = watched(exec.Command(b.judge, "tournament", class, "--level", "gems-war", "--out", out, "--seed", "bench")); err != nil {
		return used, err
	}
	ranks, matches, err := readRanks(filepath.Join(out, "tournament.json"))
	if err != nil {
		return used, err
	}
	page, err := os.Stat(filepath.Join(out, "tournament.html"))
	if err != nil {
		return used, err
	}
	fmt.Printf("  %d bots, %d matches: %.1f s, %.1f s of processor, %d MB with workers, a page of %.1f MB\n",
		students, matches, used.time.Seconds(), used.processor.Seconds(), used.peakMB, float64(page.Size())/1e6)
	for style, id := range styles {
		alike := slices.DeleteFunc(slices.Clone(bots), func(bot classgen.Bot) bool { return bot.Style != style })
		fmt.Printf("    rank correlation with their pace, of the %d that play like the model of %s: %.3f\n", len(alike), id, spearman(alike, ranks))
	}
	return used, nil
}

// watched runs a command, and samples the memory of it and its children.
func watched(cmd *exec.Cmd) (used tournamentUsage, err error) {
	var output strings.Builder
	cmd.Stdout, cmd.Stderr = &output, &output
	start := time.Now()
	if err := cmd.Start(); err != nil {
		return used, err
	}
	done := make(chan error)
	go func() { done <- cmd.Wait() }()
	for ticks := time.Tick(100 * time.Millisecond); ; {
		select {
		case <-ticks:
			used.peakMB = max(used.peakMB, familyMB(cmd.Process.Pid))
		case err := <-done:
			if err != nil {
				return used, fmt.Errorf("%v: %w\n%s", cmd.Args, err, &output)
			}
			used.time, used.processor = time.Since(start), cmd.ProcessState.UserTime()+cmd.ProcessState.SystemTime()
			return used, nil
		}
	}
}

// familyMB adds up the resident memory of a process and its children, as Linux gives it.
// Pages that they share are counted for each.
func familyMB(pid int) int64 {
	family := []string{fmt.Sprint(pid)}
	lists, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/children", pid))
	for _, list := range lists {
		children, _ := os.ReadFile(list) // the thread may have ended
		family = append(family, strings.Fields(string(children))...)
	}
	var pages int64
	for _, member := range family {
		var size, resident int64
		statm, _ := os.ReadFile("/proc/" + member + "/statm")
		if _, err := fmt.Sscan(string(statm), &size, &resident); err == nil {
			pages += resident
		}
	}
	return pages * int64(os.Getpagesize()) / 1e6
}

// readRanks makes sure that the time was not saved by forfeits.
func readRanks(path string) (ranks map[string]int, matches int, err error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, 0, err
	}
	var tournament struct {
		Standings []struct {
			Student, Reason string
			Rank            int
		}
		Matches []struct{}
	}
	if err := json.Unmarshal(data, &tournament); err != nil {
		return nil, 0, err
	}
	ranks = map[string]int{}
	for _, s := range tournament.Standings {
		if ranks[s.Student] = s.Rank; s.Reason != "" {
			return nil, 0, fmt.Errorf("%s: %s", s.Student, s.Reason)
		}
	}
	return ranks, len(tournament.Matches), nil
}

// spearman compares the ranks of bots with their order, slowest first. A tie counts as the wrong order.
func spearman(bots []classgen.Bot, ranks map[string]int) float64 {
	worstFirst := slices.SortedFunc(slices.Values(bots), func(a, b classgen.Bot) int {
		return cmp.Or(ranks[b.Student]-ranks[a.Student], b.Pace-a.Pace)
	})
	squares, n := 0, len(bots)
	for place, bot := range worstFirst {
		off := place - slices.Index(bots, bot)
		squares += off * off
	}
	return 1 - 6*float64(squares)/float64(n*(n*n-1))
}
