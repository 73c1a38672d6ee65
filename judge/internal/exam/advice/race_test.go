package advice

import (
	"strings"
	"testing"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

func TestRaceLinesUpBothAccesses(t *testing.T) {
	race := protocol.Race{
		Variable: "c.n",
		First:    protocol.Access{Goroutine: 2, Write: true, Place: protocol.Frame{File: "solution.go", Line: 9}},
		Second:   protocol.Access{Goroutine: 3, Place: protocol.Frame{File: "solution.go", Line: 12}},
	}
	headline, body := Race(race, func(at protocol.Frame) string { return map[int]string{9: "\tc.n++"}[at.Line] })
	const want = `data race on c.n
goroutine 2 writes it   solution.go:9     c.n++
goroutine 3 reads it    solution.go:12
Nothing makes one of these wait for the other. Guard it with a sync.Mutex, or use a channel.`
	if got := headline + "\n" + strings.Join(body, "\n"); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestRaceAdviceFitsTheCase(t *testing.T) {
	locked, shared := protocol.Access{Goroutine: 2, Write: true, Holds: protocol.Lock}, protocol.Access{Goroutine: 3, Holds: protocol.ReadLock}
	for want, race := range map[string]protocol.Race{
		"even with different keys":  {Kind: protocol.MapRace},
		"An append changes":         {Kind: protocol.AppendRace},
		"Call Add before the go":    {Kind: protocol.GroupRace},
		"sends on it":               {Kind: protocol.CloseRace},
		"give each goroutine its":   {Kind: protocol.LibraryRace},
		"Only one of these uses":    {First: protocol.Access{Atomic: true}},
		"not the same one":          {First: locked, Second: shared},
		"Use Lock where you write":  {First: shared, Second: protocol.Access{Write: true, Holds: protocol.ReadLock}},
		"but goroutine 4 does not.": {Kind: protocol.MapRace, First: protocol.Access{Goroutine: 4}, Second: locked},
	} {
		_, body := Race(race, func(protocol.Frame) string { return "" })
		if got := strings.Join(body, "\n"); !strings.Contains(got, want) {
			t.Errorf("want %q in\n%s", want, got)
		}
	}
}
