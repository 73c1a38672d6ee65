package advice

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

// Tests is Declarations for a package level, whose tests show what they expect.
const Tests = "The names, and the types of the parameters and results, must be those that the tests use. Capital letters count."

// Declarations is the advice for a solution that lacks what the level expects.
const Declarations = "The names, and the types of the parameters and results, must be exactly these. Capital letters count."

// Compile explains a compile error. Where the worker has not found the Go to
// write, it goes by the message alone. It is empty if there is nothing to add.
func Compile(d protocol.Diagnostic) string {
	if d.Advice != "" {
		return d.Advice
	}
	for _, r := range compileErrors {
		if gaps, ok := r.match(d.Message); ok {
			return regexp.MustCompile(`\$\d`).ReplaceAllStringFunc(r.advice, func(mark string) string {
				n, _ := strconv.Atoi(mark[1:])
				return named(gaps[n])
			})
		}
	}
	return ""
}

// A rule explains the messages that contain its parts, in order. The parts are separated by "…".
// In its advice, $0 is the text before the first part, $1 that after it, and so on. The
// advice must be true of every such message, since nothing checks it against the code.
type rule struct{ parts, advice string }

func (r rule) match(message string) (gaps []string, ok bool) {
	for part := range strings.SplitSeq(r.parts, "…") {
		gap, rest, found := strings.Cut(message, part)
		if !found {
			return nil, false
		}
		gaps, message = append(gaps, gap), rest
	}
	return append(gaps, message), true
}

// named returns the student's words at the start of a piece of a message, without the compiler's remarks on them.
func named(gap string) string {
	const longest = 40
	name := regexp.MustCompile(`(?s)^invalid \w+: | \((variable|value|constant|untyped|type|built-in|map index|neither|no value|and \d).*|\n.*`).ReplaceAllString(gap, "")
	if name = strings.TrimSpace(name); name == "" || len(name) > longest {
		return "this"
	}
	return name
}

// Clash explains a name that is declared both in a solution and in a file of the level's.
func Clash(file string) string {
	return fmt.Sprintf("The level declares this name in %s, and the judge uses its own copy of that file. Rename yours, or remove it.", file)
}

const (
	importLine    = "Imports go between the package line and the first function, with quotes: import \"math\"."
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
	{"expected '(', found", "A ( must come here, as after a function's name. If this line begins a function, look for a { above that has no }."},
	{"imports must appear before", importLine},
	{"missing import path", importLine},
	{"expected declaration, found '}'", "This } closes nothing. There is one too many, or a { is missing above."},
	{"expected declaration", "Statements belong inside a function. Check for a } that closes the function too early."},
	{"unexpected semicolon or newline before {", openingBrace},
	{"unexpected newline, expecting {", openingBrace},
	{"expected '{', found newline", openingBrace},
	{"expected statement, found 'else'", "Put else on the same line as the } before it: } else {"},
	{"missing ',' before newline", "In a list that runs over several lines, each line ends with a comma. Or is a closing bracket missing?"},
	{"expected boolean expression, found assignment", "A condition must come before the {, but this stores a value. To compare two values, write ==."},
	{"literal not terminated", closedText},
	{"illegal rune literal", closedText},
	{"curly quotation mark", "These are a word processor's quotes. Type them again as plain \" in your editor."},
	{"illegal character", "Go does not know this character. If you pasted the code, type this part again."},
	{"unknown escape", `In quotes, \ begins a code such as \n. For a backslash itself, write \\.`},
	{"comment not terminated", "A comment that begins with /* must end with */."},
	{"in octal literal", "A number that begins with 0 is read in base 8. Leave the 0 out."},
	{"expected ';', found newline", "Something is missing at the end of this line."},
	{"expected ';', found '{'", "Go does not expect a block here. Check the words before the {: a block follows if, else, for, switch or a function's first line."},
	{"expected ';', found", "The statement is complete before $1, so Go expects it to end there. Either an operator is missing, or this or the word before is not Go."},
	{"expected operand, found", "A value must come here, such as a name or a number, but there is $1."},
	{"expected type, found", "A type must come here, such as int or []string."},
	{"missing ',' in parameter list", "Each parameter is a name and then a type, with commas between them: (n int, name string)."},
	{"missing parameter type", "Each parameter needs its type after it, as in (n int, name string)."},
	{"missing parameter name", "Each parameter needs a name before its type, as in (n int, name string)."},
	{"missing ',' in", "Go expects a comma or a closing bracket here."},
	{"missing condition", "A condition must come between if and its {."},
	{"expected 'IDENT'", "A name must come here. It begins with a letter, and cannot be a keyword such as type, range or func."},
	{"else must be followed", "After else comes either if or {."},
	{"expected if statement or block", "After else comes either if or {."},
	{"syntax error", "Go cannot read the code from this place on. The slip is here or just before, perhaps at the end of the line above."},

	{"declared and not used", "Go refuses a variable that is never read. Use it, remove it, or write _ in its place."},
	{"imported and not used", "Go refuses an import that is never used. Remove it until you need it."},
	{"label … and not used", "A name and a colon make a label, for break or continue. To make a variable, write :=."},
	{"undefined (cannot refer to unexported", "A name that begins with a lower-case letter is private to its package. Use only those that begin with a capital."},
	{"undefined (type … but does have", "Capital letters count in names."},
	{"undefined: … (but have", "Capital letters count in names."},
	{"undefined (type … has no field or method", "A value of type $1 has nothing called $2. Check the spelling, and that the value is of the type you think."},
	{"undefined: ….", "Package $1 has nothing called $2. Check the spelling: its names begin with a capital letter."},
	{"undefined: ", "Go does not know the name $1 here. Check its spelling, import its package, or declare it: a variable exists only inside the { } where it is declared."},
	{"use of package … without selector", "$1 is a package. Use one of its names, after a dot, and call your variables something else."},
	{"no new variables on left side of :=", ":= makes a new variable. To change one that exists, write =."},
	{"non-name … on left side of :=", ":= makes a new variable. To store in $1, write =."},
	{"redeclared", "Two things are called $0. Rename one, or remove it."},
	{"already declared", "Two things have this name. Rename one, or remove it."},
	{"field and method with the same name", "A type cannot have a field and a method of one name. Rename one."},
	{"cannot define new methods on non-local type", "Only your own types can have methods. Write a function that takes the value as a parameter."},
	{"invalid recursive type", "A type cannot hold a whole value of itself. Use a pointer to it, or a slice."},
	{"initialization cycle", "This variable's first value needs the variable itself. Set it inside a function."},
	{"func main must have no", "main takes nothing and returns nothing: func main() {"},
	{"is not a type", "A type must come here, such as int or []string, and $0 is not one."},
	{"(type) is not an expression", "$0 is the name of a type, but a value must come here."},
	{"must be called", "$0 is a function, so its arguments come after it in round brackets."},
	{"is not constant", "A const must be known before the program runs. For any other value, make a variable with :=."},
	{"array length", "An array's length must be a constant. For any other, make a slice, as in make([]int, n)."},
	{"cannot use _ as value", "_ drops a value, so it cannot be read. To use the value, give it a name."},
	{"use of untyped nil", "nil has no type of its own. Declare the variable with var and a type, and it starts empty."},

	{"mismatched types strings.Builder", "A Builder grows by its methods WriteString and WriteRune, and String gives its text."},
	{"mismatched types … and …)", "One side is of type $1 and the other of type $2, but both must be of one type."},
	{"truncated", "A number with a fraction is not an int. Compute with float64, and convert at the end."},
	{"overflows", "This number is too large for its type. An int holds up to about 9 followed by 18 zeros, and a byte up to 255."},
	{"division by zero", "The number after / or % cannot be 0."},
	{"slice can only be compared to nil", "== does not compare slices. Compare their elements, or use slices.Equal."},
	{"cannot be compared", "== does not work on a struct that holds a slice or a map. Compare its fields one by one."},
	{"operator … not defined on", "$1 does not work on a value of this type."},
	{"cannot be ordered", "min and max work on numbers and strings, and $0 is neither."},
	{"non-numeric type", "++ and -- work only on numbers."},
	{"does not implement … pointer receiver", "The method has a pointer receiver, so only a pointer has it. Put & before the value."},
	{"does not implement", "To be used as an interface, a type needs each of its methods, with exactly the same types."},
	{"cannot use … as … value in return statement", "The function's first line says that this result is of type $2, and $1 is not."},
	{"cannot use … as … value in", "This place needs a value of type $2, and $1 is of another type."},
	{"cannot convert … to type", "$1 cannot be made into a value of that type. Check that it is the right value."},
	{"missing argument in conversion", "A conversion takes one value, between its round brackets."},
	{"arguments in conversion to", "A conversion takes one value. A number is written with no commas, and its fraction comes after a dot."},
	{"non-boolean condition", "A condition must be true or false. Compare the value with something."},
	{"is not an interface", "Only an interface can hold values of several types. The type of $0 is fixed, so there is nothing to assert."},
	{"impossible type", "This type lacks a method of the interface, so the value can never be of it."},

	{"missing return", "The function can reach its last } without returning. Add a return at the end."},
	{"too many return values", resultCount},
	{"not enough return values", resultCount},
	{"too many arguments", argumentCount},
	{"not enough arguments", argumentCount},
	{"assignment mismatch", "The left needs one variable for each value on the right. Write _ for one that you do not want."},
	{"multiple-value", "This call returns several values. Store them in variables first, on a line of its own."},
	{"cannot call pointer method", "This method may change its receiver, so store the value in a variable first."},
	{"cannot call", "Round brackets after a value call it, but this value is not a function."},
	{"cannot infer", "Go cannot tell which types this call is for. Check that each argument is what the function takes."},
	{"does not satisfy", "The function does not work on values of this type. For structs, use the one whose name ends in Func, such as slices.SortFunc."},
	{"does not match", "An argument is not of the type that the function takes."},
	{"append(… is not used", "append returns the longer slice, so keep it: s = append(s, x)."},
	{"is not used", "This works out a value and then drops it. Store it in a variable, or return it."},
	{"discards result", "go and defer drop what a call returns. Put the statement in a func, and call that."},
	{"argument must be a slice", "append takes a slice first, and then what to add to it."},
	{"for built-in len", "Only a slice, an array, a string, a map or a channel has a length, and $0 is none of those."},
	{"cannot make", "make is for slices, maps and channels. A struct is made with its name and curly brackets."},

	{"must not be negative", "An index or a size cannot be negative. The last element of s is s[len(s)-1]."},
	{"out of bounds", "Indexes run from 0 to len-1, and this one is past the end."},
	{"index … must be integer", "An index must be a whole number, and $1 is not."},
	{"cannot index", "Only slices, arrays, strings and maps can be indexed, and $1 is none of those."},
	{"cannot slice", "Only slices, arrays and strings have parts to take with a colon, and $1 is none of those."},
	{"cannot range over", "range works on a slice, a string, a map, a channel or a whole number, and $1 is none of those."},
	{"permits only one iteration variable", "This range gives one value each time, so it takes one variable."},
	{"cannot assign to struct field … in map", "Copy the struct out of the map, change the copy, and store it back."},
	{"cannot assign to", "Only a variable, or a field or an element of one, can be changed. $1 cannot."},
	{"invalid map key type", "A map's key cannot be a slice or a map, or hold one. Use an array, a string or a struct of numbers."},
	{"mixture of field:value", "Either name every field that you set, or name none and give them all in order."},
	{"unknown field … in struct literal", "This struct has no field $1. Capital letters count."},
	{"values in struct literal", "Give a value for every field in order, or name the ones that you set."},
	{"missing key in map literal", "Each entry of a map is a key, a colon and a value."},
	{"missing type in composite literal", "These curly brackets need the name of a type before them."},
	{"invalid composite literal type", "Curly brackets make a struct, a slice, an array or a map. Any other value is written without them."},
	{"duplicate", "This comes twice, and may come only once. Remove one, or change it."},
	{"multiple defaults", "A switch has one default at most."},

	{"cannot indirect", "A * before a value follows a pointer, and $1 is not one."},
	{"cannot take address of", "& works on a variable. Store $1 in one first."},
	{"cannot send to", "To send, a channel must come before the <-, and one that may be sent on."},
	{"cannot receive from", "To receive, a channel must come after the <-, and one that may be received from."},
	{"break not in", "break leaves a loop or a switch, and this is in neither. To leave the function, use return."},
	{"continue not in", "continue goes on to a loop's next round, and this is in no loop. Inside a func, use return."},
}
