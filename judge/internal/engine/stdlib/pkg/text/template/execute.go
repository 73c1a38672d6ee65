package template

import (
	"fmt"
	"io"
	"reflect"
	"text/template"
	"text/template/parse"

	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
	"github.com/judge/judge/judge/internal/engine/view"
)

// An Escaping returns the native argument to stand for v, in a call of one of the functions that html/template adds.
type Escaping func(function string, v view.Value) any

// Execute is Template.Execute. For text/template, escaping is nil.
func Execute(r bind.Runtime, t *template.Template, w io.Writer, data any, escaping Escaping) error {
	if isUndefined(t) {
		return t.Execute(io.Discard, nil) // for the error
	}
	x := &execution{
		Program: r.View(), r: r, set: t, w: w, escaping: escaping,
		probes: map[string]*template.Template{}, functions: map[string]view.Value{},
	}
	return x.run(t, x.Of(data))
}

// An execution is one call of Execute.
type execution struct {
	*view.Program
	r         bind.Runtime
	set       *template.Template
	w         io.Writer
	escaping  Escaping
	probes    map[string]*template.Template
	functions map[string]view.Value
}

// A frame is one template under way.
type frame struct {
	*execution
	name      string
	tree      *parse.Tree
	at        parse.Node // for errors
	variables []variable
}

type variable struct {
	name  string
	value view.Value
}

func (x *execution) run(t *template.Template, dot view.Value) error {
	f := &frame{execution: x, name: t.Name(), tree: t.Tree, variables: []variable{{"$", dot}}}
	return f.list(dot, t.Root)
}

// A failure says where an error arose.
type failure struct {
	text  string
	cause error
}

func (e *failure) Error() string { return e.text }
func (e *failure) Unwrap() error { return e.cause }

func (f *frame) errorf(format string, args ...any) error {
	return f.fail(fmt.Sprintf(format, args...), nil)
}

func (f *frame) fail(text string, cause error) error {
	place, context := f.tree.ErrorContext(f.at)
	text = fmt.Sprintf("template: %s: executing %q at <%s>: %s", place, f.name, context, text)
	return template.ExecError{Name: f.name, Err: &failure{text, cause}}
}

// A jump is a break or a continue, on its way to the loop.
type jump parse.NodeType

func (jump) Error() string { return "no loop to leave" }

func isJump(err error, kind parse.NodeType) bool { return err == jump(kind) } //nolint:errorlint // it is never wrapped

func (f *frame) list(dot view.Value, list *parse.ListNode) (err error) {
	if list != nil {
		f.Nested(func() {
			for i := 0; i < len(list.Nodes) && err == nil; i++ {
				err = f.node(dot, list.Nodes[i])
			}
		})
	}
	return err
}

func (f *frame) node(dot view.Value, node parse.Node) error {
	f.Visit(1)
	switch f.at = node; node := node.(type) {
	case *parse.TextNode:
		return f.write(string(node.Text))
	case *parse.ActionNode:
		v, err := f.pipeline(dot, node.Pipe)
		if err != nil || len(node.Pipe.Decl) > 0 {
			return err
		}
		shown, ok := printable(f.Program, v)
		if f.at = node; !ok {
			return f.errorf("can't print %s of type %s", node, v.Type())
		}
		return f.write(f.r.Sprint(shown.Any()))
	case *parse.IfNode:
		return f.branch(dot, &node.BranchNode)
	case *parse.WithNode:
		return f.branch(dot, &node.BranchNode)
	case *parse.RangeNode:
		return f.loop(dot, node)
	case *parse.BreakNode, *parse.ContinueNode:
		return jump(node.Type())
	case *parse.TemplateNode:
		t := f.set.Lookup(node.Name)
		if isUndefined(t) {
			return f.errorf("template %q not defined", node.Name)
		}
		v, err := f.pipeline(dot, node.Pipe)
		if err != nil {
			return err
		}
		return f.run(t, v)
	}
	return nil
}

func (f *frame) write(text string) error {
	f.Text(len(text))
	_, err := f.w.Write([]byte(text))
	return err
}

// scope returns a function that forgets the variables declared from now on.
func (f *frame) scope() func() {
	n := len(f.variables)
	return func() { f.variables = f.variables[:n] }
}

func (f *frame) variable(name string) (*view.Value, error) {
	for i := len(f.variables) - 1; i >= 0; i-- {
		if f.variables[i].name == name {
			return &f.variables[i].value, nil
		}
	}
	return nil, f.errorf("undefined variable: %s", name)
}

// assign stores the last of the values in the last variable of a pipeline, and so on backwards.
func (f *frame) assign(pipe *parse.PipeNode, values ...view.Value) error {
	for i, name := range pipe.Decl {
		place, err := f.variable(name.Ident[0])
		if err != nil {
			return err
		}
		*place = values[max(0, len(values)-len(pipe.Decl)+i)]
	}
	return nil
}

func (f *frame) branch(dot view.Value, node *parse.BranchNode) error {
	defer f.scope()()
	switch v, err := f.pipeline(dot, node.Pipe); {
	case err != nil:
		return err
	case !isTrue(v):
		return f.list(dot, node.ElseList)
	case node.NodeType == parse.NodeWith:
		return f.list(v, node.List)
	}
	return f.list(dot, node.List)
}

func (f *frame) loop(dot view.Value, node *parse.RangeNode) error {
	defer f.scope()()
	over, err := f.pipeline(dot, node.Pipe)
	if err != nil {
		return err
	}
	over = followed(over)
	if err := f.checkRange(over, len(node.Pipe.Decl)); err != nil {
		return err
	}
	turns := 0
	if over.IsValid() && !over.IsNil() {
		over.Range(true, func(key, elem view.Value) bool {
			defer f.scope()()
			// Of a pair from an iterator, a lone variable takes the first.
			if !elem.IsValid() || over.Kind() == reflect.Func && len(node.Pipe.Decl) < 2 {
				key, elem = f.Of(turns), key
			}
			turns++
			if err = f.assign(node.Pipe, key, elem); err == nil {
				err = f.list(elem, node.List)
			}
			if isJump(err, parse.NodeContinue) {
				err = nil
			}
			return err == nil
		})
	}
	if turns == 0 {
		err = f.list(dot, node.ElseList)
	}
	if isJump(err, parse.NodeBreak) {
		return nil
	}
	return err
}

func (f *frame) checkRange(over view.Value, variables int) error {
	single := classOf(over) == integer
	switch kind := over.Kind(); {
	case kind == reflect.Chan && over.Type().ChanDir() == reflect.SendDir:
		return f.errorf("range over send-only channel %s", f.show(over))
	case kind == reflect.Func && yielded(over.Type()) > 0:
		single = yielded(over.Type()) == 1
	case !single && kind != reflect.Invalid && kind != reflect.Chan && (kind == reflect.String || !hasLength(over)):
		return f.errorf("range can't iterate over %s", f.show(over))
	}
	if single && variables > 1 && over.Kind() == reflect.Func {
		return f.errorf("can't use %s iterate over more than one variable", f.show(over))
	} else if single && variables > 1 {
		return f.errorf("can't use %s to iterate over more than one variable", f.show(over))
	}
	return nil
}

// yielded returns how many values a type of iterator gives at each turn, and 0 for any other function.
func yielded(t *view.Type) int {
	if outer := t.Func(); len(outer.In) == 1 && len(outer.Out) == 0 && outer.In[0].Kind() == reflect.Func {
		if yield := outer.In[0].Func(); len(yield.In) <= 2 && len(yield.Out) == 1 && yield.Out[0].String() == "bool" {
			return len(yield.In)
		}
	}
	return 0
}
