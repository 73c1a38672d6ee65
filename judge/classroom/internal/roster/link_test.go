package roster

import (
	"fmt"
	"testing"
)

func TestLinks(t *testing.T) {
	type people = []Person
	for _, test := range []struct {
		name     string
		from, to people
		want     string
	}{
		{"Canvas's number, after a change of name", people{{CanvasID: "7", Name: "Al Li"}}, people{{CanvasID: "8", Name: "Al Li"}, {CanvasID: "7", Name: "Bo Wu"}}, "[{1  []}]"},
		{"an email as a login", people{{Email: "Ada@x.edu"}}, people{{SISLoginID: "ada@x.edu"}}, "[{0  []}]"},
		{"a folder named by number", people{{Login: "s17"}}, people{{IDNumber: "S17"}}, "[{0  []}]"},
		{"a username and a mailbox", people{{Login: "ada"}}, people{{Email: "ada@x.edu"}}, "[{0 by the first part of an email []}]"},
		{"an upload and a name", people{{Label: "lovelaceada"}}, people{{Name: "Ada Lovelace"}}, "[{0 by name alone []}]"},
		{"a new email", people{{Login: "ada", Email: "a@x"}}, people{{Login: "ada", Email: "b@x"}}, "[{0 by username, though the emails differ []}]"},
		{"one username in two systems", people{{Login: "al", Name: "Al Li"}}, people{{Login: "al", Name: "Bo Wu"}}, "[{-1  [0]}]"},
		{"namesakes with other emails", people{{Name: "Al Li", Email: "a@x"}}, people{{Name: "Al Li", Email: "b@x"}}, "[{-1  [0]}]"},
		{"namesakes with other numbers", people{{Name: "Al Li", CanvasID: "1"}}, people{{Name: "Al Li", CanvasID: "2"}}, "[{-1  [0]}]"},
		{"two namesakes there", people{{Name: "Al Li"}}, people{{Name: "Al Li"}, {Name: "Li, Al"}}, "[{-1  [0 1]}]"},
		{"two namesakes here", people{{Name: "Al Li"}, {Name: "Al Li"}}, people{{Name: "Al Li"}}, "[{-1  [0]} {-1  [0]}]"},
		{"nobody", people{{Login: "ada"}}, people{{Login: "bob"}}, "[{-1  []}]"},
	} {
		if got := fmt.Sprint(Links(test.from, test.to)); got != test.want {
			t.Errorf("%s: got %s, want %s", test.name, got, test.want)
		}
	}
}
