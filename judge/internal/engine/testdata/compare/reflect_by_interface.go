// The only call of a method by its name goes through an interface of the program's own.
package main

import (
	"fmt"
	"reflect"
)

type Dog struct{}

func (Dog) Speak() string { return "woof" }

type finder interface{ MethodByName(string) reflect.Value }

func main() {
	var f finder = reflect.ValueOf(Dog{})
	fmt.Println(f.MethodByName("Speak").Call(nil)[0])
}
