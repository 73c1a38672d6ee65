//bind:lazy

package testing

import "flag"

// Init defines flags for programs to look at and to parse. Setting them has no effect.
func Init() {
	if flag.Lookup("test.paniconexit0") != nil {
		return
	}
	flag.Bool("test.paniconexit0", true, "")
	flag.Bool("test.v", Verbose(), "")
	flag.Bool("test.short", Short(), "")
	flag.String("test.run", "", "")
	flag.String("test.bench", "", "")
	flag.Duration("test.timeout", 0, "")
}

// DriverParseFlags does not read os.Args, where a solution could put -h to end the program well.
func DriverParseFlags() {
	if !flag.Parsed() {
		flag.CommandLine.Parse(nil)
	}
}
