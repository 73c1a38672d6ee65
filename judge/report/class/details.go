package class

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/judge/judge/internal/english"
	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/judge"
	"github.com/judge/judge/judge/classroom"
	"github.com/judge/judge/judge/report/text"
)

// The details of each student and each cluster lie in the page as a block of JSON,
// which page.js reads when it is asked for.
type (
	studentDetail struct {
		Title   string        `json:"title"`
		About   string        `json:"about"`
		Remarks []string      `json:"remarks"`
		Sum     []string      `json:"sum"`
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
	clusterDetail struct {
		Title   string         `json:"title"`
		About   string         `json:"about"`
		Remarks []string       `json:"remarks"`
		Levels  []sharedDetail `json:"levels"`
	}
	sharedDetail struct {
		ID      string `json:"id"`
		Index   int    `json:"index"`
		Summary string `json:"summary"`
		// The code of a student is in their own block.
		Links     []classroom.Link `json:"links"`
		Owner     string           `json:"owner,omitempty"`     // of Published
		Published string           `json:"published,omitempty"` // the id of the block with its files
	}
	listing struct {
		Name   string `json:"name"`
		Text   string `json:"text,omitempty"`
		Marked []int  `json:"marked,omitempty"`
	}
)

// sideWidth is the columns of text that fit beside the code on a laptop.
const sideWidth = 70

func writeDetails(w io.Writer, class *classroom.Class, clusters []classroom.Cluster) error {
	blocks := blockWriter{w: w}
	if len(class.Students) > packAbove {
		blocks.packer, _ = gzip.NewWriterLevel(nil, gzip.BestSpeed) // the level is a valid one
	}
	for i := range class.Students {
		if err := blocks.write(fmt.Sprint("student-", i), detailOf(class, &class.Students[i])); err != nil {
			return err
		}
	}
	written := map[string]bool{}
	for i, cluster := range clusters {
		for _, level := range cluster.Levels {
			if id := publishedID(cluster, level); id != "" && !written[id] {
				written[id] = true
				if err := blocks.write(id, listings(level.Published)); err != nil {
					return err
				}
			}
		}
		if err := blocks.write(fmt.Sprint("cluster-", i), detailOfCluster(class, cluster)); err != nil {
			return err
		}
	}
	return nil
}

// publishedID names the block with the published code that a cluster is like, if there is any.
func publishedID(cluster classroom.Cluster, level classroom.SharedLevel) string {
	if level.Published == nil {
		return ""
	}
	return fmt.Sprintf("published-%d-%x", level.Level, cluster.Published)
}

type blockWriter struct {
	w      io.Writer
	packer *gzip.Writer // nil for plain JSON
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
	detail := studentDetail{Title: safetext.Line(title + ": " + outOf(s.Total, s.MaxScore)), About: safetext.Line(s.Email)}
	for _, step := range class.Sum(s) {
		detail.Sum = append(detail.Sum, safetext.Line(step))
	}
	if detail.Sum == nil && s.Counts() && len(s.Levels) > 1 {
		var terms []string
		for _, level := range s.Levels {
			terms = append(terms, level.Total().Cell())
		}
		detail.Sum = []string{strings.Join(terms, " + ") + " = " + s.Cell()}
	}
	for _, remark := range append(class.Remarks(s), class.LateRules(s)...) {
		detail.Remarks = append(detail.Remarks, safetext.Line(remark))
	}
	for _, file := range s.Unmatched {
		detail.Remarks = append(detail.Remarks, safetext.Line(file.Path+" was not graded: "+file.Reason+"."))
	}
	if s.Template != nil {
		detail.Remarks = append(detail.Remarks, safetext.Line("The same in most hand-ins, and not graded: "+strings.Join(s.Template, ", ")+"."))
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
		files := class.Source(level.SourceHash)
		d.Files = listings(files)
		for i, file := range files {
			for _, f := range d.Failures {
				if f.File == file.Name {
					d.Files[i].Marked = append(d.Files[i].Marked, f.Line)
				}
			}
		}
		detail.Levels = append(detail.Levels, d)
	}
	return detail
}

func detailOfCluster(class *classroom.Class, cluster classroom.Cluster) clusterDetail {
	const named = 3 // in the title
	names := namesOf(class, cluster.Students)
	detail := clusterDetail{Title: english.List(names), About: "The marked lines have code that is on both sides."}
	if len(names) > named {
		detail.Title, detail.Remarks = english.Count(len(names), "student"), []string{detail.Title + "."}
	}
	if cluster.Published != "" {
		detail.Title += ", like " + cluster.Published
	}
	for _, level := range cluster.Levels {
		id := class.Levels[level.Level].ID
		if level.Links == nil {
			detail.Remarks = append(detail.Remarks, fmt.Sprintf("Also alike on %s, in a larger cluster of %d.", id, len(level.Students)))
			continue
		}
		summary := extent(cluster, level) + " of the shorter solution is in the other, not counting the starter."
		detail.Levels = append(detail.Levels, sharedDetail{id, level.Level, summary, level.Links, cluster.Published, publishedID(cluster, level)})
	}
	return detail
}

func listings(files []judge.File) (all []listing) {
	for _, file := range files {
		all = append(all, listing{Name: safetext.Line(file.Name), Text: safetext.Clean(file.Text)})
	}
	return all
}
