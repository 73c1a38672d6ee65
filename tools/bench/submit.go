package main

import (
	"fmt"
	"slices"
	"strings"
	"time"
)

// A race is the median time of each tool on one solution.
type race struct {
	sample
	place        place
	first        time.Duration // of the judge's run before those that count
	ours, theirs time.Duration
	peakMB       int64
}

func (r race) quicker() float64 { return float64(r.theirs) / float64(r.ours) }

// races submits each solution from one of the places, in turn, and gives it to go test with the flags.
// It leaves out the wrong solutions that the judge passes.
func (b *bench) races(c corpus, flags ...string) (all []race, _ error) {
	desk, err := b.newDesk(c)
	if err != nil {
		return nil, err
	}
	for i, s := range c.samples {
		if !strings.Contains(s.level.ID, b.only) {
			continue
		}
		r := race{sample: s, place: places[i%len(places)]}
		ours := desk.project(s, r.place)
		first, err := ours.afterEdit()
		switch {
		case err != nil:
			return nil, err
		case first.failed && s.right():
			return nil, fmt.Errorf("%s/%s does not pass:\n%s", s.level.ID, s.name, first.output)
		case !first.failed && !s.right():
			fmt.Printf("  %s/%s passes, and is left out\n", s.level.ID, s.name)
			continue
		}
		theirs, err := b.goProject(s, flags...)
		if err != nil {
			return nil, err
		}
		if r.ours, r.theirs, err = alternate(ours.afterEdit, theirs.afterEdit); err != nil {
			return nil, err
		}
		r.first, r.peakMB = first.time, first.peakMB
		fmt.Printf("  %-52s %-13s %6.1f ms, go test %4d ms: %4.1f\n", s.level.ID+"/"+s.name, r.place, r.ours.Seconds()*1000, r.theirs.Milliseconds(), r.quicker())
		all = append(all, r)
	}
	summarise(c.name, all)
	summarise("the first run on each of those levels", firstRuns(all))
	return all, nil
}

// firstRuns returns the judge's first run on each level, when its cache had nothing for that level.
func firstRuns(races []race) (firsts []race) {
	for _, r := range races {
		if !slices.ContainsFunc(firsts, func(first race) bool { return first.level == r.level }) {
			r.ours = r.first
			firsts = append(firsts, r)
		}
	}
	return firsts
}

// alternate runs two commands in turn, and returns the median time of each.
func alternate(ours, theirs func() (usage, error)) (we, they time.Duration, _ error) {
	const rounds = 3
	var times [2][]time.Duration
	for range rounds {
		for i, run := range []func() (usage, error){ours, theirs} {
			used, err := run()
			if err != nil {
				return 0, 0, err
			}
			times[i] = append(times[i], used.time)
		}
	}
	return median(times[0]), median(times[1]), nil
}

func summarise(name string, races []race) {
	if len(races) == 0 {
		return
	}
	var ratios []float64
	var ours, theirs []time.Duration
	for _, r := range races {
		ratios, ours, theirs = append(ratios, r.quicker()), append(ours, r.ours), append(theirs, r.theirs)
	}
	under := func(limit float64) int {
		return len(slices.DeleteFunc(slices.Clone(ratios), func(ratio float64) bool { return ratio >= limit }))
	}
	fmt.Printf("= %s (%d): %.1f times quicker in the median (%.1f ms, go test %d ms), least %.1f; %d under 5, %d under 1\n",
		name, len(races), median(ratios), median(ours).Seconds()*1000, median(theirs).Milliseconds(), slices.Min(ratios), under(5), under(1))
}

// together races the right or the wrong solutions of several corpora, and sums them up by place and as one.
func (b *bench) together(right bool, corpora ...corpus) (all []race, _ error) {
	for _, c := range corpora {
		races, err := b.races(c.only(right))
		if err != nil {
			return nil, err
		}
		all = append(all, races...)
	}
	for _, where := range places {
		summarise(string(where), slices.DeleteFunc(slices.Clone(all), func(r race) bool { return r.place != where }))
	}
	summarise("all", all)
	return all, nil
}

func (b *bench) fail() error {
	teachers, err := b.teachers("verdicts")
	if err == nil {
		_, err = b.together(false, b.ordinary, b.unusual, teachers)
	}
	return err
}

func (b *bench) pass() error {
	races, err := b.together(true, b.ordinary, b.unusual)
	var beginnerMB int64
	for _, r := range races {
		if r.level.Track == "beginner" {
			beginnerMB = max(beginnerMB, r.peakMB)
		}
	}
	fmt.Printf("= largest process on a beginner level: %d MB\n", beginnerMB)
	return err
}

func (b *bench) search() error     { return b.teachersPasses("verdicts") }
func (b *bench) goroutines() error { return b.teachersPasses("concurrency", "-race") }

func (b *bench) teachersPasses(set string, flags ...string) error {
	c, err := b.teachers(set)
	if err == nil {
		_, err = b.races(c.only(true), flags...)
	}
	return err
}
