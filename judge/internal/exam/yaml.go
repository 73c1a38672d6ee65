package exam

import (
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/judge/judge/internal/english"
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/value"
	"github.com/judge/judge/levels"
)

// These mark a mistake's verdict where it gave no answer, and its text where it gave the wrong panic.
const faultTag, panicTag = "!fault", "!panic"

// rescheduledMark begins the name of a failure that needed another schedule.
const rescheduledMark = "rescheduled"

func (r *reader) readCase(written levels.Case) *Case {
	c := &Case{Note: written.Note, pos: written.Pos, wrong: map[int]Attempt{}}
	r.exam.readWritten(r, written, c)
	if c.Want == nil && r.exam.Level.Signature.Source != "" && len(r.problems) == 0 {
		r.fail(written.Pos, "a students' edition has no reference to answer this case; export the level again")
	}
	for i, data := range written.Wrong {
		switch data.Node.Tag {
		case faultTag:
			c.wrong[i] = failureNamed(data.Node.Value)
		case panicTag:
			c.wrong[i] = Attempt{Got: r.exam.panicAnswer(data.Node.Value)}
		default:
			c.wrong[i] = Attempt{Got: r.readAnswer(data, r.exam.parts)}
		}
	}
	return c
}

// readCall reads the arguments of a function, and what it answers.
func (r *reader) readCall(written levels.Case, c *Case) {
	if len(written.Args) != len(r.exam.params) {
		r.fail(written.Pos, "%s takes %s, but args has %d; write args: [%s]",
			r.exam.Outline.Entry, english.Count(len(r.exam.params), "argument"), len(written.Args), strings.Join(r.exam.Outline.Params, ", "))
	} else {
		for i, arg := range written.Args {
			c.Args = append(c.Args, r.decode(arg, r.exam.params[i].Type, r.exam.params[i].Name))
		}
	}
	if written.Panics.Node != nil {
		c.Want, c.pos = r.readPanic(written), written.Panics.Pos()
	} else if want := r.wanted(written); want.Node != nil {
		c.Want, c.pos = r.readWant(want), want.Pos()
		c.Want = r.exam.asWanted(c.Want)
		for i := len(c.Want); 0 < i && i < len(r.exam.parts); i++ {
			c.Want, c.open = append(c.Want, value.Value{}), append(c.open, i)
		}
	}
}

// failureNamed undoes WrongYAML for an attempt that has no answer.
func failureNamed(name string) (a Attempt) {
	name, rescheduled := strings.CutPrefix(name, rescheduledMark)
	if rescheduled {
		a.schedule.Seed = 1
	}
	if name = strings.TrimSpace(name); name != "" || !rescheduled {
		a.Fault = faultNamed(name)
	}
	return a
}

// faultNamed undoes Attempt.endingName.
func faultNamed(name string) *protocol.Fault {
	if cause := protocol.Cause(name); slices.Contains(ownEndings, cause) {
		return &protocol.Fault{Kind: protocol.RuntimeError, Cause: cause}
	}
	return &protocol.Fault{Kind: protocol.FaultKind(name)}
}

// wanted returns a case's want, with its stdout as the last part.
func (r *reader) wanted(written levels.Case) levels.Data {
	want, stdout := written.Want, written.Stdout
	switch others := len(r.exam.parts) - 1; {
	case stdout.Node == nil:
		return want
	case !r.exam.Level.Compare.Output:
		r.fail(stdout.Pos(), `what %s prints is not compared; add "compare: output", or "kind: program" if students write a whole program`, r.exam.Outline.Entry)
	case others == 0 && want.Node != nil:
		r.fail(want.Pos(), "%s returns nothing, and stdout has what it prints; delete want", r.exam.Outline.Entry)
	case others == 0:
		return stdout
	case want.Node == nil:
		r.fail(stdout.Pos(), "%s is compared too; add it as want", r.exam.partName(r.exam.parts[0]))
	default:
		list := *want.Node
		if others == 1 {
			list.Kind, list.Content = yaml.SequenceNode, []*yaml.Node{want.Node}
		}
		list.Content = append(slices.Clip(list.Content), stdout.Node)
		return levels.Data{File: want.File, Node: &list}
	}
	return levels.Data{}
}

func (r *reader) decode(data levels.Data, t *value.Type, what string) value.Value {
	if data.Node == nil {
		return t.Zero()
	}
	v, bad := t.Decode(data.Node)
	if bad != nil {
		r.fail(levels.Data{File: data.File, Node: bad.Node}.Pos(), "%s: %s", what, bad.Message)
	}
	return v
}

// readWant reads a whole answer, or else only the results, which leaves the
// arguments and the printed text to the reference.
func (r *reader) readWant(data levels.Data) Answer {
	before := len(r.problems)
	whole := r.readAnswer(data, r.exam.parts)
	results := slices.IndexFunc(r.exam.parts, func(p part) bool { return p.role != result })
	if len(r.problems) == before || results < 1 || r.exam.reference == nil {
		return whole
	}
	after := len(r.problems)
	short := r.readAnswer(data, r.exam.parts[:results])
	if len(r.problems) > after {
		r.problems = r.problems[:after]
		return whole
	}
	r.problems = r.problems[:before]
	return short
}

func (r *reader) readAnswer(data levels.Data, parts []part) Answer {
	nodes := []*yaml.Node{data.Node}
	if len(parts) > 1 {
		nodes = data.Node.Content
	}
	if len(parts) > 1 && (data.Node.Kind != yaml.SequenceNode || len(nodes) != len(parts)) {
		var names []string
		for _, p := range parts {
			names = append(names, r.exam.partName(p))
		}
		r.fail(data.Pos(), "%d things are compared, so the answer is a list of them; write [%s]", len(parts), strings.Join(names, ", "))
		return nil
	}
	answer := make(Answer, len(parts))
	for i, p := range parts {
		answer[i] = r.decode(levels.Data{File: data.File, Node: nodes[i]}, p.typ, "want")
		if p.role == printed {
			answer[i].Text = tidyOutput(answer[i].Text)
		}
	}
	return answer
}

func (e *Exam) partName(p part) string {
	switch p.role {
	case argument:
		return e.params[p.param].Name + " afterwards"
	case printed:
		return "what is printed"
	}
	return "the " + p.typ.Name
}

// answerYAML returns an answer as it goes under want.
func (e *Exam) answerYAML(a Answer) *yaml.Node {
	list := encode(e.types(1)[len(e.params):], e.asWanted(a))
	if len(a) == 1 {
		return list.Content[0]
	}
	return list
}

// WrongYAML returns a mistake's failed attempt as it goes into levels.Case.Wrong.
// One that has no answer is a tagged scalar: !fault runtime-error. So is one
// that needed another schedule, whose answer is of no use: !fault rescheduled.
func (e *Exam) WrongYAML(a Attempt) *yaml.Node {
	if a.Rescheduled() {
		return &yaml.Node{Kind: yaml.ScalarNode, Tag: faultTag, Value: strings.TrimSpace(rescheduledMark + " " + a.endingName())}
	}
	if a.Fault != nil {
		return &yaml.Node{Kind: yaml.ScalarNode, Tag: faultTag, Value: a.endingName()}
	}
	if e.Panics(a.Got) {
		return &yaml.Node{Kind: yaml.ScalarNode, Tag: panicTag, Style: yaml.DoubleQuotedStyle, Value: strings.ToValidUTF8(a.Got[len(e.parts)].Text, "?")}
	}
	return e.answerYAML(a.Got)
}

func encode(types []*value.Type, values []value.Value) *yaml.Node {
	list := &yaml.Node{Kind: yaml.SequenceNode, Style: yaml.FlowStyle}
	for i, v := range values {
		list.Content = append(list.Content, types[i].Encode(v))
	}
	return list
}

func key(name string) *yaml.Node { return &yaml.Node{Kind: yaml.ScalarNode, Value: name} }
