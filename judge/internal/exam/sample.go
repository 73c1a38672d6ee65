package exam

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/judge/judge/judge/internal/exam/outline"
	"github.com/judge/judge/judge/internal/value"
)

// A testWriter is a Kind that can show a student how to test a solution.
type testWriter interface {
	// writeTest returns a test function. c is one of the level's visible cases, or nil if those have no answers.
	writeTest(c *Case) string
}

// SampleTest returns a small file of tests for the level, as a student might begin one.
func (e *Exam) SampleTest(ctx context.Context) (string, error) {
	if e.Functions != nil {
		return e.Functions[0].SampleTest(ctx)
	}
	if subject := e.Subject(); subject != nil && subject.driver == nil {
		return subject.SampleTest(ctx)
	}
	code := "func TestMine(t *testing.T) {\n// Call the code, and report each wrong answer with t.Errorf.\n}\n"
	if k, ok := e.Kind.(testWriter); ok {
		c, err := e.sampleCase(ctx)
		if err != nil {
			return "", err
		}
		if c != nil || !e.HasAnswers() {
			code = k.writeTest(c)
		}
	}
	var paths []string
	for _, name := range []string{"errors", "math", "os", "reflect", "slices", "strings", "testing", "time"} {
		if hasTokens(code, name, ".") {
			paths = append(paths, strconv.Quote(name))
		}
	}
	switch list := strings.Join(paths, "\n"); {
	case len(paths) > 1:
		code = "import (\n" + list + "\n)\n\n" + code
	case len(paths) == 1:
		code = "import " + list + "\n\n" + code
	}
	return outline.Tidy(outline.WithPackage(code, e.PackageName())), nil
}

// sampleCase returns the first visible case that makes a good test: it is short, and has
// an answer with nothing empty, where a test would tell nil from empty and the judge does not.
func (e *Exam) sampleCase(ctx context.Context) (fallback *Case, _ error) {
	const longest = 300
	for _, group := range slices.Concat([]*Group{e.examples}, e.Groups) {
		if group == nil || group.Hidden || !e.HasAnswers() {
			continue
		}
		cases, err := group.Cases(ctx)
		if err != nil {
			return nil, err
		}
		for _, c := range cases {
			if e.Panics(c.Want) {
				continue
			}
			if want := e.Show(c.Want); len(e.Call(c)+want) < longest && !strings.Contains(want, "{}") && !slices.ContainsFunc(c.Want, isError) {
				return c, nil
			}
			if fallback == nil {
				fallback = c
			}
		}
	}
	return fallback, nil
}

func isError(v value.Value) bool { return v.Kind == value.Error }

func (k *functionKind) writeTest(c *Case) string {
	e, name := k.e, k.e.Outline.Entry
	if e.showsOutput() {
		return sampleExample(k.Call(c), c.Want[len(c.Want)-1].Text)
	}
	var args, results []string
	for i, arg := range c.Args {
		args = append(args, e.params[i].Type.PrintShort(arg))
	}
	var setUp, checks strings.Builder
	for i, p := range e.parts {
		got, want := "got", "want"
		if len(e.parts) > 1 {
			got, want = fmt.Sprint(got, i+1), fmt.Sprint(want, i+1)
		}
		if p.role == argument {
			setUp.WriteString(sampleVariable(got, p.typ, c.Args[p.param]))
			args[p.param] = got
		} else {
			results = append(results, got)
		}
		checks.WriteString(e.sampleCheck(got, want, p.typ, c.Want[i]))
	}
	if k.variadic {
		args[len(args)-1] += "..."
	}
	call := name + "(" + strings.Join(args, ", ") + ")"
	if results != nil {
		call = strings.Join(results, ", ") + " := " + call
	}
	if e.check != nil || e.Level.Compare.Unordered {
		call += "\n// Other answers can be right too."
	}
	return fmt.Sprintf("func Test%s(t *testing.T) {\n%s%s\n%s}\n", strings.ToUpper(name[:1])+name[1:], &setUp, call, &checks)
}

// sampleVariable declares one, with its type where the value alone would have another.
func sampleVariable(name string, t *value.Type, v value.Value) string {
	if t.IsScalar() && !slices.Contains([]string{"int", "string", "bool"}, t.Name) || v.Kind == value.Nil && t.Kind == value.Pointer {
		return fmt.Sprintf("var %s %s = %s\n", name, t.Name, t.Print(v))
	}
	return name + " := " + t.PrintShort(v) + "\n"
}

func (e *Exam) sampleCheck(got, want string, t *value.Type, v value.Value) string {
	differ, verb := got+" != "+want, "%v"
	switch {
	case t.Kind == value.Error && isError(v):
		return fmt.Sprintf("if %s == nil {\nt.Error(\"got no error\")\n}\n", got)
	case t.Kind == value.Error:
		return fmt.Sprintf("if %s != nil {\nt.Errorf(\"got the error %%v\", %[1]s)\n}\n", got)
	case t.Name == "float64" && e.Level.Compare.Tolerance > 0:
		differ = fmt.Sprintf("math.Abs(%s-%s) > %g", got, want, e.Level.Compare.Tolerance)
	case t.Kind == value.String:
		verb = "%q"
	case !t.IsScalar():
		differ = fmt.Sprintf("!reflect.DeepEqual(%s, %s)", got, want)
	}
	return sampleVariable(want, t, v) + fmt.Sprintf("if %s {\nt.Errorf(\"got %s, want %[2]s\", %s, %s)\n}\n", differ, verb, got, want)
}

// sampleExample is the test of code that prints.
func sampleExample(code, output string) string {
	return "func Example() {\n" + code + "\n// Output:\n// " + strings.ReplaceAll(strings.TrimRight(output, "\n"), "\n", "\n// ") + "\n}\n"
}

func (k programKind) writeTest(c *Case) string {
	call, code := k.request(c), ""
	if call.CommandLine != nil {
		code += fmt.Sprintf("os.Args = %#v\n", append([]string{"solution"}, call.CommandLine...))
	}
	for _, file := range call.System.Files {
		code += fmt.Sprintf("os.WriteFile(%q, []byte(%q), 0o666)\n", file.Path, file.Text)
	}
	if call.Stdin != "" {
		code += fmt.Sprintf("r, w, _ := os.Pipe()\nw.WriteString(%q)\nw.Close()\nos.Stdin = r\n", call.Stdin)
	}
	return sampleExample(code+"main()", c.Want[len(c.Want)-1].Text)
}

func (k *gameKind) writeTest(*Case) string {
	e := k.e
	return fmt.Sprintf("func Test%s(t *testing.T) {\nview := %s{} // Fill in a position.\ngot := %[1]s(view)\nwant := %[3]s{} // Fill in what to do there.\n"+
		"if !reflect.DeepEqual(got, want) {\nt.Errorf(\"got %%+v, want %%+v\", got, want)\n}\n}\n", e.Outline.Entry, e.params[0].Type.Name, e.parts[0].typ.Name)
}
