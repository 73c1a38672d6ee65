package zoo

import "example.com/m/log"

var later = log.Note("zoo.later")

func init() { log.Note("zoo.init b") }

func grow() int { Count++; return 0 }

// Order reads Count after the call, as the compiler does.
func Order() int { return Count + grow() }
