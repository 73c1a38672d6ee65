package report

import (
	"encoding/xml"
	"fmt"
	"io"
	"strconv"

	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/judge"
	"github.com/judge/judge/judge/report/text"
)

// The elements follow the schema of Jenkins's xUnit plugin. Times are left out,
// so that the same result is always the same file.
type (
	junitReport struct {
		XMLName xml.Name `xml:"testsuites"`
		Name    string   `xml:"name,attr"`
		junitCounts
		Suites []junitSuite `xml:"testsuite"`
	}
	junitCounts struct {
		Tests    int `xml:"tests,attr"`
		Failures int `xml:"failures,attr"`
		Errors   int `xml:"errors,attr"`
	}
	junitSuite struct {
		Name string `xml:"name,attr"`
		junitCounts
		Skipped    int             `xml:"skipped,attr"`
		Properties []junitProperty `xml:"properties>property"`
		Cases      []junitCase     `xml:"testcase"`
	}
	junitProperty struct {
		Name  string `xml:"name,attr"`
		Value string `xml:"value,attr"`
	}
	junitCase struct {
		Class   string     `xml:"classname,attr"`
		Name    string     `xml:"name,attr"`
		Failure *junitNote `xml:"failure"`
		Error   *junitNote `xml:"error"`
		Skipped *junitNote `xml:"skipped"`
		// Out never holds a student's text: GitLab looks in it for files to attach.
		Out string `xml:"system-out,omitempty"`
	}
	junitNote struct {
		Type    judge.Verdict `xml:"type,attr,omitempty"`
		Message string        `xml:"message,attr"`
		Text    string        `xml:",chardata"` // all that GitLab shows
	}
)

func writeJUnit(w io.Writer, result judge.Result) error {
	report := junitReport{Name: headline(result)}
	for _, level := range result.Levels {
		suite := newJUnitSuite(level)
		report.Tests += suite.Tests
		report.Failures += suite.Failures
		report.Errors += suite.Errors
		report.Suites = append(report.Suites, suite)
	}
	text, err := xml.MarshalIndent(report, "", "  ")
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(w, "%s%s\n", xml.Header, text)
	return err
}

func newJUnitSuite(level judge.LevelResult) junitSuite {
	suite := junitSuite{
		Name:    safetext.Line(level.ID),
		Skipped: len(level.Withheld),
		Properties: []junitProperty{
			{"score", strconv.Itoa(level.Score)},
			{"max_score", strconv.Itoa(level.MaxScore)},
		},
	}
	for _, test := range testsOf(level) {
		c := junitCase{Class: suite.Name, Name: test.Name, Out: fmt.Sprintf("%d/%d points", test.Score, test.MaxScore)}
		note := &junitNote{Type: test.Verdict, Message: text.Verdict(test.Verdict), Text: test.details()}
		switch {
		case test.Verdict == judge.JudgeError:
			c.Error, c.Out = note, ""
			suite.Errors++
		case !test.passed():
			c.Failure = note
			suite.Failures++
		}
		suite.Cases = append(suite.Cases, c)
	}
	for _, name := range level.Withheld {
		note := &junitNote{Message: "hidden", Text: withheldNote}
		suite.Cases = append(suite.Cases, junitCase{Class: suite.Name, Name: safetext.Line(name), Skipped: note})
	}
	suite.Tests = len(suite.Cases)
	return suite
}
