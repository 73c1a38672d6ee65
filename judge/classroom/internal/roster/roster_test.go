package roster

import (
	"encoding/binary"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
)

const clean = "username,name,email\nada,Ada Lovelace,ada@example.edu\nzoe,Zoë Müller,zoe@example.edu\n"

func asUTF16(text string) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + text)) {
		data = binary.LittleEndian.AppendUint16(data, unit)
	}
	return string(data)
}

// savedForms are the clean roster as spreadsheets and people save it.
func savedForms() map[string]string {
	return map[string]string{
		"clean":             clean,
		"BOM and CRLF":      "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":                strings.ReplaceAll(clean, "\n", "\r"),
		"UTF-16 with tabs":  asUTF16(strings.ReplaceAll(clean, ",", "\t")),
		"Windows-1252":      strings.NewReplacer("ë", "\xeb", "ü", "\xfc").Replace(clean),
		"semicolons":        strings.ReplaceAll(clean, ",", ";"),
		"a separator line":  "sep=;\n" + strings.ReplaceAll(clean, ",", ";"),
		"other letter case": strings.Replace(clean, "username,name,email", "User Name,NAME,E-mail Address", 1),
		"a title":           "Go 101, autumn,,\n\"Exported, by name\"\n\n" + clean,
		"a title of a word": "Student\n" + clean,
		"empty rows":        strings.ReplaceAll(clean, "\n", "\n,,\n\n"),
		"ruled lines":       strings.ReplaceAll(clean, "\n", "\n---,---,---\n"),
		"spaces":            strings.ReplaceAll(clean, ",", "\u00a0, "),
		"an empty margin":   "," + strings.ReplaceAll(clean, "\n", ",\n,"),
		"a header again":    strings.Replace(clean, "zoe,", "username,name,email\nzoe,", 1),
		"a row twice":       clean + "ada,Ada Lovelace,ada@example.edu",
		"other columns":     "Year,Surname,First name,Email,GitHub\n1,Lovelace,Ada,ada@example.edu,@ada\n2,Müller,Zoë,\"zoe@example.edu\",zoe\n",
		"staff":             "username,first_name,last_name,email,role\nada,Ada,Lovelace,ada@example.edu,student\nsir,A,B,c@d,teacher\nzoe,Zoë,Müller,zoe@example.edu,\n",
	}
}

func TestSavedFormsAreReadAlike(t *testing.T) {
	want := []Person{
		{Label: "ada", Login: "ada", Name: "Ada Lovelace", Email: "ada@example.edu"},
		{Label: "zoe", Login: "zoe", Name: "Zoë Müller", Email: "zoe@example.edu"},
	}
	for name, text := range savedForms() {
		got, err := Parse([]byte(text))
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", name, err, diff)
		}
	}
}

func TestExports(t *testing.T) {
	for name, test := range map[string]struct {
		text string
		want Person
	}{
		"Canvas": {
			"Student,ID,SIS User ID,SIS Login ID,Section,Loops (4711)\n,,,,,Manual Posting\n    Points Possible,,,,,5\n" +
				"\"Lovelace, Ada\",1021,007,al@example.edu,A,\n\"Student, Test\",9,,f00,A,\n",
			Person{Label: "al@example.edu", Name: "Lovelace, Ada", CanvasID: "1021", SISUserID: "007", SISLoginID: "al@example.edu", Section: "A"},
		},
		"Moodle's grading worksheet": {
			"Identifier,\"Full name\",\"Email address\",Status\n\"Participant 17\",\"Ada Lovelace\",ada@example.edu,Submitted\n",
			Person{Label: "ada@example.edu", Name: "Ada Lovelace", Email: "ada@example.edu", Identifier: "Participant 17"},
		},
		"GitHub Classroom, with no account linked": {
			"\"identifier\",\"github_username\",\"github_id\",\"name\"\n\"s123\",\"\",\"\",\"\"\n",
			Person{Label: "s123", Identifier: "s123"},
		},
		"a student number, which is not Canvas's": {"ID,Name\n=\"007\",Robert \"Bob\" Li\n", Person{Label: "007", IDNumber: "007", Name: `Robert "Bob" Li`}},
	} {
		got, err := Parse([]byte(test.text))
		if diff := cmp.Diff([]Person{test.want}, got); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", name, err, diff)
		}
	}
}

func TestFaults(t *testing.T) {
	for text, want := range map[string]string{
		"":                               "begin with a row such as",
		"ada\nbob\n":                     "begin with a row such as",
		"username,name\n":                "lists no students",
		"PK\x03\x04\x14\x00":             "save it as CSV",
		clean + "ADA,Ada Byron,\n":       "lines 2 and 4",
		clean + "bob,\"Bob,\ncy,Cy,\n":   "line 4: a quotation mark is not closed",
		clean + "bob,Li, Bob,b@example":  "line 4 has 4 cells",
		strings.Repeat("name\n", 17<<18): "limit of 16 MB",
	} {
		if _, err := Parse([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60q: got %v, want %q", text, err, want)
		}
	}
}

func TestMatch(t *testing.T) {
	people := []Person{
		{Label: "ada", Name: "Ada Lovelace", CanvasID: "1"},
		{Label: "z@example.edu", Name: "van Müller, Zoë", Email: "z@example.edu"},
		{Label: "li1", Name: "Li Wei", Identifier: "Participant 7"},
		{Label: "li2", Name: "Li Wei"},
	}
	for name, test := range map[string]struct {
		clues []Clue
		want  []int
	}{
		"a username in other case":      {[]Clue{{Name: "ADA"}, {Name: "nobody"}}, []int{0, -1}},
		"a mailbox":                     {[]Clue{{Name: "z"}}, []int{1}},
		"a Canvas id":                   {[]Clue{{Name: "byronada", CanvasID: "1"}}, []int{0}},
		"a namesake with another id":    {[]Clue{{Name: "lovelaceada", CanvasID: "2"}}, []int{-1}},
		"Canvas's spelling":             {[]Clue{{Name: "vanmüllerzoë", CanvasID: "5"}}, []int{1}},
		"Moodle's spelling, on a Mac":   {[]Clue{{Name: "Zoe\u0308 van Mu\u0308ller"}}, []int{1}},
		"a name that two people have":   {[]Clue{{Name: "Li Wei"}}, []int{-1}},
		"namesakes, one with a number":  {[]Clue{{Name: "Li Wei", Participant: "8"}, {Name: "Li Wei", Participant: "7"}}, []int{3, 2}},
		"two uploads that fit one name": {[]Clue{{Name: "Ada Lovelace", Participant: "3"}, {Name: "Ada Lovelace", Participant: "4"}}, []int{-1, -1}},
		"the surer of two folders":      {[]Clue{{Name: "ada-lovelace"}, {Name: "ada"}}, []int{-1, 0}},
		"folders that differ in case":   {[]Clue{{Name: "Ada"}, {Name: "ada"}}, []int{-1, 0}},
	} {
		if got := Match(people, test.clues); !slices.Equal(got, test.want) {
			t.Errorf("%s: got %v, want %v", name, got, test.want)
		}
	}
}

// FuzzParse checks that a roster is refused, or else names each person once, in
// clean text by which they can be found.
func FuzzParse(f *testing.F) {
	for _, text := range savedForms() {
		f.Add([]byte(text))
	}
	f.Add([]byte("name,id\n\"a\"b,1\n\"c\nd\",=\"2\"\n\""))
	f.Fuzz(func(t *testing.T, data []byte) {
		people, err := Parse(data)
		if (err == nil) == (len(people) == 0) {
			t.Fatalf("%d people, with the error %v", len(people), err)
		}
		clues := make([]Clue, len(people))
		for i, person := range people {
			if person.Label == "" || !utf8.ValidString(person.Label) || strings.ContainsAny(person.Label, "\r\n\t") {
				t.Fatalf("the label %q", person.Label)
			}
			clues[i].Name = person.Label
		}
		for i, match := range Match(people, clues) {
			if match != i {
				t.Fatalf("%q is taken for person %d, not %d", people[i].Label, match, i)
			}
		}
	})
}
