package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"time"
)

// The programs use only packages that the first release offered, and do next to no work.
const (
	printing = "package main\n\nimport \"fmt\"\n\nfunc main() { fmt.Println(1) }\n"
	reading  = `package main

import (
	"bufio"
	"fmt"
	"os"
	"strings"
)

func main() {
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		fmt.Println(strings.Fields(lines.Text()))
	}
}
`
	// A wrong answer, so that no search for more inputs follows.
	wrong = "package solution\n\nfunc CombinedPower(gems []Gem) int { return -1 }\n"
)

// start compares the time of the shortest commands with an earlier binary's.
func (b *bench) start() error {
	if b.release == "" {
		fmt.Println("  needs -release")
		return nil
	}
	release, err := filepath.Abs(b.release)
	if err != nil {
		return err
	}
	for _, c := range []struct {
		name, source string
		args         []string
		exit         int
	}{
		{"version", "", []string{"version"}, 0},
		{"run, with fmt", printing, []string{"run", "main.go"}, 0},
		{"run, with os", reading, []string{"run", "main.go"}, 0},
		{"submit", wrong, []string{"submit", "--level", "gems-power", "main.go"}, 1},
	} {
		if err := os.WriteFile(filepath.Join(b.dir, "main.go"), []byte(c.source), 0o666); err != nil {
			return err
		}
		const rounds = 101
		var times [2][]time.Duration
		for round := range 2 * rounds {
			which := (round + round/2) % 2 // each goes first in turn
			cmd := exec.Command([]string{b.judge, release}[which], c.args...)
			cmd.Dir = b.dir
			used, err := timed(cmd)
			if cmd.ProcessState.ExitCode() != c.exit {
				return fmt.Errorf("%s: want exit code %d: %w", c.name, c.exit, err)
			}
			times[which] = append(times[which], used.time)
		}
		now, then := median(times[0]).Seconds()*1000, median(times[1]).Seconds()*1000
		fmt.Printf("  %-14s %5.1f ms, the release %5.1f ms: %+.1f ms, %.2f times as long\n", c.name, now, then, now-then, now/then)
	}
	return nil
}
