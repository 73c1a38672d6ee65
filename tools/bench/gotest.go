package main

import (
	"context"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/judge/judge/internal/testkit/exercism"
)

// patience is how long judge test may take on one exercise. One that takes longer counts as 0 times quicker.
const patience = 2 * time.Second

// test compares judge test with go test on each of Exercism's example solutions.
func (b *bench) test() error {
	if b.exercism == "" {
		fmt.Println("  left out, as it needs -exercism")
		return nil
	}
	exercises, err := exercism.Read(b.exercism)
	if err != nil {
		return err
	}
	var ratios []float64
	var ours, theirs []time.Duration
	slower := 0
	for _, exercise := range exercises {
		we, they, err := b.compareTests(exercise)
		if err != nil {
			return err
		}
		ratio := float64(they) / float64(we)
		if we >= patience {
			ratio = 0
			fmt.Printf("  %-28s over %v, go test %4d ms\n", exercise.Name, patience, they.Milliseconds())
		} else {
			fmt.Printf("  %-28s %4d ms, go test %4d ms: %4.1f times quicker\n", exercise.Name, we.Milliseconds(), they.Milliseconds(), ratio)
		}
		if ratio < 1 {
			slower++
		}
		ratios, ours, theirs = append(ratios, ratio), append(ours, we), append(theirs, they)
	}
	fmt.Printf("  median %.1f times quicker (%d ms, go test %d ms), most %.1f; slower on %d of %d\n",
		median(ratios), median(ours).Milliseconds(), median(theirs).Milliseconds(), slices.Max(ratios), slower, len(ratios))
	return nil
}

// compareTests returns the median time of each tool. They take turns, each after an edit.
func (b *bench) compareTests(exercise exercism.Exercise) (we, they time.Duration, _ error) {
	p := project{dir: filepath.Join(b.dir, "exercism", exercise.Name)}
	if err := exercise.WriteSolved(p.dir); err != nil {
		return 0, 0, err
	}
	const rounds = 3 // after one that warms the caches
	limits := [2]time.Duration{patience, time.Hour}
	var times [2][]time.Duration
	for range 1 + rounds {
		for i, tool := range []string{b.judge, "go"} {
			if err := p.write(exercise.Solution, exercise.Example+newBlankLine()); err != nil {
				return 0, 0, err
			}
			took, err := p.timeTests(tool, limits[i])
			if err != nil {
				return 0, 0, err
			}
			times[i] = append(times[i], took)
		}
	}
	return median(times[0][1:]), median(times[1][1:]), nil
}

// newBlankLine spells the time in spaces and tabs. It is an edit that no cache has
// seen, and that leaves alone the tests which count a file's comments and declarations.
func newBlankLine() string {
	return strings.NewReplacer("0", " ", "1", "\t").Replace(fmt.Sprintf("\n%b\n", time.Now().UnixNano()))
}

// timeTests returns the limit if that is reached. Otherwise the tests must pass.
func (p project) timeTests(tool string, limit time.Duration) (time.Duration, error) {
	ctx, cancel := context.WithTimeout(context.Background(), limit)
	defer cancel()
	cmd := exec.CommandContext(ctx, tool, "test")
	cmd.Dir = p.dir
	used, err := timed(cmd)
	if ctx.Err() != nil {
		return limit, nil
	}
	return used.time, err
}
