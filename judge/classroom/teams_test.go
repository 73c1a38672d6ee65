package classroom_test

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/judge/judge/judge/classroom"
)

func wantTeams(t *testing.T, class *classroom.Class, want string) {
	t.Helper()
	var got []string
	for _, student := range class.Students {
		got = append(got, student.Team)
	}
	if strings.Join(got, ",") != want {
		t.Errorf("got the teams %q, want %q", got, want)
	}
}

func TestAGroupsNumberIsNotAStudents(t *testing.T) {
	t.Parallel()
	moodle := files{"Team A_5_assignsubmission_file/total.go": total}.write(t, t.TempDir())
	class := grade(t, moodle, classroom.Options{Roster: table(t, "Identifier,Full name,username", "Participant 5,Ada Li,ada", "Participant 6,Bob Li,bob")})
	wantScores(t, class, "Team A_5=10 ada= bob=")
	wantRemark(t, class, 2, `matches nobody on the roster: "Team A_5"`)
	class = grade(t, moodle, classroom.Options{Roster: table(t, "ID,Name,username,Gruppe", "Teilnehmer/in5,Ada Li,ada,B", "Teilnehmer/in6,Bob Li,bob,Team A")})
	wantScores(t, class, "ada=0 bob=10")

	canvas := files{"team_3_1021_555_total.go": total}.write(t, t.TempDir())
	class = grade(t, canvas, classroom.Options{Roster: table(t, "name,canvas id,username", "Ada Li,1021,ada", "Bob Li,3,bob")})
	wantScores(t, class, "ada= bob= team_3_1021=10")
	if id := class.Students[2].CanvasID; id != "" {
		t.Errorf("the disputed upload would be imported for Canvas's user %s", id)
	}
	class = grade(t, canvas, classroom.Options{Roster: table(t, "name,canvas_user_id,login_id,group_name", "Ada Li,1021,ada,team_3", "Bob Li,3,bob,", "Cy Li,4,cy,team_3")})
	wantScores(t, class, "ada=10 bob=0 cy=10")
	if id := class.Students[2].CanvasID; id != "4" {
		t.Errorf("cy has the Canvas id %s", id)
	}
}

func TestTeamsAreJudgedOnceAndAdjustedTogether(t *testing.T) {
	t.Parallel()
	dir := files{"owls/total.go": total, "owls/double.go": double, "dee/double.go": double, "eve/README.md": "see dee"}.write(t, t.TempDir())
	options := classroom.Options{Roster: table(t, "username,team", "ada,Owls", "bob,Owls", "cy,Owls", "dee,Cats", "eve,Cats", "fay,")}
	class := grade(t, dir, options)
	wantScores(t, class, "ada=30 bob=30 cy=30 dee=20 eve=20 fay=0")
	wantTeams(t, class, "Owls,Owls,Owls,Cats,Cats,")
	wantRemark(t, class, 1, `the work of the team "Owls"`)
	if class.Judged != 2 || len(class.Unmatched) != 1 || class.Unmatched[0].Path != "eve" {
		t.Errorf("judged %d solutions, and listed %v", class.Judged, class.Unmatched)
	}

	options.Adjustments = table(t, "student,level,score,change,reason", "bob,total,2,,absent", "owls,total,5,,x", "owls,double,,-1,y", "cy,double,,-2,z")
	options.Out = t.TempDir()
	wantScores(t, grade(t, dir, options), "ada=24 bob=21 cy=22 dee=20 eve=20 fay=0")
	whole := resultsIn(t, options.Out)

	var shards []string
	for i := range 2 {
		options.Out, options.Shard = t.TempDir(), classroom.Shard{Index: i + 1, Count: 2}
		wantTeams(t, grade(t, dir, options), []string{"Owls,Owls,Owls,", "Cats,Cats"}[i])
		shards = append(shards, options.Out)
	}
	out := t.TempDir()
	merged, err := classroom.Merge(shards, out)
	check(t, err)
	check(t, merged.Save())
	check(t, merged.Close())
	if resultsIn(t, out) != whole {
		t.Error("the merged shards differ from one run")
	}

	options.Out, options.Shard, options.Student = "", classroom.Shard{}, "cats"
	wantScores(t, grade(t, dir, options), "dee=20")
}

func TestSeveralHandInsForOneStudent(t *testing.T) {
	t.Parallel()
	dir := files{
		"ada/total.go": total, "Ada Li/total.go": firstThree,
		"bob/total.go": total, "Bob Ng/total.go": total,
		"cy.go": double, "dee-final.7z": "",
	}.write(t, t.TempDir())
	class := grade(t, dir, classroom.Options{Roster: table(t, "username,name", "ada,Ada Li", "bob,Bob Ng", "cy,", "dee,", "eve,")})
	got := map[string]string{}
	for _, s := range class.Students {
		if !s.NotOnRoster {
			got[s.ID] = s.Cell()
		}
	}
	if want := map[string]string{"ada": "", "bob": "10", "cy": "20", "dee": "", "eve": "0"}; !maps.Equal(got, want) || len(class.Students) != 7 {
		t.Errorf("got %v among %d rows, want %v and a row for each of Ada's folders", got, len(class.Students), want)
	}
}

func TestClassroom50Teams(t *testing.T) {
	t.Parallel()
	const review = "https://example.test/org/go-hw-"
	for name, record := range map[string]string{
		"teams.json": `{"schema": "classroom50/teams/v1", "assignments": {
			"hw": {"teams": [{"slug": "classroom50-group-0123456789abcdef-1", "members": ["ada", "bob"]}]},
			"hw0": {"teams": [{"slug": "classroom50-group-fedcba9876543210-1", "members": ["ada", "cy"]}]}}}`,
		"scores.json": `{"schema": "classroom50/scores/v1", "assignments": {"hw": {"entries": [{"owner": "group-1", "member_usernames": ["Ada", "bob"]}]}}}`,
		"scores.csv":  "username,submission_tag,review_url\nada,t," + review + "group-1/pull/1\nbob,t," + review + "group-1/pull/1\ncy,,\n",
	} {
		dir := files{"go-hw-group-1/total.go": total, name: record}.write(t, t.TempDir())
		class := grade(t, dir, classroom.Options{Prefix: "go-hw-", Roster: table(t, "username", "ada", "bob", "cy")})
		wantScores(t, class, "ada=10 bob=10 cy=0")
		wantTeams(t, class, "group-1,group-1,")
		wantScores(t, grade(t, dir, classroom.Options{}), map[bool]string{true: "Ada", false: "ada"}[name == "scores.json"]+"=10 bob=10")
	}

	dir := files{"go-hw-ada/total.go": total, "go-hw-group-2/double.go": double}.write(t, t.TempDir())
	config := files{
		"roster.csv":  "username\nada\nbob\ncy\n",
		"scores.json": `{"schema": "classroom50/scores/v1", "assignments": {"hw": {"entries": [{"owner": "ada", "member_usernames": ["ada", "bob"]}]}}}`,
	}.write(t, t.TempDir())
	wantScores(t, grade(t, dir, classroom.Options{Prefix: "go-hw-", Roster: filepath.Join(config, "roster.csv")}), "ada=10 bob=10 cy= group-2=20")

	files{"scores.csv": "username,submission_tag,review_url\nada,t," + review + "ada/pull/1\nbob,forged," + review + "ada/pull/1\n"}.write(t, dir)
	wantScores(t, grade(t, dir, classroom.Options{Prefix: "go-hw-", Roster: table(t, "username", "ada", "bob")}), "ada=10 bob= group-2=20")
}

func TestATeamEntersATournamentOnce(t *testing.T) {
	dir := files{"ada/bot.go": settler(1, ""), "Li Wei/bot.go": settler(1, "")}.write(t, t.TempDir())
	options := duelOptions(t)
	options.Roster = table(t, "username,name,team", "ada,,Owls", "bob,,Owls", "li1,Li Wei,", "li2,Li Wei,")
	var got []string
	for _, standing := range playTournament(t, dir, options).Standings {
		got = append(got, standing.Student+":"+standing.Reason)
	}
	slices.Sort(got)
	const doubt = ":it is not certain which work is theirs"
	if want := []string{"Li Wei:", "Owls:", "li1" + doubt, "li2" + doubt}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAMembersExtensionIsTheirsAlone(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	owls := newClone(t, dir, "owls")
	owls.commit(early, files{"double/solution.go": double})
	owls.commit(late, files{"total/solution.go": total})
	options := classroom.Options{Roster: table(t, "username,team", "ada,owls", "bob,owls")}
	options.Adjustments = table(t, "student,due,reason", "bob,1 day,ill")
	wantScores(t, grade(t, dir, options), "ada=20 bob=30")
	options.Adjustments = table(t, "student,due,reason", "owls,1 day,outage", "bob,2026-10-22 12:00 UTC,agreed")
	wantScores(t, grade(t, dir, options), "ada=30 bob=20")
}

func TestAProjectsTeamsDoNotShareWorkDoneAlone(t *testing.T) {
	t.Parallel()
	dir := files{"g/total.go": total, "i/total.go": total, "j/total.go": totalStarter}
	rows := []string{"username,team", "g,4", "h,4"}
	for i, pair := range []string{"ab", "cd", "ef", "kl", "mn"} {
		dir[pair[:1]+"/total.go"], dir[pair[1:]+"/total.go"] = total, firstThree
		rows = append(rows, pair[:1]+",1"+string(rune('0'+i)), pair[1:]+",1"+string(rune('0'+i)))
	}
	class := grade(t, dir.write(t, t.TempDir()), classroom.Options{Roster: table(t, append(rows, "i,5", "j,5")...)})
	wantScores(t, class, "a=10 b=4 c=10 d=4 e=10 f=4 g=10 h= i=10 j=0 k=10 l=4 m=10 n=4")
	if !strings.Contains(strings.Join(class.Warnings, ""), "nobody was given another's") {
		t.Errorf("got the warnings %q", class.Warnings)
	}
}

func TestASlipInAShortNameIsADoubt(t *testing.T) {
	t.Parallel()
	dir := files{"adda/total.go": total, "jon/total.go": total, "cy/total.go": total, "dee/total.go": total}.write(t, t.TempDir())
	class := grade(t, dir, classroom.Options{Roster: table(t, "username", "ada", "bob", "cy", "dee", "john")})
	wantScores(t, class, "ada= adda=10 bob=0 cy=10 dee=10 john= jon=10")
}

func TestClonesOfOneRepositoryAreTheSameWork(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	ada := newClone(t, dir, "ada")
	ada.commit(early, files{"total.go": total})
	ada.git(early, "clone", "--quiet", ".", filepath.Join(dir, "bob"))
	class := grade(t, dir, classroom.Options{Assignment: "hw1", Roster: table(t, "username,team", "ada,Owls", "bob,Owls", "cy,Owls")})
	wantScores(t, class, "ada=10 bob=10 cy=10")
}
