package advice

import (
	"strings"
	"testing"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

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
		deeds, remedy := Accesses(race)
		if got := deeds[0].Does + "\n" + remedy; !strings.Contains(got, want) {
			t.Errorf("want %q in\n%s", want, got)
		}
	}
}
