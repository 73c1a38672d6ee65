package classroom

import (
	"strings"
	"testing"
)

func TestAFewLevelsAreJudgedAtATime(t *testing.T) {
	for _, test := range []struct {
		levels string
		few    int
		want   string
	}{
		{"aaa,bb,c", 1, "aaabbc"},
		{"aaaa,b,,cc,dd", 2, "abacacadd"},
		{"aa,bb", 5, "abab"},
		{"", 2, ""},
	} {
		var lists [][]job
		for level := range strings.SplitSeq(test.levels, ",") {
			var jobs []job
			for _, source := range level {
				jobs = append(jobs, job{source: string(source)})
			}
			lists = append(lists, jobs)
		}
		var got strings.Builder
		for _, j := range interleave(lists, test.few) {
			got.WriteString(j.source)
		}
		if got.String() != test.want {
			t.Errorf("%q, %d at a time: got %q, want %q", test.levels, test.few, &got, test.want)
		}
	}
}
