package layout

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"reflect"
	"testing"
)

// samples returns the types of samples_test.go as go/types has them, in the order of sampleTypes.
func samples(t *testing.T) (all []types.Type) {
	t.Helper()
	fset := token.NewFileSet()
	file, err := parser.ParseFile(fset, "samples_test.go", nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	pkg, err := new(types.Config).Check(reflect.TypeFor[celsius]().PkgPath(), fset, []*ast.File{file}, nil)
	if err != nil {
		t.Fatal(err)
	}
	for field := range pkg.Scope().Lookup("sampleTypes").Type().Underlying().(*types.Struct).Fields() {
		all = append(all, field.Type())
	}
	return all
}

func newTable() *Table {
	return NewTable(Config{Chan: reflect.TypeFor[*struct{ queue []any }](), Host: func(*types.TypeName) reflect.Type { return nil }}, nil)
}

func TestLayoutsAgreeWithTheCompiler(t *testing.T) {
	table := newTable()
	for i, sample := range samples(t) {
		field := reflect.TypeFor[sampleTypes]().Field(i)
		got, want := table.Of(sample), field.Type
		if got.String() != want.String() {
			t.Errorf("%s: the type string is %v, want %v", field.Name, got, want)
		}
		if got.Kind() != want.Kind() || got.Rep.Comparable() != want.Comparable() {
			t.Errorf("%s: kind %v, comparable: %t", field.Name, got.Kind(), got.Rep.Comparable())
		}
		if _, cut := field.Tag.Lookup("cut"); got.IsCut() != cut {
			t.Errorf("%s: cut is %t", field.Name, got.IsCut())
		}
		// An interface takes a word more, and so may what stands for a cut type.
		if !got.IsCut() && !Holds(sample, types.IsInterface) && got.Rep.Size() != want.Size() {
			t.Errorf("%s: %d bytes, want %d", field.Name, got.Rep.Size(), want.Size())
		}
		if got.Kind() == reflect.Struct {
			for j, part := range got.Fields() {
				if want := want.Field(j); part.Name != want.Name || part.Exported != want.IsExported() || part.Embedded != want.Anonymous {
					t.Errorf("%s: field %+v, want %+v", field.Name, part, want)
				}
			}
		}
		if table.ByID(got.ID) != got {
			t.Errorf("%s is not found by its number", field.Name)
		}
	}
}

func TestOnlyIdenticalTypesShareANumber(t *testing.T) {
	table, all := newTable(), samples(t)
	for i, a := range all {
		for j, b := range all {
			compiled := reflect.TypeFor[sampleTypes]()
			if same := table.Of(a).ID == table.Of(b).ID; same != (compiled.Field(i).Type == compiled.Field(j).Type) {
				t.Errorf("%v and %v: the same is %t", a, b, same)
			}
		}
	}
}

func TestACutValueOpensToWhatWasClosed(t *testing.T) {
	table := newTable()
	for _, sample := range samples(t) {
		cut := table.Of(sample)
		if !cut.IsCut() {
			continue
		}
		if zero := cut.Opened(reflect.Zero(cut.Rep)); zero.Type() != cut.Open || !zero.IsNil() {
			t.Errorf("%v: the zero value opens to %v", cut, zero)
		}
		var v reflect.Value
		switch cut.Kind() {
		case reflect.Pointer:
			v = reflect.New(cut.Open.Elem())
		case reflect.Slice:
			v = reflect.MakeSlice(cut.Open, 1, 1)
		case reflect.Map:
			v = reflect.MakeMap(cut.Open)
		default:
			v = reflect.MakeFunc(cut.Open, nil)
		}
		if closed := cut.Closed(v); closed.Type() != cut.Rep || cut.Opened(closed).UnsafePointer() != v.UnsafePointer() {
			t.Errorf("%v: a value does not come back", cut)
		}
	}
}
