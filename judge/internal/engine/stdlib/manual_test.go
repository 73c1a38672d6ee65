package stdlib

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestTheManualListsTheOfferedPackages(t *testing.T) {
	page, err := os.ReadFile("../../../../docs/go.md")
	if err != nil {
		t.Fatal(err)
	}
	_, table, _ := strings.Cut(string(page), "| For | Packages |")
	table, _, _ = strings.Cut(table, "Any other import")
	var listed []string
	for _, match := range regexp.MustCompile("`(.+?)`").FindAllStringSubmatch(table, -1) {
		listed = append(listed, match[1])
	}
	if slices.Sort(listed); !slices.Equal(listed, Offered()) {
		t.Errorf("docs/go.md lists\n%v\nbut these are offered:\n%v", listed, Offered())
	}
}
