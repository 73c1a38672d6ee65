package classroom

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"sync/atomic"

	"github.com/judge/judge/judge"
)

// A job is a solution to a level. Students who hand in the same files share one.
type job struct {
	task   *task
	source string
}

// verdicts are the results of the jobs, before weights and adjustments.
type verdicts map[job]*judge.LevelResult

// judgeAll takes a few levels at a time, so that few have workers of their own.
// A job that may have failed because the machine was busy is retried alone.
func (g *grader) judgeAll(ctx context.Context) (verdicts, error) {
	results, byLevel := g.listJobs()
	// The jobs of one level wait for its first search and share its reference, so they would not keep every core busy.
	pending := interleave(byLevel, (g.atOnce+1)/2)
	left := map[*task]*atomic.Int64{}
	for _, j := range pending {
		if left[j.task] == nil {
			left[j.task] = new(atomic.Int64)
		}
		left[j.task].Add(1)
	}
	err := g.each(ctx, "Judging", len(pending), g.atOnce, func(ctx context.Context, i int) error {
		j := pending[i]
		err := g.run(ctx, j, results[j], false)
		if left[j.task].Add(-1) == 0 {
			j.task.Close()
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	pending = slices.DeleteFunc(slices.Concat(byLevel...), func(j job) bool { return !doubtful(results[j]) })
	return results, g.each(ctx, "Trying again, alone", len(pending), 1, func(ctx context.Context, i int) error {
		j := pending[i]
		err := g.run(ctx, j, results[j], true)
		if i+1 == len(pending) || pending[i+1].task != j.task {
			j.task.Close()
		}
		return err
	})
}

// interleave takes from the first few lists in turn. The next list takes the place of one that runs out.
func interleave(lists [][]job, few int) (all []job) {
	lists = slices.DeleteFunc(slices.Clone(lists), func(list []job) bool { return len(list) == 0 })
	var open [][]job
	for len(open)+len(lists) > 0 {
		more := min(few-len(open), len(lists))
		open, lists = append(open, lists[:more]...), lists[more:]
		first := open[0]
		if all, open = append(all, first[0]), open[1:]; len(first) > 1 {
			open = append(open, first[1:])
		}
	}
	return all
}

// listJobs fills in the results that are saved, and returns the jobs that are left for each level.
func (g *grader) listJobs() (results verdicts, pending [][]job) {
	results, pending = verdicts{}, make([][]job, len(g.tasks))
	for i, t := range g.tasks {
		for _, student := range g.students {
			for _, source := range student.work[i].solutions() {
				j := job{t, source}
				if results[j] != nil {
					continue
				}
				results[j] = &judge.LevelResult{}
				switch {
				case j.source == "":
					*results[j], _ = t.Judge(context.Background(), judge.Solution{}) // runs nothing
				case g.class.saved.Get(resultKey(t.Level, g.Seed, j.source), results[j]):
					g.class.Reused++
					g.pool.share(results[j])
				default:
					g.class.Judged++
					pending[i] = append(pending[i], j)
				}
			}
		}
	}
	return results, pending
}

// run judges one job, and saves the result if it is final. A judge-error never is.
func (g *grader) run(ctx context.Context, j job, result *judge.LevelResult, alone bool) error {
	solution := g.class.solution(j.source)
	if hashOf(solution) != j.source {
		return fmt.Errorf("a saved solution is damaged; delete the .jsonl files in %s/%s, and grade again", g.class.out, savedDir)
	}
	// A fault of the judge or the level comes with a judge-error result, which says what it was.
	var fresh judge.LevelResult
	if g.judge != nil {
		fresh, _ = g.judge(ctx, j.task.ID, solution)
	} else {
		fresh, _ = j.task.Judge(ctx, solution)
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	// The round trip through JSON makes a fresh result identical to a saved one.
	data, err := json.Marshal(fresh)
	if err != nil {
		return err
	}
	*result = judge.LevelResult{}
	if err := json.Unmarshal(data, result); err != nil {
		return err
	}
	g.pool.share(result)
	if result.Verdict == judge.JudgeError || doubtful(result) && !alone {
		return nil
	}
	return g.class.saved.Put(resultKey(j.task.Level, g.Seed, j.source), json.RawMessage(data))
}

// doubtful reports whether a busy machine could be the cause of a result.
func doubtful(result *judge.LevelResult) bool {
	return slices.ContainsFunc(result.Groups, func(group judge.GroupResult) bool { return doubtfulVerdict(group.Verdict) })
}

func doubtfulVerdict(v judge.Verdict) bool {
	return v == judge.TimeLimit || v == judge.MemoryLimit || v == judge.JudgeError
}
