package reflect

import (
	"iter"
	"reflect"

	"github.com/judge/judge/judge/internal/engine/view"
)

func pairs[K any](n int, key func(i int) K, value func(i int) Value) iter.Seq2[K, Value] {
	return func(yield func(K, Value) bool) {
		for i := 0; i < n && yield(key(i), value(i)); {
			i++
		}
	}
}

func (v Value) Seq() iter.Seq[Value] {
	t := v.Type().common()
	refuse(!t.CanSeq(), "reflect: "+t.String()+" cannot produce iter.Seq[Value]")
	v.checkRange()
	return func(yield func(Value) bool) {
		v.v.Range(false, func(first, _ view.Value) bool { return yield(Value{first}) })
	}
}

func (v Value) Seq2() iter.Seq2[Value, Value] {
	t := v.Type().common()
	refuse(!t.CanSeq2(), "reflect: "+t.String()+" cannot produce iter.Seq2[Value, Value]")
	v.checkRange()
	return func(yield func(Value, Value) bool) {
		v.v.Range(false, func(first, second view.Value) bool { return yield(Value{first}, Value{second}) })
	}
}

// checkRange panics before the loop where Go would in it.
func (v Value) checkRange() {
	switch v.Kind() {
	case reflect.Func:
		v.callee("Call")
	case reflect.Chan:
		v.channel("Recv", reflect.RecvDir, "reflect: recv on send-only channel")
	}
}
