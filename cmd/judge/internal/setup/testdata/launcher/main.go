// Launcher runs the judge at a path that is set by the linker. Tests put it in a
// setup in place of the judge itself, which is much slower to compress.
package main

import (
	"os"
	"syscall"
)

var judge string

func main() { panic(syscall.Exec(judge, os.Args, os.Environ())) }
