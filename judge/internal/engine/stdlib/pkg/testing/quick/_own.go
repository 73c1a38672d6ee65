package quick

import (
	"fmt"
	"math/rand"
	"reflect"
)

func Value(t reflect.Type, rand *rand.Rand) (value reflect.Value, ok bool)

type Generator interface {
	Generate(rand *rand.Rand, size int) reflect.Value
}

type Config struct {
	MaxCount      int
	MaxCountScale float64
	Rand          *rand.Rand
	Values        func([]reflect.Value, *rand.Rand)
}

type CheckError struct {
	Count int
	In    []any
}

func (s *CheckError) Error() string {
	return fmt.Sprintf("#%d: failed on input %s", s.Count, listed(s.In))
}

type CheckEqualError struct {
	CheckError
	Out1 []any
	Out2 []any
}

func (s *CheckEqualError) Error() string {
	return s.CheckError.Error() + ". Output 1: " + listed(s.Out1) + ". Output 2: " + listed(s.Out2)
}

func listed(all []any) (text string) {
	for i, x := range all {
		if i > 0 {
			text += ", "
		}
		text += fmt.Sprintf("%#v", x)
	}
	return text
}

func unwrapped(values []reflect.Value) []any {
	all := make([]any, len(values))
	for i, v := range values {
		all[i] = v.Interface()
	}
	return all
}

// trials calls try with arguments for a function of type t, until that gives an error.
func trials(t reflect.Type, given *Config, try func(count int, args []reflect.Value) error) error {
	const usual = 100
	var c Config
	if given != nil {
		c = *given
	}
	if c.Rand == nil {
		c.Rand = rand.New(rand.NewSource(rand.Int63()))
	}
	if c.MaxCount == 0 && c.MaxCountScale == 0 {
		c.MaxCount = usual
	} else if c.MaxCount == 0 {
		c.MaxCount = int(c.MaxCountScale * usual)
	}
	args := make([]reflect.Value, t.NumIn())
	for count := 1; count <= c.MaxCount; count++ {
		if c.Values != nil {
			c.Values(args, c.Rand)
		}
		for i, ok := 0, true; c.Values == nil && i < len(args); i++ {
			if args[i], ok = Value(t.In(i), c.Rand); !ok {
				return SetupError(fmt.Sprintf("cannot create arbitrary value of type %s for argument %d", t.In(i), i))
			}
		}
		if err := try(count, args); err != nil {
			return err
		}
	}
	return nil
}

func Check(f any, config *Config) error {
	property := reflect.ValueOf(f)
	switch {
	case property.Kind() != reflect.Func:
		return SetupError("argument is not a function")
	case property.Type().NumOut() != 1:
		return SetupError("function does not return one value")
	case property.Type().Out(0).Kind() != reflect.Bool:
		return SetupError("function does not return a bool")
	}
	return trials(property.Type(), config, func(count int, args []reflect.Value) error {
		if property.Call(args)[0].Bool() {
			return nil
		}
		return &CheckError{count, unwrapped(args)}
	})
}

func CheckEqual(f, g any, config *Config) error {
	first, second := reflect.ValueOf(f), reflect.ValueOf(g)
	switch {
	case first.Kind() != reflect.Func:
		return SetupError("f is not a function")
	case second.Kind() != reflect.Func:
		return SetupError("g is not a function")
	case first.Type() != second.Type():
		return SetupError("functions have different types")
	}
	return trials(first.Type(), config, func(count int, args []reflect.Value) error {
		one, other := unwrapped(first.Call(args)), unwrapped(second.Call(args))
		if reflect.DeepEqual(one, other) {
			return nil
		}
		return &CheckEqualError{CheckError{count, unwrapped(args)}, one, other}
	})
}
