package flag

var CommandLine *FlagSet
var Usage func()
