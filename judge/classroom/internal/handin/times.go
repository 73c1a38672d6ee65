package handin

import (
	"slices"
	"strings"
	"time"

	"github.com/judge/judge/judge/internal/filetree"
)

// Canvas's zip (lib/content_zipper.rb) has only the time of the download. So has
// that of an older Moodle. A newer one (files/classes/local/archive_writer/zip_writer.php)
// gives an uploaded file the time at which it was stored, with no zone.

// Time returns when the last file was uploaded, or zero if the download does not say.
// A time that the zip gives without a zone is read in zone.
func (h *Handin) Time(zone *time.Location) time.Time {
	t := h.stored
	if t.IsZero() {
		return t
	}
	if t.Location() == time.UTC {
		return time.Date(t.Year(), t.Month(), t.Day(), t.Hour(), t.Minute(), t.Second(), 0, zone)
	}
	return t.In(zone)
}

// noteTime takes the time of a part of the upload, if that is Moodle's file or folder of files.
func (h *Handin) noteTime(part filetree.Node) {
	if strings.Contains(part.Name, "_assignsubmission_file") {
		h.stored = lastModified(h.stored, part)
	}
}

func lastModified(last time.Time, node filetree.Node) time.Time {
	if node.Modified.After(last) {
		last = node.Modified
	}
	if node.List != nil {
		children, _ := node.List() // a folder in a zip cannot fail, and no other has times
		for _, child := range children {
			last = lastModified(last, child)
		}
	}
	return last
}

// dropDownloadTimes forgets the times if they may be those of a download or of a copy:
// if all lie within half an hour, or most within a minute.
func (p *Pile) dropDownloadTimes() {
	var seconds []int64
	for _, h := range p.Handins {
		if !h.stored.IsZero() {
			seconds = append(seconds, h.stored.Unix())
		}
	}
	slices.Sort(seconds)
	for i, later := range seconds[len(seconds)/2:] {
		if later-seconds[i] <= 60 || seconds[len(seconds)-1]-seconds[0] <= 30*60 {
			for _, h := range p.Handins {
				h.stored = time.Time{}
			}
			return
		}
	}
}
