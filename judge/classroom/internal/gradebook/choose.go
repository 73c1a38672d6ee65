package gradebook

import (
	"fmt"
	"slices"
	"strings"
)

// Choose sets the columns' headings and maximums from the teacher's flags. An
// entry is "NAME=VALUE", or a bare value where there is one column.
func Choose(columns []Column, headings, maximums []string) error {
	for _, entry := range headings {
		column, heading, err := choice(columns, "--column", entry)
		if err != nil {
			return err
		}
		column.Heading = heading
	}
	for _, entry := range maximums {
		column, text, err := choice(columns, "--out-of", entry)
		if err != nil {
			return err
		}
		var ok bool
		if column.OutOf, ok = parseMaximum(text); !ok || column.OutOf == 0 {
			return fmt.Errorf("--out-of: %q is not a maximum; write a number above 0, such as 50", text)
		}
	}
	return nil
}

func choice(columns []Column, flag, entry string) (*Column, string, error) {
	name, value, named := strings.Cut(entry, "=")
	i := slices.IndexFunc(columns, func(c Column) bool { return named && strings.EqualFold(c.Name, strings.TrimSpace(name)) })
	switch {
	case i >= 0:
		return &columns[i], strings.TrimSpace(value), nil
	case len(columns) == 1:
		return &columns[0], strings.TrimSpace(entry), nil
	case !named:
		value = entry
	}
	return nil, "", fmt.Errorf("%s %s does not say which of the assignments it is for; write it as %s %q", flag, entry, flag, columns[0].Name+"="+value)
}
