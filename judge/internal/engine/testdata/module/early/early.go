package early

import (
	"example.com/m/log"
	"example.com/m/zoo"
)

func init() { log.Note("early.init"); zoo.Count++ }
