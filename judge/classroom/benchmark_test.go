package classroom_test

import (
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/judge/judge/internal/testkit/classgen"
	"github.com/judge/judge/judge"
	"github.com/judge/judge/judge/classroom"
	reports "github.com/judge/judge/judge/report/class"
	"github.com/judge/judge/levels"
)

// BenchmarkOverhead measures all of judge grade but the judging: finding,
// hashing and saving solutions, similarity, and every file that is written.
//
//	go test ./judge/classroom -run NONE -bench Overhead -benchtime 1x
func BenchmarkOverhead(b *testing.B) {
	all, err := classgen.FunctionLevels()
	check(b, err)
	var smallest float64
	for _, students := range []int{300, 3000} {
		b.Run(fmt.Sprint(students), func(b *testing.B) {
			dir := b.TempDir()
			_, err := classgen.Write(dir, classgen.Options{Students: students, Levels: all, Mistaken: 30})
			check(b, err)
			options := classroom.Options{Course: &levels.Course{Levels: all}}.JudgeWith(instantVerdict)
			for b.Loop() {
				options.Out = b.TempDir()
				class, err := classroom.Grade(b.Context(), dir, options)
				check(b, err)
				_, err = reports.Write(options.Out, class)
				check(b, err)
				check(b, class.Save())
				check(b, class.Close())
			}
			seconds := b.Elapsed().Seconds() / float64(b.N)
			if smallest == 0 {
				smallest = seconds
			}
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			page, err := os.Stat(filepath.Join(options.Out, "report.html"))
			check(b, err)
			b.ReportMetric(1000*seconds/float64(students*len(all)), "ms/solution")
			b.ReportMetric(seconds/smallest, "x-first")
			b.ReportMetric(float64(memory.Sys)/1e6, "peak-MB")
			b.ReportMetric(float64(page.Size())/1e6, "page-MB")
		})
	}
}

// instantVerdict gives a result of the usual size, and fails a third of solutions, each in its own way.
func instantVerdict(level string, solution judge.Solution) judge.LevelResult {
	result := verdictOnly(level, judge.Passed, 10)
	result.Groups = append(result.Groups, result.Groups[0], result.Groups[0], result.Groups[0])
	if text := solution.Files[0].Text; len(text)%3 == 0 {
		result.Verdict, result.Score = judge.WrongAnswer, 0
		for i := range 3 {
			call := "Solve([]int{" + strings.Repeat("10, ", 20+i) + "})"
			failure := judge.Failure{Call: call, Want: "4", Got: fmt.Sprint(crc32.ChecksumIEEE([]byte(text))), Hint: strings.Repeat("A hint. ", 10)}
			result.Groups[i] = judge.GroupResult{Name: fmt.Sprint("group ", i), Verdict: judge.WrongAnswer, MaxScore: 10, Failure: &failure}
		}
	}
	return result
}
