package template

import (
	"reflect"
	"strings"
	"text/template/parse"

	"github.com/judge/judge/judge/internal/engine/view"
)

// The arguments of a command are those written after its first word, and then what the pipeline hands on.
type arguments struct {
	dot     view.Value
	command parse.Node // for errors
	written []parse.Node
	piped   []view.Value // none or one
}

func (a arguments) count() int { return len(a.written) + len(a.piped) }

func (f *frame) pipeline(dot view.Value, pipe *parse.PipeNode) (v view.Value, err error) {
	if pipe == nil {
		return v, nil
	}
	f.at = pipe
	var piped []view.Value
	for _, command := range pipe.Cmds {
		f.Nested(func() { v, err = f.evaluate(command.Args[0], arguments{dot, command, command.Args[1:], piped}) })
		if err != nil {
			return v, err
		}
		if v.Kind() == reflect.Interface && len(v.Type().Methods()) == 0 {
			v = v.Elem()
		}
		piped = []view.Value{v}
	}
	if pipe.IsAssign {
		return v, f.assign(pipe, v)
	}
	for _, name := range pipe.Decl {
		f.variables = append(f.variables, variable{name.Ident[0], v})
	}
	return v, nil
}

// operand evaluates a word that has no arguments of its own.
func (f *frame) operand(dot view.Value, word parse.Node) (view.Value, error) {
	if f.at = word; word.Type() == parse.NodeNil {
		return view.Value{}, nil
	}
	return f.evaluate(word, arguments{dot: dot, command: word})
}

func (f *frame) evaluate(word parse.Node, args arguments) (v view.Value, err error) {
	f.Visit(1)
	switch f.at = word; word := word.(type) {
	case *parse.IdentifierNode:
		return f.callNamed(word.Ident, args)
	case *parse.FieldNode:
		return f.selectAll(args.dot, word, word.Ident, args)
	case *parse.ChainNode:
		if v, err = f.operand(args.dot, word.Node); err != nil {
			return v, err
		}
		return f.selectAll(v, word, word.Field, args)
	case *parse.VariableNode:
		place, err := f.variable(word.Ident[0])
		if err != nil {
			return v, err
		}
		if v = *place; len(word.Ident) > 1 {
			return f.selectAll(v, word, word.Ident[1:], args)
		}
	}
	if args.count() > 0 {
		return v, f.errorf("can't give argument to non-function %s", word)
	}
	switch word := word.(type) {
	case *parse.PipeNode:
		return f.pipeline(args.dot, word)
	case *parse.DotNode:
		return args.dot, nil
	case *parse.BoolNode:
		return f.Of(word.True), nil
	case *parse.StringNode:
		return f.Of(word.Text), nil
	case *parse.NumberNode:
		return f.number(word)
	case *parse.NilNode:
		return v, f.errorf("nil is not a command")
	}
	return v, nil
}

// number gives a constant the type that Go would.
func (f *frame) number(n *parse.NumberNode) (view.Value, error) {
	marks := ".eE"
	if digits := strings.ToLower(strings.TrimLeft(n.Text, "+-")); strings.HasPrefix(digits, "0x") {
		marks = "pP"
	}
	switch {
	case n.IsComplex:
		return f.Of(n.Complex128), nil
	case n.Text[0] != '\'' && strings.ContainsAny(n.Text, marks):
		return f.Of(n.Float64), nil
	case n.IsInt:
		return f.Of(int(n.Int64)), nil
	}
	return view.Value{}, f.errorf("%s overflows int", n.Text)
}

// selectAll follows a chain of names, of which the last gets the arguments.
func (f *frame) selectAll(v view.Value, word parse.Node, names []string, args arguments) (_ view.Value, err error) {
	last := len(names) - 1
	for _, name := range names[:last] {
		if v, err = f.selectOne(v, name, arguments{command: word}); err != nil {
			return v, err
		}
	}
	args.command = word
	return f.selectOne(v, names[last], args)
}

func (f *frame) selectOne(from view.Value, name string, args arguments) (none view.Value, _ error) {
	if !from.IsValid() {
		if _, fail := f.missingKey(); fail {
			return none, f.errorf("nil data; no entry for key %q", name)
		}
		return none, nil
	}
	v := followed(from)
	receiver := v
	if !isReference(v) && v.CanAddr() {
		receiver = v.Addr()
	}
	if i := receiver.Type().MethodIndex(name); i >= 0 && v.Kind() != reflect.Interface {
		method := receiver.Type().Methods()[i]
		return f.call(name, method.Type.Func(), args, func(in []view.Value) []view.Value { return receiver.Invoke(name, in...) })
	}
	switch t := v.Type(); {
	case t.Kind() == reflect.Struct:
		if member, found := memberOf(t, name); found {
			return f.field(from.Type(), v, member, args)
		}
	case t.Kind() == reflect.Map && f.Of(name).Type().AssignableTo(t.Key()):
		return f.entry(v, name, args)
	case isReference(v):
		if t.Kind() == reflect.Pointer && t.Elem().Kind() == reflect.Struct {
			if _, found := memberOf(t.Elem(), name); !found {
				break
			}
		}
		return none, f.errorf("nil pointer evaluating %s.%s", from.Type(), name)
	}
	return none, f.errorf("can't evaluate field %s in type %s", name, from.Type())
}

func memberOf(t *view.Type, name string) (view.Member, bool) {
	return view.Select(t.Members(), func(m view.Member) bool { return m.Name == name })
}

func (f *frame) field(owner *view.Type, v view.Value, member view.Member, args arguments) (none view.Value, _ error) {
	switch v, reached := v.Member(member.Index); {
	case !member.Exported || reached && v.Sealed():
		return none, f.errorf("%s is an unexported field of struct type %s", member.Name, owner)
	case !reached:
		return none, f.errorf("reflect: indirection through nil pointer to embedded struct field %s", v.Type().Elem().Name())
	case args.count() > 0:
		return none, f.errorf("%s has arguments but cannot be invoked as function", member.Name)
	case v.Kind() == reflect.Struct || v.Kind() == reflect.Array: // only parts of which may be read
		return v, nil
	default:
		return v.Touch(false), nil
	}
}

func (f *frame) entry(table view.Value, key string, args arguments) (view.Value, error) {
	if args.count() > 0 {
		return view.Value{}, f.errorf("%s is not a method but has arguments", key)
	}
	v := table.Lookup(f.Of(key))
	if !v.IsValid() {
		if zero, fail := f.missingKey(); fail {
			return v, f.errorf("map has no entry for key %q", key)
		} else if zero {
			v = table.Type().Elem().Zero()
		}
	}
	return v, nil
}
