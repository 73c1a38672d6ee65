// Package list offers Go's own container/list.
package list

import (
	"container/list"
	"reflect"

	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
)

//bind:all

func table(bind.Runtime) bind.Table {
	copied := bind.Items(func(args, _ []reflect.Value) int { return args[1].Interface().(*list.List).Len() })
	return bind.Table{Costs: map[string]bind.Cost{"List.PushBackList": copied, "List.PushFrontList": copied}}
}
