package slip

const (
	doWhile      = "Go's only loop is for. Write for {, and end its body with an if that has a break."
	onlyConstant = "A const is only for a number, a text or a bool. Make a variable with :=."
	typeAfter    = "A variable's type comes after its name."
	converts     = "A conversion is written like a call of the type."
	arrowFunc    = "Go has no =>. A function with no name begins with func."
	sliceType    = "The square brackets of a slice come before the type of its elements."
)

// foreignRules are for the habits of JavaScript, Java and C.
var foreignRules = []rule{
	{"^for|foreach (NAME2 NAME :|of|in X) {", "for _, NAME := range X {", rangeLoop},
	{"^for (const|var NAME of|in X) {", "for _, NAME := range X {", rangeLoop},
	{"^do {", "", doWhile},
	{"^} while ARGS", "", doWhile},
	{"; ++NAME {", "; NAME++ {", stepAfter},
	{"; --NAME {", "; NAME-- {", stepAfter},

	{"^float|double NAME = X$", "var NAME float64 = X", "A variable's type comes after its name, and the one for fractions is float64."},
	{"^let|auto|str|String|boolean|long|char NAME = ARGS$", "NAME := ARGS", declaration},
	{"^const NAME = []$", "NAME := []", onlyConstant},
	{"^const NAME = [ARGS]$", "NAME := [ARGS]", onlyConstant},
	{"^const NAME = {}$", "NAME := {}", onlyConstant},
	{"^TYPE NAME =|:= ARGS$", "NAME := ARGS", declaration},
	{"^NAME2[] NAME = ARGS$", "NAME := ARGS", declaration},
	{"^int NAME[] = ARGS$", "NAME := ARGS", declaration},
	{"^List|ArrayList|Map|HashMap|vector <", "", "Go's list is a slice, such as []int{}, and its map is written like map[string]int{}. Declare one with :=."},
	{"^TYPE NAME$", "var NAME TYPE", typeAfter},
	{"^var TYPE NAME$", "var NAME TYPE", typeAfter},
	{"^var NAME TYPE[]$", "var NAME []TYPE", sliceType},
	{"TYPE[]{", "[]TYPE{", sliceType},
	{"new TYPE[X]", "make([]TYPE, X)", "A slice of some length is made with make."},
	{"new TYPE(ARGS)", "TYPE{ARGS}", "A struct is made with its name and curly brackets."},
	{"new TYPE()", "TYPE{}", emptyValue},
	{"new TYPE$", "TYPE{}", emptyValue},
	{"new TYPE{", "TYPE{", "Go needs no new here."},
	{"new Map|HashMap()", "{}", "Go's Map is a map."},

	{"(TYPE) TERM", "TYPE(TERM)", converts},
	{"(double|float) TERM", "float64(TERM)", converts},
	{"TERM as TYPE", "TYPE(TERM)", converts},
	{"NUM.TYPE()", "TYPE(NUM)", converts},
	{"X == = Y", "X == Y", "Equal is ==, and not equal is !=."},
	{"X != = Y", "X != Y", "Equal is ==, and not equal is !=."},
	{"^X = Z ? Y : ARGS$", "if Z {\n\tX = Y\n} else {\n\tX = ARGS\n}", noTernary},
	{"^NAME := Z ? Y : X$", "NAME := X\nif Z {\n\tNAME = Y\n}", noTernary},
	{"^return Z ? Y : ARGS$", "if Z {\n\treturn Y\n}\nreturn ARGS", noTernary},
	{"Z ? Y : X", "NEW_value := X\nif Z {\n\tNEW_value = Y\n} => NEW_value", noTernary},

	{"LIST.filter|map|forEach|reduce|find|some|every|stream(", "", "A Go slice has no methods. Use a loop, and append to a new slice what you want to keep:\n\tfor _, LIST_ONE := range LIST {"},
	{"(ARGS) = > {", "func(ARGS) {", arrowFunc},
	{"() = > {", "func() {", arrowFunc},
	{"(ARGS) = > X", "lambda ARGS: X", arrowFunc},
	{"await X", "X", "Go has no await: a call always waits for its result."},
	{"^LIST.splice(X, Y)$", "LIST = slices.Delete(LIST, X, X+Y)", sliceFunction},
	{"function(", "func(", "A function begins with func."},
	{"console.log(ARGS)", "fmt.Println(ARGS)", "Printing is in package fmt."},
	{"System.out.println(ARGS)", "fmt.Println(ARGS)", "Printing is in package fmt."},
	{"Integer.parseInt(TEXT)", "strconv.Atoi(TEXT)", parsing},
	{"VALUE.equals(X)", "VALUE == X", "Go compares with ==, strings too."},
	{"SEQ.charAt|get|at(X)", "SEQ[X]", "An index goes in square brackets."},
	{"SEQ.substring|slice(X, Y)", "SEQ[X:Y]", "A part is taken with square brackets and a colon."},
	{"SEQ.substring|slice(X)", "SEQ[X:]", "A part is taken with square brackets and a colon."},
	{"TEXT.toCharArray()", "[]rune(TEXT)", "The characters of a string are a []rune."},
	{"^DICT.put|set(X, Y)$", "DICT[X] = Y", noMapMethods},
	{"DICT.getOrDefault(X, 0)", "DICT[X]", "A Go map needs no get: a missing key gives the zero value."},
}
