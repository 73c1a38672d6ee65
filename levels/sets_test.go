package levels

import (
	"os"
	"slices"
	"strings"
	"testing"
)

func idsIn(course *Course) (ids []string) {
	for _, level := range course.Levels {
		ids = append(ids, level.ID)
	}
	return ids
}

func TestTheCoreSetNeverChanges(t *testing.T) {
	want := strings.Fields(`waves-budget gems-power gems-count gems-bomb creeper-store creeper-tank gems-pick waves-find-ship
		waves-fill creeper-collectors creeper-nullifier gems-settler gems-raider creeper-settler gems-pattern gems-deploy
		waves-pick waves-random creeper-flow creeper-network creeper-share creeper-route gems-strongest gems-reinforce
		waves-thrifty gems-war creeper-hold creeper-escape creeper-conquest`)
	course, err := Builtin()
	if err != nil || !slices.Equal(idsIn(course), want) || !slices.Equal(BuiltinIDs(), want) {
		t.Errorf("got %v and %v, %v; a new level needs a set in addedSets", idsIn(course), BuiltinIDs(), err)
	}
}

func TestSetsAreLoadedInTheOrderOfTheCourse(t *testing.T) {
	t.Chdir(t.TempDir())
	_ = os.Mkdir("builtin:concurrency", 0o777) // where the system allows such a name, it must change nothing
	added := []string{"gems-dig", "creeper-energy", "waves-pipeline"}
	for path, want := range map[string][]string{
		"builtin:concurrency":                   added,
		"Builtin:Concurrency, core,concurrency": slices.Concat(BuiltinIDs(), added),
		AllBuiltin:                              AllBuiltinIDs(),
	} {
		course, err := Load(path)
		if err != nil {
			t.Fatal(err)
		}
		if got := idsIn(course); !slices.Equal(got, want) {
			t.Errorf("%s has %v; want %v", path, got, want)
		}
	}
	for _, path := range []string{"builtin:", "builtin:core,concurency"} {
		if _, err := Load(path); err == nil || !strings.Contains(err.Error(), "the sets are core, concurrency") {
			t.Errorf("%s gives the error %v", path, err)
		}
	}
}
