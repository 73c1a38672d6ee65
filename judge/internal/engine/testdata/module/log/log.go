package log

var Lines []string

func Note(line string) string {
	Lines = append(Lines, line)
	return line
}
