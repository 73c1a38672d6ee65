package class

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/judge/classroom"
	"github.com/judge/judge/judge/report/text"
)

// The details of each student and each pair lie in the page as a block of JSON,
// which page.js reads when it is asked for.
type (
	studentDetail struct {
		Title   string        `json:"title"`
		Remarks []string      `json:"remarks"`
		Levels  []levelDetail `json:"levels"`
	}
	levelDetail struct {
		ID       string    `json:"id"`
		Standing standing  `json:"standing"`
		Summary  string    `json:"summary"`
		Files    []listing `json:"files"`
		Groups   []string  `json:"groups"`
		Failures []failure `json:"failures"`
	}
	pairDetail struct {
		A      string           `json:"a"`
		B      string           `json:"b"`
		Levels []likenessDetail `json:"levels"`
	}
	likenessDetail struct {
		ID      string    `json:"id"`
		Summary string    `json:"summary"`
		A       []listing `json:"a"`
		B       []listing `json:"b"`
	}
	listing struct {
		Name   string `json:"name"`
		Text   string `json:"text,omitempty"`
		Block  string `json:"block,omitempty"` // holds Text, for a file that may be in many pairs
		Marked []int  `json:"marked,omitempty"`
	}
)

// sideWidth is the columns of text that fit beside the code on a laptop.
const sideWidth = 70

func writeDetails(w io.Writer, class *classroom.Class, pairs []classroom.Pair) error {
	blocks := blockWriter{w: w, texts: map[string]string{}}
	if len(class.Students) > packAbove {
		blocks.packer, _ = gzip.NewWriterLevel(nil, gzip.BestSpeed) // the level is a valid one
	}
	for i := range class.Students {
		if err := blocks.write(fmt.Sprint("student-", i), detailOf(class, &class.Students[i])); err != nil {
			return err
		}
	}
	for i, pair := range pairs {
		detail := detailOfPair(class, pair)
		for _, level := range detail.Levels {
			if err := errors.Join(blocks.share(level.A), blocks.share(level.B)); err != nil {
				return err
			}
		}
		if err := blocks.write(fmt.Sprint("pair-", i), detail); err != nil {
			return err
		}
	}
	return nil
}

type blockWriter struct {
	w      io.Writer
	packer *gzip.Writer      // nil for plain JSON
	texts  map[string]string // the id of the block that holds each shared text
}

// share moves the text of each file into a block of its own, which is written once.
func (b blockWriter) share(files []listing) error {
	for i, file := range files {
		if b.texts[file.Text] == "" {
			b.texts[file.Text] = fmt.Sprint("text-", len(b.texts))
			if err := b.write(b.texts[file.Text], file.Text); err != nil {
				return err
			}
		}
		files[i].Text, files[i].Block = "", b.texts[file.Text]
	}
	return nil
}

// write relies on json.Marshal, which escapes the "<" that could end the element.
func (b blockWriter) write(id string, detail any) error {
	data, err := json.Marshal(detail)
	kind := "json"
	if err == nil && b.packer != nil {
		var packed bytes.Buffer
		b.packer.Reset(&packed)
		_, err = b.packer.Write(data)
		err = errors.Join(err, b.packer.Close())
		data, kind = base64.StdEncoding.AppendEncode(nil, packed.Bytes()), "gzip"
	}
	if err == nil {
		_, err = fmt.Fprintf(b.w, "<script type=\"application/%s\" id=\"%s\">%s</script>\n", kind, id, data)
	}
	return err
}

func detailOf(class *classroom.Class, s *classroom.Student) studentDetail {
	title := s.ID
	if s.Name != "" && s.Name != s.ID {
		title += " (" + s.Name + ")"
	}
	detail := studentDetail{Title: safetext.Line(title + ": " + outOf(s.Total, s.MaxScore))}
	for _, remark := range class.Remarks(s) {
		detail.Remarks = append(detail.Remarks, safetext.Line(remark))
	}
	for _, file := range s.Unmatched {
		detail.Remarks = append(detail.Remarks, safetext.Line(file.Path+" was not graded: "+file.Reason+"."))
	}
	for _, level := range s.Levels {
		d := levelDetail{ID: level.ID, Standing: standingOf(level), Failures: failures(level.LevelResult, sideWidth)}
		d.Summary = outOf(level.Total(), level.MaxScore) + ", " + outcome(level)
		for _, group := range level.Groups {
			name := group.Name
			if group.Hidden {
				name += " (hidden)"
			}
			d.Groups = append(d.Groups, fmt.Sprintf("%s: %d/%d, %s", name, group.Score, group.MaxScore, text.Outcome(group)))
		}
		for _, file := range class.Source(level.SourceHash) {
			excerpt := classroom.Excerpt{File: file}
			for _, f := range d.Failures {
				if f.File == file.Name {
					excerpt.Lines = append(excerpt.Lines, f.Line)
				}
			}
			d.Files = append(d.Files, listings(excerpt)...)
		}
		detail.Levels = append(detail.Levels, d)
	}
	return detail
}

func detailOfPair(class *classroom.Class, pair classroom.Pair) pairDetail {
	name := func(student int) string {
		if student < 0 {
			return ""
		}
		return safetext.Line(class.Students[student].ID)
	}
	detail := pairDetail{A: name(pair.A), B: cmp.Or(name(pair.B), pair.Published)}
	for _, likeness := range pair.Likeness {
		summary := fmt.Sprintf("%d%% of the shorter one is in the other, not counting the starter.", likeness.Percent)
		if likeness.Alike > 2 {
			summary += fmt.Sprintf(" %d students in all have this code, apart from names and layout.", likeness.Alike)
		}
		detail.Levels = append(detail.Levels, likenessDetail{class.Levels[likeness.Level].ID, summary, listings(likeness.A...), listings(likeness.B...)})
	}
	return detail
}

func listings(excerpts ...classroom.Excerpt) (all []listing) {
	for _, excerpt := range excerpts {
		all = append(all, listing{Name: safetext.Line(excerpt.Name), Text: safetext.Clean(excerpt.Text), Marked: excerpt.Lines})
	}
	return all
}
