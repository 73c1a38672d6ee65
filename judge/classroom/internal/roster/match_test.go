package roster

import (
	"cmp"
	"strings"
	"testing"
)

// handIns reads a list in which NAME is a folder, NAME#N is Canvas's upload and NAME@N is
// Moodle's. Each holds work of its own, unless it is followed by =CONTENTS.
func handIns(list string) (work []Work) {
	for item := range strings.SplitSeq(list, "|") {
		shown, contents, given := strings.Cut(item, "=")
		if !given {
			contents = shown
		}
		w := Work{Shown: shown, Contents: func() string { return contents }}
		w.Name, w.CanvasID, _ = strings.Cut(shown, "#")
		w.Name, w.Participant, w.Moodle = strings.Cut(w.Name, "@")
		work = append(work, w)
	}
	return work
}

// outcome gives for each person their hand-in, 0 for none or ? for a doubt; then any (TEAM), and ! for a note.
func outcome(m Matching, work []Work) string {
	var all []string
	for _, s := range m.Shares {
		text := "0"
		if s.Doubt != "" {
			text = "?"
		} else if s.Work >= 0 {
			text = work[s.Work].Shown
		}
		if s.Team != "" {
			text += "(" + s.Team + ")"
		}
		if s.Note != "" {
			text += "!"
		}
		all = append(all, text)
	}
	return strings.Join(all, "|")
}

func TestMatch(t *testing.T) {
	const (
		plain     = "username,name,email\nada,Ada Lovelace,al@x.edu\nzoe,\"van Müller, Zoë\",z@x.edu\nli1,Li Wei,\nli2,Li Wei,"
		canvas    = "name,canvas id\nAda Lovelace,1021\nBob Stone,3\nCy Young,7"
		groups    = "name,canvas_user_id,group_name\nAda Lovelace,1021,team_3\nBob Stone,3,Owls\nCy Young,7,team_3"
		worksheet = "Identifier,Full name\nParticipant 5,Ada Lovelace\nParticipant 6,Bob Stone\nParticipant 7,Bob Stone"
		inGroups  = "Identifier,Full name,Group\nParticipant 5,Ada Lovelace,Owls\nParticipant 6,Bob Stone,Team_A\nParticipant 7,Cy Young,Team_A"
		members   = "\nada,A\nbob,A\ncy,A\ndee,3\neve,3\nfay,-\ngus,-"
		teams     = "username,team" + members
		tutorials = "username,group" + members
	)
	for name, test := range map[string]struct{ roster, work, want, warning string }{
		"a username in other case":       {roster: plain, work: "ADA|stranger", want: "ADA|0|0|0"},
		"a mailbox":                      {roster: plain, work: "z", want: "0|z|0|0"},
		"Canvas's spelling":              {roster: plain, work: "vanmüllerzoë#5", want: "0|vanmüllerzoë#5|0|0"},
		"Moodle's spelling, on a Mac":    {roster: plain, work: "Zoe\u0308 van Mu\u0308ller@5", want: "0|Zoe\u0308 van Mu\u0308ller@5|0|0"},
		"a name that two people have":    {roster: plain, work: "Li Wei", want: "0|0|?|?"},
		"and one of them has a folder":   {roster: plain, work: "Li Wei|li1", want: "0|0|li1!|?"},
		"two uploads that fit one name":  {roster: plain, work: "Ada Lovelace@3|Ada Lovelace@4", want: "?|0|0|0"},
		"two folders":                    {roster: plain, work: "ada-lovelace|ada", want: "?|0|0|0"},
		"two folders with the same work": {roster: plain, work: "Ada=x|ada=x", want: "Ada|0|0|0"},
		"two folders, one with no work":  {roster: plain, work: "ada=|ada-lovelace", want: "ada-lovelace|0|0|0"},
		"a folder like a username":       {roster: plain, work: "hw1-ada (2)|zoe", want: "?|zoe|0|0"},
		"a misspelt name":                {roster: plain, work: "AdaLovelase|zoe", want: "?|zoe|0|0"},
		"an unknown team's folder":       {roster: plain, work: "group-1|zoe", want: "?|zoe|?|?"},
		"mostly unknown folders":         {roster: plain, work: "owls|cats|zoe", want: "?|zoe|?|?"},
		"anonymous uploads":              {roster: plain, work: "anon_a1B2c", want: "?|?|?|?"},
		"Canvas's Test Student":          {roster: plain, work: "studenttest#9", want: "0|0|0|0"},
		"an unknown upload to Canvas":    {roster: plain, work: "owls#9|lovelaceada#1", want: "lovelaceada#1|?|?|?"},
		"a stranger's upload to Moodle":  {roster: plain, work: "Eve Smith@9|Ada Lovelace@1", want: "Ada Lovelace@1|0|0|0"},
		"an older Moodle's group":        {roster: plain, work: "Team A-Ada Lovelace@1", want: "Team A-Ada Lovelace@1|0|0|0"},

		"a Canvas id, after a marriage": {roster: canvas, work: "byronada#1021", want: "byronada#1021|0|0"},
		"a Canvas id alone":             {roster: canvas, work: "3#3", want: "0|3#3|0"},
		"a stranger's Canvas id":        {roster: canvas, work: "smitheve#9", want: "0|0|0"},
		"a namesake with another id":    {roster: canvas, work: "lovelaceada#2", want: "?|0|0"},
		"one's name and another's id":   {roster: canvas, work: "lovelaceada#3", want: "?|?|0"},
		"a Canvas group, unknown":       {roster: canvas, work: "team_3#1021", want: "?|?|?"},
		"a Canvas group":                {roster: groups, work: "team_3#1021", want: "team_3#1021(team_3)|0|team_3#1021(team_3)"},
		"by someone outside it":         {roster: groups, work: "team_3#3", want: "?|?|?"},

		"namesakes with numbers":       {roster: worksheet, work: "Bob Stone@7|Bob Stone@6", want: "0|Bob Stone@6|Bob Stone@7"},
		"another assignment's numbers": {roster: worksheet, work: "Ada Lovelace@95", want: "Ada Lovelace@95|0|0"},
		"a name and another's number":  {roster: worksheet, work: "Ada Lovelace@6", want: "?|?|0"},
		"a name in a damaged zip":      {roster: "Identifier,Name\nParticipant 5,Zoë Li", work: "Zo\ufffd Li@5", want: "Zo\ufffd Li@5"},
		"anonymous marking":            {roster: worksheet, work: "Participant@6", want: "0|Participant@6|0"},
		"anonymous marking, in German": {roster: "ID,Status\nTeilnehmer/in5,\nTeilnehmer/in6,", work: "Teilnehmerin@6", want: "0|Teilnehmerin@6"},
		"a group, anonymous":           {roster: "Identifier\nParticipant 5\nParticipant 6", work: "Owls@5", want: "?|?"},
		"a Moodle group, unknown":      {roster: worksheet, work: "Team A@5", want: "?|?|?"},
		"a Moodle group called 5":      {roster: "id,name\n5,Ada Li\n6,Bob Li", work: "5@9", want: "?|?"},
		"a Moodle group":               {roster: inGroups, work: "Team A@5", want: "0|Team A@5(Team_A)|Team A@5(Team_A)"},
		"a copy of it for each member": {roster: inGroups, work: "Team A-Bob Stone@6=x|Team A-Cy Young@7=x", want: "0|Team A-Bob Stone@6(Team_A)|Team A-Cy Young@7(Team_A)"},

		"folders named for teams":        {roster: teams, work: "team-a|group-03", want: "team-a(A)|team-a(A)|team-a(A)|group-03(3)|group-03(3)|0|0"},
		"a folder named for a member":    {roster: teams, work: "bob|fay", want: "bob(A)|bob(A)|bob(A)|0|0|fay|0"},
		"two members with the same work": {roster: teams, work: "ada=x|bob=x", want: "ada(A)|bob(A)|ada(A)|0|0|0|0"},
		"two members with other work":    {roster: teams, work: "ada|bob|dee", want: "ada!|bob!|?|dee(3)|dee(3)|0|0"},
		"a member's untouched starter":   {roster: teams, work: "ada=|bob", want: "bob(A)|bob(A)|bob(A)|0|0|0|0"},
		"a member who worked alone too":  {roster: teams, work: "A|bob", want: "A(A)|?|A(A)|0|0|0|0"},
		"two folders for one team":       {roster: teams, work: "A|team-a", want: "?|?|?|0|0|0|0"},
		"one team in several spellings":  {roster: "username,team\nada,Équipe 1\nbob,equipe-1\ncy,ＥＱＵＩＰＥ１", work: "ada", want: "ada(Équipe 1)|ada(Équipe 1)|ada(Équipe 1)"},
		"a team misspelt in the roster":  {roster: "username,team\nada,Owls\nbob,owsl\ncy,Team Owls\ndee,Cats", work: "owls", want: "owls(Owls)|?|?|0"},
		"a misnamed team":                {roster: teams, work: "A|owls", want: "A(A)|A(A)|A(A)|?|?|?|?"},
		"a team with a student's name":   {roster: "username,team\nada,bob\nbob,x\ncy,y", work: "bob", want: "?|?|0"},

		"tutorial groups":         {roster: tutorials, work: "ada=x|bob=x|dee", want: "ada|bob|0|dee|0|0|0", warning: "were not taken for teams"},
		"groups with one hand-in": {roster: tutorials, work: "ada|dee", want: "ada(A)|ada(A)|ada(A)|dee(3)|dee(3)|0|0", warning: "were taken for teams"},
		"groups with their names": {roster: tutorials, work: "group-3", want: "0|0|0|group-3(3)|group-3(3)|0|0"},
		"groups of both kinds":    {roster: tutorials + "\nhal,B\nida,B", work: "ada|bob|dee|hal", want: "ada|bob|0|dee|?|0|0|hal|?", warning: "not clear"},
		"a large group":           {roster: "username,group\n" + strings.ReplaceAll("a b c d e f g h i ", " ", ",T1\n"), work: "a", want: "a|0|0|0|0|0|0|0|0"},
		"one of several groups":   {roster: "username,groups\nada,\"T1, Owls\"\nbob,Owls\ncy,T1", work: "Owls@4", want: "Owls@4(Owls)|Owls@4(Owls)|0"},
	} {
		people, err := Parse([]byte(test.roster))
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		work := handIns(test.work)
		m := NewIndex(people).Match(work, nil)
		if got := outcome(m, work); got != test.want {
			t.Errorf("%s: got %s, want %s", name, got, test.want)
		}
		if !strings.Contains(cmp.Or(m.Warning, "none"), cmp.Or(test.warning, "none")) {
			t.Errorf("%s: got the warning %q, want %q", name, m.Warning, test.warning)
		}
		accounted := map[int]bool{-1: true}
		for _, share := range m.Shares {
			accounted[share.Work] = true
		}
		for _, spare := range m.Spares {
			accounted[spare.Work] = true
		}
		if len(accounted) != len(work)+1 {
			t.Errorf("%s: a hand-in is neither graded nor listed: %+v", name, m)
		}
	}
}
