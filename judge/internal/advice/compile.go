package advice

// Declarations is the advice for a solution that lacks what the level expects.
const Declarations = "The names, and the types of the parameters and results, must be exactly these. Capital letters count."

// Compile explains a compile error. It is empty if there is nothing to add.
func Compile(message string) string { return first(compileErrors, message) }

const (
	unclosedBrace = "A { before this place has no }. Check that every block is closed."
	openingBrace  = "In Go the { goes at the end of the line that opens the block, not on a line of its own."
	closedText    = "Text needs a quote at each end, on one line: \"like this\". Single quotes are for one character."
	resultCount   = "A return must give one value for each result in the function's first line."
	argumentCount = "A call must pass one argument for each of the function's parameters."
)

// compileErrors has the narrower of two rules first.
var compileErrors = []rule{
	{"missing function body", openingBrace},
	{"missing function", Declarations},
	{"wrong signature", Declarations},
	{"expected 'package', found 'EOF'", "The file is empty. Have you saved it?"},
	{"expected 'package'", "A Go file begins with the name of its package. Put \"package solution\" on the first line."},
	{"expected '}', found 'EOF'", unclosedBrace},
	{"expected '(', found", unclosedBrace},
	{"expected declaration, found '}'", "This } closes nothing. There is one too many, or a { is missing above."},
	{"expected declaration", "Statements belong inside a function. Check for a } that closes the function too early."},
	{"unexpected semicolon or newline before {", openingBrace},
	{"unexpected newline, expecting {", openingBrace},
	{"expected '{', found newline", openingBrace},
	{"expected statement, found 'else'", "Put else on the same line as the } before it: } else {"},
	{"missing ',' before newline", "In a list that runs over several lines, each line ends with a comma. Or is a closing bracket missing?"},
	{"expected boolean expression, found assignment", "A single = stores a value. To compare two values, write ==."},
	{"literal not terminated", closedText},
	{"illegal rune literal", closedText},
	{"curly quotation mark", "These are a word processor's quotes. Type them again as plain \" in your editor."},
	{"illegal character", "Go does not know this character. If you pasted the code, type this part again."},
	{"syntax error", "Go cannot read the code here. Look on this line and the one before for a missing bracket, comma or operator. Go's only loop is for."},
	{"declared and not used", "Go refuses a variable that is never read. Use it, remove it, or write _ in its place."},
	{"imported and not used", "Go refuses an import that is never used. Remove it until you need it."},
	{"missing return", "The function can reach its last } without returning. Add a return at the end."},
	{"undefined (type … but does have", "Capital letters count in names."},
	{"undefined (type", "This type has nothing of that name. Check the spelling, and that the value is of the type you think."},
	{"undefined: ", "Go does not know this name here. Check its spelling, import its package, or declare it: a variable exists only inside the { } where it is declared."},
	{"no new variables on left side of :=", ":= makes a new variable. To change one that exists, write =."},
	{"redeclared", "Two things have this name. Rename one, or remove it."},
	{"mismatched types", "Both sides must be of one type, and Go never converts by itself. Convert one, as in float64(n)."},
	{"truncated", "A number with a fraction is not an int. Compute with float64, and convert at the end."},
	{"cannot use … in return statement", "What you return must be of the type in the function's first line. Convert it, as in int(x), or return something else."},
	{"cannot use … value in", "This place needs a value of another type. Convert it, as in float64(n), or check that it is the right variable."},
	{"too many return values", resultCount},
	{"not enough return values", resultCount},
	{"too many arguments", argumentCount},
	{"not enough arguments", argumentCount},
	{"assignment mismatch", "The left needs one variable for each value on the right. Write _ for one that you do not want."},
	{"append(… is not used", "append returns the longer slice, so keep it: s = append(s, x)."},
	{"is not used", "This works out a value and then drops it. Store it in a variable, or return it."},
	{"non-boolean condition", "A condition must be true or false. Compare the value, as in n != 0."},
	{"slice can only be compared to nil", "== does not compare slices. Compare their elements, or use slices.Equal."},
	{"cannot assign to struct field … in map", "Copy the struct out of the map, change the copy, and store it back."},
	{"cannot assign to …neither addressable", "A string cannot be changed in place. Convert it to a []rune or a []byte first."},
	{"cannot index", "Only slices, arrays, strings and maps can be indexed. With range, the first variable is the index and the second the element."},
}
