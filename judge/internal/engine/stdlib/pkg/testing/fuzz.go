package testing

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

// A seed is the arguments of one call of a fuzz target.
type seed struct {
	name string
	args []reflect.Value
}

// seedTypes are those that a seed may hold, by each of their names.
func seedTypes() map[string]reflect.Type {
	all := map[string]reflect.Type{"[]byte": reflect.TypeFor[[]byte](), "byte": reflect.TypeFor[byte](), "rune": reflect.TypeFor[rune]()}
	for _, zero := range []any{
		"", []byte{}, false, float32(0), float64(0), 0, int8(0), int16(0), int32(0), int64(0), uint(0), uint8(0), uint16(0), uint32(0), uint64(0),
	} {
		all[reflect.TypeOf(zero).String()] = reflect.TypeOf(zero)
	}
	return all
}

func (s *seeds) Add(args []any) {
	added := seed{name: fmt.Sprint("seed#", len(s.all))}
	for _, arg := range args {
		if arg == nil || seedTypes()[s.r.TypeOf(arg).String()] == nil {
			s.r.Raise(protocol.LibraryPanic, s.r.Sprintf("testing: unsupported type to Add %T", arg))
		}
		added.args = append(added.args, s.r.ValueOf(arg))
	}
	s.all = append(s.all, added)
}

// Bind adds the seeds in testdata, checks them all against the function f, and returns their names.
func (s *seeds) Bind(rec *record, f any) (names []string) {
	signature := s.r.Sprintf("%T", f)
	inner, isTarget := strings.CutPrefix(signature, "func(*testing.T, ")
	params := strings.Split(strings.TrimSuffix(inner, ")"), ", ")
	if !isTarget || slices.ContainsFunc(params, func(name string) bool { return seedTypes()[name] == nil }) {
		rec.misuse("testing: a fuzz target takes a *testing.T and then strings, []byte, numbers or bools, and returns nothing; this is a " + signature)
	}
	refuse := func(name string, err error) {
		rec.log(name + ": " + err.Error())
		rec.FailNow()
	}
	for _, file := range rec.plan.Seeds {
		if name, ok := strings.CutPrefix(file.Path, rec.name+"/"); ok {
			args, err := parseSeed(file.Text)
			if err != nil {
				refuse("testdata/fuzz/"+file.Path, err)
			}
			s.all = append(s.all, seed{name, args})
		}
	}
	for _, seed := range s.all {
		var types []string
		for _, arg := range seed.args {
			types = append(types, arg.Type().String())
		}
		if !slices.Equal(types, params) {
			refuse(seed.name, fmt.Errorf("mismatched types in corpus entry: %v, want %v", types, params))
		}
		names = append(names, seed.name)
	}
	return names
}

// Call calls f with t and the seed number i.
func (s *seeds) Call(i int, f, t any) {
	s.r.ValueOf(f).Call(append([]reflect.Value{s.r.ValueOf(t)}, s.all[i].args...))
}

// parseSeed reads a file that "go test -fuzz" wrote: a version, then lines such as int(7).
func parseSeed(text string) (args []reflect.Value, _ error) {
	version, rest, _ := strings.Cut(text, "\n")
	if strings.TrimSpace(strings.TrimPrefix(version, "\ufeff")) != "go test fuzz v1" {
		return nil, errors.New(`the first line must be "go test fuzz v1"`)
	}
	for line := range strings.Lines(rest) {
		if line = strings.TrimSpace(line); line == "" {
			continue
		}
		name, literal, _ := strings.Cut(strings.TrimSuffix(line, ")"), "(")
		arg, err := parseValue(name, literal)
		if err != nil {
			return nil, fmt.Errorf("malformed line %q", line)
		}
		args = append(args, arg)
	}
	return args, nil
}

func parseValue(typeName, literal string) (reflect.Value, error) {
	var x any
	t, err := seedTypes()[typeName], error(nil)
	switch {
	case typeName == "math.Float64frombits":
		bits, err := strconv.ParseUint(literal, 0, 64)
		return reflect.ValueOf(math.Float64frombits(bits)), err
	case typeName == "math.Float32frombits":
		bits, err := strconv.ParseUint(literal, 0, 32)
		return reflect.ValueOf(math.Float32frombits(uint32(bits))), err
	case t == nil:
		return reflect.Value{}, strconv.ErrSyntax
	case t.Kind() == reflect.String, t.Kind() == reflect.Slice:
		x, err = strconv.Unquote(literal)
	case t.Kind() == reflect.Bool:
		x, err = strconv.ParseBool(literal)
	case strings.HasPrefix(literal, "'"):
		x, _, _, err = strconv.UnquoteChar(literal[1:], '\'')
	case reflect.Zero(t).CanFloat():
		x, err = strconv.ParseFloat(literal, t.Bits())
	case reflect.Zero(t).CanInt():
		x, err = strconv.ParseInt(literal, 0, t.Bits())
	default:
		x, err = strconv.ParseUint(literal, 0, t.Bits())
	}
	return reflect.ValueOf(x).Convert(t), err
}
