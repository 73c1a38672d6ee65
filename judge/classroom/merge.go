package classroom

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/judge/judge/internal/sorting"
	"github.com/judge/judge/judge/classroom/internal/store"
)

// Merge joins the output folders of all the shards of a class into the folder
// out. The results are those that one run would have given.
func Merge(dirs []string, out string) (*Class, error) { return Gradebook{}.Merge(dirs, out) }

// Merge is the function Merge, with g in place of what the shards were told of the gradebook.
func (g Gradebook) Merge(dirs []string, out string) (*Class, error) {
	results, err := join(dirs, out)
	if err != nil {
		return nil, err
	}
	class, err := openClass(out)
	if err != nil {
		return nil, err
	}
	class.Results = *results
	if err := class.takeGradebook(dirs, g); err != nil {
		return nil, errors.Join(err, class.Close())
	}
	for _, dir := range dirs {
		if err := class.copySaved(dir, "report lacks its students' code"); err != nil {
			return nil, errors.Join(err, class.Close())
		}
	}
	class.recall()
	class.compare(true)
	return class, nil
}

func join(dirs []string, out string) (*Results, error) {
	if len(dirs) == 0 {
		return nil, errors.New("there are no shards to merge")
	}
	var whole *Results
	var shared pool
	found := shardSet{}
	for _, dir := range dirs {
		shard, err := readShard(dir, out, &shared)
		if err != nil {
			return nil, err
		}
		if whole == nil {
			whole = shard
		} else if what := difference(whole, shard); what != "" {
			return nil, fmt.Errorf("%s and %s were graded with different %s; grade every shard in the same way", dirs[0], dir, what)
		} else {
			whole.Students = append(whole.Students, shard.Students...)
		}
		if err := found.add(dir, shard.Shard); err != nil {
			return nil, err
		}
	}
	if err := found.complete(whole.Shard.Count, "grade"); err != nil {
		return nil, err
	}
	whole.Shard = Shard{}
	sorting.Sort(whole.Students, func(a, b Student) int { return cmp.Compare(a.ID, b.ID) })
	return whole, nil
}

// A shardSet has the folder of each shard that was given, by its index.
type shardSet map[int]string

func (s shardSet) add(dir string, shard Shard) error {
	if other, twice := s[shard.Index]; twice {
		return fmt.Errorf("%s and %s are both shard %s; give each shard once", other, dir, shard)
	}
	s[shard.Index] = dir
	return nil
}

// complete names the first of count shards that is missing, and the command that makes it.
func (s shardSet) complete(count int, command string) error {
	for shard := (Shard{Index: 1, Count: count}); shard.valid(); shard.Index++ {
		if _, ok := s[shard.Index]; !ok {
			return fmt.Errorf("shard %s is missing, and only %d of the %d were given; make it with: judge %s --shard %[1]s", shard, len(s), count, command)
		}
	}
	return nil
}

func checkShardDir(dir, out string) error {
	if inside, _ := within(dir, out); inside == "." {
		return fmt.Errorf("%s is one of the shards; merge them into a folder of their own", out)
	}
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return fmt.Errorf("%s is a file; give each shard's whole output folder", dir)
	}
	return nil
}

func readShard(dir, out string, shared *pool) (*Results, error) {
	if err := checkShardDir(dir, out); err != nil {
		return nil, err
	}
	shard, err := readResults(dir, func(student *Student) {
		for i := range student.Levels {
			shared.share(&student.Levels[i].LevelResult)
		}
	})
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("%s has no %s; its shard is missing, or did not finish", dir, resultsFile)
	case err == nil && !shard.Shard.valid():
		return nil, fmt.Errorf("%s holds a whole class; only the output of judge grade --shard can be merged", dir)
	}
	return shard, err
}

// An origin is what the shards of any one run have in common, whether it graded or played.
type origin struct {
	shards             int
	seed, judgeVersion string
}

func (a origin) difference(b origin) string {
	switch {
	case a.shards != b.shards:
		return fmt.Sprintf("numbers of shards (%d and %d)", a.shards, b.shards)
	case a.seed != b.seed:
		return "seeds"
	case a.judgeVersion != b.judgeVersion:
		return fmt.Sprintf("versions of the judge (%s and %s)", a.judgeVersion, b.judgeVersion)
	}
	return ""
}

func (r *Results) origin() origin { return origin{r.Shard.Count, r.Seed, r.JudgeVersion} }

// difference names what keeps two shards from being parts of one run.
func difference(a, b *Results) string {
	switch what := a.origin().difference(b.origin()); {
	case what != "":
		return what
	case !slices.EqualFunc(a.Levels, b.Levels, func(a, b Level) bool { return a.ID == b.ID && a.Hash == b.Hash && a.MaxScore == b.MaxScore }):
		return "levels"
	case !slices.EqualFunc(a.Levels, b.Levels, func(a, b Level) bool { return a.Due.Equal(b.Due) }):
		return "due dates"
	case !slices.EqualFunc(a.Levels, b.Levels, func(a, b Level) bool { return samePolicy(a.Late, b.Late) }):
		return "late policies"
	case !slices.EqualFunc(a.Assignments, b.Assignments, func(a, b Assignment) bool { return a.Name == b.Name && slices.Equal(a.Levels, b.Levels) }):
		return "assignments"
	case a.Shard.Class != b.Shard.Class:
		return "students, rosters or adjustments"
	}
	return ""
}

// copySaved copies a shard's code, verdicts and adjustments, so that the
// merged folder can be used for a regrade. loss says what goes wrong without them.
func (c *Class) copySaved(dir, loss string) error {
	saved := filepath.Join(dir, savedDir)
	if _, err := os.Stat(saved); errors.Is(err, fs.ErrNotExist) {
		c.warn("%s has no folder %q, so the %s", dir, savedDir, loss)
	}
	if data, err := os.ReadFile(filepath.Join(saved, adjustmentsFile)); err == nil {
		if err := c.keepAdjustments(data); err != nil {
			return err
		}
	}
	theirs, err := store.Open(saved)
	if err != nil {
		return err
	}
	return errors.Join(c.saved.Add(theirs), theirs.Close())
}
