package classroom_test

import (
	"path/filepath"
	"testing"

	"github.com/judge/judge/judge/classroom"
)

func TestMerge(t *testing.T) {
	t.Parallel()
	dir := files{
		"ada/total.go": firstThree, "bob/double.go": double, "bob/notes.go": "package notes", "scores.csv": "",
		"cy/double.go": "package solution\n\nfunc Double(n int) int { print(\"\\xff\\x00\"); panic(\"\\xfe\") }\n",
	}.write(t, t.TempDir())
	common := classroom.Options{Seed: "private", Roster: table(t, "username", "ada", "dee"), Adjustments: table(t, adjustHeader, "bob,total,,,3,x")}
	shard := func(index, count int, change func(*classroom.Options)) string {
		options := common
		options.Course, options.Out, options.Shard = course(t), t.TempDir(), classroom.Shard{Index: index, Count: count}
		if change != nil {
			change(&options)
		}
		grade(t, dir, options)
		return options.Out
	}
	whole, one, two, three := shard(0, 0, nil), shard(1, 3, nil), shard(2, 3, nil), shard(3, 3, nil)

	out := filepath.Join(t.TempDir(), "merged")
	merged, err := classroom.Merge([]string{three, one, two}, out)
	check(t, err)
	check(t, merged.Save())
	if got, want := resultsIn(t, out), resultsIn(t, whole); got != want {
		t.Errorf("the shards give\n%s\nand one run\n%s", got, want)
	}
	if code := merged.Source(merged.Students[0].Levels[0].SourceHash); len(code) != 1 || code[0].Text != firstThree {
		t.Errorf("the merged class has the code %q", code)
	}
	check(t, merged.Close())
	if again := grade(t, dir, classroom.Options{Seed: common.Seed, Roster: common.Roster, Out: out}); again.Judged != 0 || resultsIn(t, out) != resultsIn(t, whole) {
		t.Errorf("a regrade of the merged folder judged %d solutions, or has other results", again.Judged)
	}

	for want, dirs := range map[string][]string{
		"shard 2/3 is missing":  {one, three},
		"both shard 1/3":        {one, two, three, one},
		"has no results.json":   {one, two, t.TempDir()},
		"holds a whole class":   {whole},
		"different numbers of":  {one, two, shard(3, 4, nil)},
		"different seeds":       {one, two, shard(3, 3, func(o *classroom.Options) { o.Seed = "other" })},
		"different levels":      {one, two, shard(3, 3, func(o *classroom.Options) { o.Course.Levels[0].Hash = "edited" })},
		"rosters or adjustment": {one, two, shard(3, 3, func(o *classroom.Options) { o.Adjustments = "" })},
	} {
		_, err := classroom.Merge(dirs, t.TempDir())
		wantError(t, err, want)
	}
}
