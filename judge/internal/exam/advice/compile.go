package advice

import (
	"cmp"
	"fmt"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

// Tests is Declarations for a package level, whose tests show what they expect.
const Tests = "The names, and the types of the parameters and results, must be those that the tests use. Capital letters count."

// Declarations is the advice for a solution that lacks what the level expects.
const Declarations = "The names, and the types of the parameters and results, must be exactly these. Capital letters count."

// Compile explains a compile error. Where the worker has not found the Go to
// write, it goes by the message alone. It is empty if there is nothing to add.
func Compile(d protocol.Diagnostic) string {
	return cmp.Or(d.Advice, first(compileErrors, d.Message))
}

// Clash explains a name that is declared both in a solution and in a file of the level's.
func Clash(file string) string {
	return fmt.Sprintf("The level declares this name in %s, and the judge uses its own copy of that file. Rename yours, or remove it.", file)
}

const (
	importLine    = "Imports go between the package line and the first function, with quotes: import \"math\"."
	lengthOf      = "The length of a slice, a map or a string is len(x)."
	addToSlice    = "To add to a slice, write s = append(s, x)."
	wholeAbs      = "Go has no abs for an int. Write max(n, -n), or a small function with an if."
	wholeMinMax   = "math.Min and math.Max are for float64. For ints, write min(a, b) or max(a, b), with no import."
	openingBrace  = "In Go the { goes at the end of the line that opens the block, not on a line of its own."
	closedText    = "Text needs a quote at each end, on one line: \"like this\". Single quotes are for one character."
	resultCount   = "A return must give one value for each result in the function's first line."
	onlyLive      = "Code that never runs, or that has no effect, does not count."
	argumentCount = "A call must pass one argument for each of the function's parameters."
)

// compileErrors has the narrower of two rules first.
var compileErrors = []rule{
	{"this level requires recursion", "Answer the smallest input directly. For any other, call the function on a smaller input, and build on its answer. " + onlyLive},
	{"this level requires a goroutine", "Start one with go f(), and wait for it with a channel or a sync.WaitGroup. " + onlyLive},
	{"this level requires … has no function", "Write that function yourself, and call it. Capital letters count in names."},
	{"this level requires", "The level is there to practise this, so make it a part of your answer. " + onlyLive},
	{"missing function body", openingBrace},
	{"missing function", Declarations},
	{"wrong signature", Declarations},
	{"expected 'package', found 'EOF'", "The file is empty. Have you saved it?"},
	{"expected 'package'", "A Go file begins with the name of its package. Put \"package solution\" on the first line."},
	{"expected '}', found 'EOF'", "A { before this place has no }. Check that every block is closed."},
	{"expected '(', found", "A function cannot be declared inside another. Move it out, or look for a { above that has no }."},
	{"imports must appear before", importLine},
	{"missing import path", importLine},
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
	{"syntax error", "Go cannot read the code here. Look on this line and the one before for a missing bracket, comma or operator."},
	{"declared and not used", "Go refuses a variable that is never read. Use it, remove it, or write _ in its place."},
	{"imported and not used", "Go refuses an import that is never used. Remove it until you need it."},
	{"missing return", "The function can reach its last } without returning. Add a return at the end."},
	{"undefined (cannot refer to unexported", "A name that begins with a lower-case letter is private to its package. Use only those that begin with a capital."},
	{"undefined (type … but does have", "Capital letters count in names."},
	{"undefined: … (but have", "Capital letters count in names."},
	{"undefined (type int has no", "This is an int, which has no fields. With range, the first variable is the index: write for _, x := range to get the elements."},
	{"has no field or method len", lengthOf},
	{"has no field or method size", lengthOf},
	{"undefined (type []… method append)", addToSlice},
	{"undefined (type []… method push)", addToSlice},
	{"undefined (type []", "This is a whole slice. Take one element first, as in s[i], or loop over it with range."},
	{"undefined (type", "This type has nothing of that name. Check the spelling, and that the value is of the type you think."},
	{"undefined: ….", "The package has nothing of that name. Check the spelling: its names begin with a capital letter."},
	{"undefined: ", "Go does not know this name here. Check its spelling, import its package, or declare it: a variable exists only inside the { } where it is declared."},
	{"no new variables on left side of :=", ":= makes a new variable. To change one that exists, write =."},
	{"redeclared", "Two things have this name. Rename one, or remove it."},
	{"mismatched types", "Both sides must be of one type, and Go never converts by itself. Convert one, as in float64(n)."},
	{"truncated", "A number with a fraction is not an int. Compute with float64, and convert at the end."},
	{"cannot use … in argument to math.Abs", wholeAbs},
	{"cannot use … in argument to math.Max", wholeMinMax},
	{"cannot use … in argument to math.Min", wholeMinMax},
	{"cannot use … in return statement", "What you return must be of the type in the function's first line. Convert it, as in int(x), or return something else."},
	{"cannot use … value in", "This place needs a value of another type. Convert it, as in float64(n), or check that it is the right variable."},
	{"too many return values", resultCount},
	{"not enough return values", resultCount},
	{"too many arguments", argumentCount},
	{"not enough arguments", argumentCount},
	{"assignment mismatch", "The left needs one variable for each value on the right. Write _ for one that you do not want."},
	{"append(… is not used", "append returns the longer slice, so keep it: s = append(s, x)."},
	{"cannot indirect 2", "Go has no operator for powers. Multiply, as in x*x."},
	{"index -1 … must not be negative", "An index cannot be negative. The last element is s[len(s)-1]."},
	{"is not used", "This works out a value and then drops it. Store it in a variable, or return it."},
	{"non-boolean condition", "A condition must be true or false. Compare the value, as in n != 0."},
	{"slice can only be compared to nil", "== does not compare slices. Compare their elements, or use slices.Equal."},
	{"cannot assign to struct field … in map", "Copy the struct out of the map, change the copy, and store it back."},
	{"cannot assign to …neither addressable", "A string cannot be changed in place. Convert it to a []rune or a []byte first."},
	{"cannot index", "Only slices, arrays, strings and maps can be indexed. With range, the first variable is the index and the second the element."},
}
