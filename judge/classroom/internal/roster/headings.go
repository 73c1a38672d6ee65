package roster

import (
	"slices"
	"strings"

	"github.com/judge/judge/judge/classroom/internal/sheet"
)

// The words in other languages stand for Moodle's strings fullname, firstname, lastname, email,
// idnumber, username and groups (moodle.php), and recordid, submissionteam and hiddenuser
// (assign.php). They differ between releases, so nameByShape covers those that are missing.

// These are compared with the result of letters, so they have no accents.
//
//nolint:misspell // they are not English
const (
	participantWords = "participant participante partecipante teilnehmerin teilnehmer deelnemer deltagare deltaker deltager " +
		"osallistuja uczestnik ucastnik partaidea dalyvis katılımcı участник учасник 参加者 参与者 參與者"
	teamWords = "team group gruppe groupe grupo gruppo groep grupp grupa grup ryhma skupina equipe equipo equip squadra " +
		"pair binome группа команда група 组 組 小组 群组 群組"
)

//nolint:misspell // they are not English
func columns() sheet.Columns {
	columns := sheet.Columns{}
	for column, headings := range map[string]string{
		"login": "githubusername githublogin githubuser githubhandle github gitlabusername gitlab " +
			"folder username login loginname loginid netid handle user " +
			"anmeldename benutzername nomdutilisateur nombredeusuario nomedeutilizador identificaçãodeusuário gebruikersnaam " +
			"användarnamn nazwaużytkownika логин ユーザ名 用户名",
		"student": "student",
		"name": "name fullname studentname vollständigername nomcomplet nombrecompleto nomecompleto volledigenaam naam " +
			"fullständigtnamn fulltnavn fuldenavn kokonimi imięinazwisko celýnázev celéjméno tamadı полноеимя фио " +
			"フルネーム 氏名 全名 姓名 이름",
		"first": "firstname givenname forename first vorname prénom nombre nome voornaam förnamn fornavn etunimi " +
			"imię křestníjméno jméno имя 名",
		"last": "lastname surname familyname last nachname nomdefamille apellidos apellido cognoms cognome sobrenome apelido " +
			"achternaam efternamn etternavn efternavn sukunimi nazwisko příjmení фамилия 姓",
		"nom": "nom", // the last name in French, and the first in Catalan
		"email": "email emailaddress mail studentemail emailadresse adressedecourriel adresseemail courriel direccióndecorreo " +
			"direcciónemail correoelectrónico adreçaelectrònica endereçodeemail indirizzoemail emailadres epostadress epostadresse " +
			"sähköpostiosoite adresemail emailováadresa epostaadresi адресэлектроннойпочты メールアドレス 电子邮件地址 電子郵件信箱 이메일주소",
		"section":   "section",
		"role":      "role",
		"id":        "id",
		"canvas":    "canvasid canvasuserid",
		"sis user":  "sisuserid",
		"sis login": "sisloginid",
		"number": "idnumber studentid studentnumber sid userid idnummer matrikelnummer numérodidentification númerodeid " +
			"númerodeidentificação codiceidentificativo индивидуальныйномер idナンバー 学号",
		"identifier": "identifier rosteridentifier identifiant identificador identificativo identificatie идентификатор",
		"team":       "team teamname teamnumber teamno teamid projectteam équipe equipo equipe",
		"group": "group groupname groupnumber groupno projectgroup canvasgroupid groupid gruppe groupe grupo gruppo groep grupp grup grupa " +
			"ryhmä skupina группа グループ 小组 群组 群組",
		"groups": "groups gruppen groupes grupos gruppi groepen grupper grupy группы",
		"submitted": "submitted submittedat submissiontime lastmodifiedsubmission zuletztgeändertabgabe dernièremodificationtravailremis " +
			"últimamodificaciónentrega últimamodificaçãoenvio ultimamodificaconsegna",
	} {
		columns[column] = strings.Fields(headings)
	}
	return columns
}

func isEmail(cell string) bool {
	name, host, _ := strings.Cut(cell, "@")
	return name != "" && strings.Contains(host, ".") && !strings.ContainsAny(cell, " ,;|/")
}

func isParticipant(cell string) bool {
	word, number := cutNumber(cell)
	return number != "" && isParticipantWord(word)
}

// nameByShape names the columns of Moodle's files that their headings did not, by
// their cells and their order: a worksheet begins with "Participant 17" and the name,
// and an export with the first and last names. It reports whether the table is a worksheet.
func nameByShape(table *sheet.Table) (worksheet bool) {
	if len(table.Rows) == 0 {
		return false
	}
	first := table.Rows[0]
	free := !table.Known(0) || slices.ContainsFunc([]string{"identifier", "id", "number"}, func(column string) bool { return first.Get(column) == first.At(0) })
	if worksheet = free && tellsApart(table, 0, isParticipant); worksheet {
		table.Name(0, "identifier")
	}
	named := slices.ContainsFunc([]string{"login", "student", "name", "first", "last", "nom"}, table.Has)
	for place := range table.Header {
		if !table.Has("email") && (worksheet || !named) && !table.Known(place) && tellsApart(table, place, isEmail) {
			table.Name(place, "email")
		}
	}
	isName := func(place int) bool {
		return !table.Known(place) && first.At(place) != "" &&
			!slices.ContainsFunc(table.Rows, func(row sheet.Row) bool { return strings.ContainsAny(row.At(place), digits+"@") })
	}
	switch {
	case named || !table.Has("email"): // without emails, a worksheet is anonymous and has no names
	case worksheet && isName(1):
		table.Name(1, "name")
	case isName(0) && isName(1):
		table.Name(0, "first")
		table.Name(1, "last")
	case isName(0):
		table.Name(0, "name")
	}
	return worksheet
}

// tellsApart reports whether the cells at a place have a shape, and differ. Fewer than half may be empty.
func tellsApart(table *sheet.Table, place int, hasShape func(string) bool) bool {
	seen := map[string]bool{}
	for _, row := range table.Rows {
		if cell := row.At(place); cell != "" {
			if seen[cell] || !hasShape(cell) {
				return false
			}
			seen[cell] = true
		}
	}
	return 2*len(seen) > len(table.Rows)
}
