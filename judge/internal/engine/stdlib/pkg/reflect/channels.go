package reflect

import (
	"reflect"

	"github.com/judge/judge/judge/internal/engine/view"
)

// channel returns one that allows a direction.
func (v Value) channel(method string, dir reflect.ChanDir, complaint string) view.Value {
	refuse(v.usable(method, reflect.Chan).Type().ChanDir()&dir == 0, complaint)
	return v.v
}

func (v Value) Close() {
	v.channel("Close", reflect.SendDir, "reflect: close of receive-only channel").Close()
}

func (v Value) Recv() (Value, bool)    { return v.receive("Recv", true) }
func (v Value) TryRecv() (Value, bool) { return v.receive("TryRecv", false) }
func (v Value) Send(x Value)           { v.send("Send", x, true) }
func (v Value) TrySend(x Value) bool   { return v.send("TrySend", x, false) }

func (v Value) receive(method string, wait bool) (Value, bool) {
	c := v.channel(method, reflect.RecvDir, "reflect: recv on send-only channel")
	_, received, ok := c.Type().Program.Select([]view.Case{{Chan: c}}, wait)
	return Value{received}, ok
}

func (v Value) send(method string, x Value, wait bool) bool {
	c := v.channel(method, reflect.SendDir, "reflect: send on recv-only channel")
	chosen, _, _ := c.Type().Program.Select([]view.Case{{Chan: c, Send: assigned("reflect.Value.Send", x.usable(method), c.Type().Elem())}}, wait)
	return chosen == 0
}

func selectCase(p *view.Program, all []SelectCase) (int, Value, bool) {
	const prefix = "reflect.Select: "
	var cases []view.Case
	var places []int
	fallback := -1
	for i, c := range all {
		switch {
		case c.Dir == reflect.SelectDefault:
			refuse(fallback >= 0, prefix+"multiple default cases")
			refuse(c.Chan.IsValid(), prefix+"default case has Chan value")
			refuse(c.Send.IsValid(), prefix+"default case has Send value")
			fallback = i
			continue
		case c.Dir != reflect.SelectRecv && c.Dir != reflect.SelectSend:
			panic(prefix + "invalid Dir")
		case !c.Chan.IsValid():
			continue
		case c.Dir == reflect.SelectRecv:
			refuse(c.Send.IsValid(), prefix+"RecvDir case has Send value")
			c.Chan.channel("Recv", reflect.RecvDir, prefix+"RecvDir case using send-only channel")
		default:
			elem := c.Chan.channel("Send", reflect.SendDir, prefix+"SendDir case using recv-only channel").Type().Elem()
			refuse(!c.Send.IsValid(), prefix+"SendDir case missing Send value")
			assigned("reflect.Select", c.Send.usable("Send"), elem)
		}
		cases, places = append(cases, view.Case{Chan: c.Chan.v, Send: c.Send.v}), append(places, i)
	}
	chosen, received, ok := p.Select(cases, fallback < 0)
	if chosen < 0 {
		return fallback, Value{}, false
	}
	return places[chosen], Value{received}, ok
}
