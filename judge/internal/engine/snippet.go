package engine

import (
	"go/types"
	"reflect"
	"slices"

	"github.com/judge/judge/judge/internal/engine/layout"
	"github.com/judge/judge/judge/internal/engine/literal"
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/engine/rt"
	"github.com/judge/judge/judge/internal/engine/typecheck"
	"github.com/judge/judge/judge/internal/value"
)

// invoke calls an instance's entry point, during a Run.
func (p *Program) invoke(in *instance, call *protocol.Call) protocol.Outcome {
	if call.Func == protocol.SnippetFunc {
		run := snippetRun{Snippet: p.snippet, m: in.Machine, exports: call.WantArgs}
		in.entry([]reflect.Value{reflect.ValueOf(run.show), reflect.ValueOf(run.note)})
		in.Machine.Yield() // as after any call
		return run.outcome
	}
	outcome := in.invoke(call, p.holding)
	if call.Func == protocol.SnippetArgsFunc {
		outcome.Ending = p.snippet.Ending
	}
	return outcome
}

// A snippetRun takes the values that a snippet hands over.
type snippetRun struct {
	*typecheck.Snippet
	m       *rt.Machine
	exports bool
	kept    []layout.Iface
	before  []string // the text of each of kept, before the call
	outcome protocol.Outcome
}

func (r *snippetRun) note(arg layout.Iface) {
	r.kept, r.before = append(r.kept, arg), append(r.before, r.write(r.Kept[len(r.kept)], arg))
}

func (r *snippetRun) show(values []layout.Iface) {
	out := &r.outcome
	for i, v := range values {
		out.Shown = append(out.Shown, protocol.Shown{Name: r.Shown[i].Name, Text: r.write(r.Shown[i], v)})
		if r.exports && r.Results {
			out.Results = append(out.Results, r.export(r.Shown[i], v))
		}
	}
	for i, arg := range r.kept {
		operand := r.Kept[i]
		after := protocol.Shown{Name: operand.Name, Text: r.write(operand, arg)}
		if after.Text != r.before[i] && !slices.Contains(out.Shown, after) {
			out.Shown = append(out.Shown, after)
		}
		if r.exports {
			out.Args = append(append(out.Args, make([]value.Value, operand.Argument-len(out.Args))...), r.export(operand, arg))
		}
	}
}

// unbox returns a value as it was before it was passed as an any.
func unbox(operand typecheck.Operand, boxed layout.Iface) (types.Type, reflect.Value) {
	if types.IsInterface(operand.Type) || boxed.T == 0 {
		return types.NewInterfaceType(nil, nil), reflect.ValueOf(boxed)
	}
	return operand.Type, reflect.ValueOf(boxed.V)
}

func (r *snippetRun) write(operand typecheck.Operand, boxed layout.Iface) string {
	t, v := unbox(operand, boxed)
	if operand.Indirect {
		t, v = t.(*types.Pointer).Elem(), r.m.Types.Of(t).Opened(v).Elem()
	}
	return literal.Of(r.m, r.Package, t, v)
}

func (r *snippetRun) export(operand typecheck.Operand, boxed layout.Iface) value.Value {
	t, v := unbox(operand, boxed)
	return r.m.Export([]*layout.Type{r.m.Types.Of(t)}, []reflect.Value{v})[0]
}
