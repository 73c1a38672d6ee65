package slip

const (
	logic      = "In Go, and is &&, or is ||, and not is !."
	noTernary  = "Go has no if inside an expression, so use an if statement."
	noPower    = "Go has no operator for powers."
	inMap      = "Go has no in. Looking up a key gives a second value, which says whether it is there."
	inList     = "Go has no in. For a slice, use slices.Contains."
	inText     = "Go has no in. For a string, package strings has a function."
	addToSlice = "A slice grows with append, which returns the longer slice."
	notNumber  = "A bool is not a number in Go."
	nilError   = "An error is nil if all went well, so compare it with nil."
	noMerge    = "Go has no operator that joins maps. Loop over one with range, and store each value in the other."
	chained    = "Go compares two values at a time. Join the comparisons with &&."
)

var operatorRules = []rule{
	{"X in [Y, Z]", "X == Y || X == Z", "Go has no in. Compare with each value."},
	{"X in (Y, Z)", "X == Y || X == Z", "Go has no in. Compare with each value."},
	{"X in [ARGS]", "slices.Contains([]X_TYPE{ARGS}, X)", inList},
	{"X in (Y, ARGS)", "slices.Contains([]X_TYPE{Y, ARGS}, X)", inList},
	{"X in {ARGS}", "slices.Contains([]X_TYPE{ARGS}, X)", inList},
	{"X not in [ARGS]", "!slices.Contains([]X_TYPE{ARGS}, X)", inList},
	{"X not in (Y, ARGS)", "!slices.Contains([]X_TYPE{Y, ARGS}, X)", inList},
	{"X in range(Y, Z)", "Y <= X && X < Z", "Go has no in. Compare with both ends."},
	{"in DICT.keys()", "in DICT", inMap},
	{"if X in DICT {", "if _, ok := DICT[X]; ok {", inMap},
	{"if X not in DICT {", "if _, ok := DICT[X]; !ok {", inMap},
	{"if not|! X in DICT {", "if _, ok := DICT[X]; !ok {", inMap},
	{"if !(X in DICT) {", "if _, ok := DICT[X]; !ok {", inMap},
	{"X in SET", "SET[X]", "Go has no in. In a map of bools, a missing key gives false."},
	{"X not in SET", "!SET[X]", "Go has no in. In a map of bools, a missing key gives false."},
	{"X in DICT", "_, NEW_found := DICT[X] => NEW_found", inMap},
	{"X not in DICT", "_, NEW_found := DICT[X] => !NEW_found", inMap},
	{"RUNE in TEXT", "strings.ContainsRune(TEXT, RUNE)", inText},
	{"RUNE not in TEXT", "!strings.ContainsRune(TEXT, RUNE)", inText},
	{"BYTE in TEXT", "strings.ContainsRune(TEXT, rune(BYTE))", inText},
	{"BYTE not in TEXT", "!strings.ContainsRune(TEXT, rune(BYTE))", inText},
	{"X in TEXT", "strings.Contains(TEXT, X)", inText},
	{"X not in TEXT", "!strings.Contains(TEXT, X)", inText},
	{"X in LIST", "slices.Contains(LIST, X)", inList},
	{"X not in LIST", "!slices.Contains(LIST, X)", inList},
	{"X is not Y", "X != Y", "Go has no is. Compare with == or !=."},
	{"X is Y", "X == Y", "Go has no is. Compare with == or !=."},
	{"and", "&&", logic},
	{"or", "||", logic},
	{"not X", "!X", logic},
	{"VALUE = > X", "VALUE >= X", "The = comes second in >= and <=."},
	{"X = < Y", "X <= Y", "The = comes second in >= and <=."},
	{"X < > Y", "X != Y", "Equal is ==, and not equal is !=."},
	{"Y if Z else X", "NEW_value := X\nif Z {\n\tNEW_value = Y\n} => NEW_value", noTernary},
	{"X CMP NUM CMP2 Y", "X CMP NUM && NUM CMP2 Y", chained},
	{"X CMP Y && CMP2 Z", "X CMP Y && X CMP2 Z", "Each side of && must be a whole comparison."},
	{"X CMP Y || CMP2 Z", "X CMP Y || X CMP2 Z", "Each side of || must be a whole comparison."},
	{"BOOL == 1", "BOOL", notNumber},
	{"BOOL == 0", "!BOOL", notNumber},
	{"BOOL != 0", "BOOL", notNumber},
	{"NUM *|+|- BOOL", "", notNumber + " Use an if: if BOOL { … }"},
	{"BOOL *|+|- NUM", "", notNumber + " Use an if: if BOOL { … }"},
	{`ERR != false|""|0`, "ERR != nil", nilError},
	{`ERR == false|""|0`, "ERR == nil", nilError},
	{"ERR == true", "ERR != nil", nilError},
	{"STRUCT <|>|<=|>= X", "", "Structs have no order. Compare a field of each, such as STRUCT.STRUCT_FIELD."},
	{"STRUCT +|-|+=|-= STRUCT2", "", "Structs cannot be added or subtracted. Work on one field at a time, such as STRUCT.STRUCT_FIELD."},
	{"DIGITS NUM", "DIGITS * NUM", "Go needs the * in a product."},
	{"NUM x NUM2", "NUM * NUM2", "The operator for times is *."},
	{"X == Z == Y", "X == Z && Z == Y", chained},
	{"X == Y || QUOTED", "X == Y || X == QUOTED", "Each side of || must be a whole comparison."},
	{"X == Y || DIGITS", "X == Y || X == DIGITS", "Each side of || must be a whole comparison."},
	{"X ** 2", "X * X", noPower + " Multiply."},
	{"X ** 3", "X * X * X", noPower + " Multiply."},
	{"FLOAT ** 0.5", "math.Sqrt(FLOAT)", noPower},
	{"X ** 0.5", "math.Sqrt(float64(X))", noPower},
	{"2 ** INT", "1 << INT", noPower + " Shifting 1 to the left doubles it each time."},
	{"INT ** INT2", "int(math.Pow(float64(INT), float64(INT2)))", noPower + " math.Pow works on float64, and is exact up to about 15 digits."},
	{"X ** Y", "math.Pow(X, Y)", noPower},
	{"FLOAT ^ 2", "FLOAT * FLOAT", noPower + " Multiply."},
	{"FLOAT ^ NUM", "math.Pow(FLOAT, NUM)", noPower},
	{"FLOAT % NUM", "math.Mod(FLOAT, NUM)", "% is for whole numbers only."},
	{"TEXT % (X, ARGS)", "fmt.Sprintf(TEXT, X, ARGS)", "Go's % formatting is fmt.Sprintf."},
	{"TEXT % X", "fmt.Sprintf(TEXT, X)", "Go's % formatting is fmt.Sprintf."},
	{"TEXT * INT", "strings.Repeat(TEXT, INT)", "* does not repeat a string."},
	{"INT * TEXT", "strings.Repeat(TEXT, INT)", "* does not repeat a string."},
	{"[0] * X", "make([]int, X)", "make gives a slice of some length, full of zeros."},
	{"[False|false] * X", "make([]bool, X)", "make gives a slice of some length, full of false."},
	{"[X] * Y", "slices.Repeat([]X_TYPE{X}, Y)", "* does not repeat a slice."},
	{"LIST * INT", "slices.Repeat(LIST, INT)", "* does not repeat a slice."},
	{"LIST + [ARGS]", "append(LIST, ARGS)", addToSlice},
	{"LIST + LIST2", "slices.Concat(LIST, LIST2)", "+ does not join slices."},
	{"{**X, **Y}", "", noMerge},
	{"DICT +|+= DICT2", "", noMerge},
	{"LIST == []", "len(LIST) == 0", "To see whether a slice is empty, look at its length."},
	{"LIST != []", "len(LIST) > 0", "To see whether a slice is empty, look at its length."},
	{"DICT == {}", "len(DICT) == 0", "To see whether a map is empty, look at its length."},
	{"LIST == LIST2", "slices.Equal(LIST, LIST2)", "== does not compare slices."},
	{"LIST != LIST2", "!slices.Equal(LIST, LIST2)", "!= does not compare slices."},
	{"LIST == LIST2", "reflect.DeepEqual(LIST, LIST2)", "== does not compare slices."},
	{"DICT == DICT2", "maps.Equal(DICT, DICT2)", "== does not compare maps."},
	{"DICT != DICT2", "!maps.Equal(DICT, DICT2)", "!= does not compare maps."},
	{"if DICT[X] == nil|None {", "if _, ok := DICT[X]; !ok {", missingKey},
	{"if DICT[X] != nil|None {", "if _, ok := DICT[X]; ok {", missingKey},
	{"*LIST)", "LIST...)", "To pass each element of a slice, put ... after it."},
}

const (
	missingKey = "A missing key gives the zero value. The lookup's second value says whether the key is there."
	emptyValue = "An empty value is made with its type and curly brackets."
	roundCall  = "A function's arguments go in round brackets."
	fromTheEnd = "An index cannot be negative. Count back from the length."
)

var indexRules = []rule{
	{"SEQ[-X]", "SEQ[len(SEQ)-X]", fromTheEnd},
	{"SEQ[:-X]", "SEQ[:len(SEQ)-X]", fromTheEnd},
	{"SEQ[Y:-X]", "SEQ[Y : len(SEQ)-X]", fromTheEnd},
	{"SEQ[-X:]", "SEQ[len(SEQ)-X:]", fromTheEnd},
	{"TEXT[::-1]", "NEW_letters := []rune(TEXT)\nslices.Reverse(NEW_letters) => string(NEW_letters)", "Go's slices have no step. Reverse the string's runes."},
	{"LIST[::-1]", "NEW_backward := slices.Clone(LIST)\nslices.Reverse(NEW_backward) => NEW_backward", "Go's slices have no step. Reverse a copy."},
	{"LIST[::X]", "var NEW_some LIST_TYPE\nfor NEW_i := 0; NEW_i < len(LIST); NEW_i += X {\n\tNEW_some = append(NEW_some, LIST[NEW_i])\n} => NEW_some", "Go's slices have no step, so use a loop."},
	{"LIST[Y::X]", "var NEW_some LIST_TYPE\nfor NEW_i := Y; NEW_i < len(LIST); NEW_i += X {\n\tNEW_some = append(NEW_some, LIST[NEW_i])\n} => NEW_some", "Go's slices have no step, so use a loop."},
	{"SEQ[::X]", "", "Go's slices have no step. Use a loop that adds X to its index."},
	{"LIST[X, Y]", "LIST[X][Y]", "Each index has brackets of its own."},
	{"STRUCT[QUOTED]", "STRUCT.QUOTED_BARE", "STRUCT is a struct, not a map. Its fields come after a dot."},
	{"STRUCT.get(QUOTED)", "STRUCT.QUOTED_BARE", "STRUCT is a struct, not a map. Its fields come after a dot."},
	{"BYTEXT[INT]", "", "BYTEXT is a map, which has no positions, and its keys are strings. Visit its entries with: for key, value := range BYTEXT {"},
	{"LIST[STRUCT]", "", "An index is one whole number, such as STRUCT.STRUCT_FIELD. A grid takes two, the row first, each in brackets of its own."},
	{"len TERM", "len(TERM)", roundCall},
	{"make TYPE$", "make(TYPE)", roundCall},
	{"QUOTED = X", "QUOTED: X", "In a map, a colon goes between a key and its value."},
	{"DICT[X, Y]", "DICT[(X, Y)]", "A map takes one key, which can have several parts."},
	{"if ok|found|exists, NAME := DICT[X]; ok|found|exists {", "if NAME, ok := DICT[X]; ok {", "A lookup gives the value first, and then whether the key is there."},
	{"len[X]", "len(X)", roundCall},
	{"append[ARGS]", "append(ARGS)", roundCall},
	{"LIST(INT)", "LIST[INT]", "An index goes in square brackets."},
	{"DICT(X)", "DICT[X]", "A key goes in square brackets."},
	{"list[TYPE]", "[]TYPE", "Go's list is a slice."},
	{"dict[ARGS, ARGS2]", "map[ARGS]ARGS2", "Go's dict is a map."},
	{"[]TYPE[ARGS]", "[]TYPE{ARGS}", "A slice's elements go in curly brackets."},
	{"[]TYPE(X, ARGS)", "[]TYPE{X, ARGS}", "A slice's elements go in curly brackets."},
	{"map[TYPE :|, ARGS]", "map[TYPE]ARGS", "In a map's type, the type of the values comes after the brackets."},
	{"[]TYPE()", "[]TYPE{}", emptyValue},
	{"map[TYPE]TYPE2()", "map[TYPE]TYPE2{}", emptyValue},
	{"make(TYPE{})", "make(TYPE)", "make takes a type, with no curly brackets."},
	{"make(TYPE{}, ARGS)", "make(TYPE, ARGS)", "make takes a type, with no curly brackets."},
	{"make(TYPE)", "make(TYPE, 0)", "To make a slice, give its length too."},
	{"[NAME]TYPE{}", "make([]TYPE, NAME)", "An array's length must be a constant. For any other, make a slice."},
	{"^var NAME2 [NAME]TYPE$", "NAME2 := make([]TYPE, NAME)", "An array's length must be a constant. For any other, make a slice."},
}

const (
	starIt   = "POINTER is a pointer to one value, which is *POINTER."
	arrowsGo = "A channel's arrow is <-, which always points left. The channel is before it to send, and after it to receive."
)

// pointerRules are for pointers and channels.
var pointerRules = []rule{
	{"POINTER[0]", "*POINTER", starIt},
	{"POINTER.NAME", "*POINTER", starIt},
	{"X - > CHANNEL", "CHANNEL <- X", arrowsGo},
	{"^CHANNEL - > NAME$", "NAME := <-CHANNEL", arrowsGo},
	{"^X() <- CHANNEL$", "CHANNEL <- X()", arrowsGo},
	{"^VALUE <- CHANNEL$", "VALUE = <-CHANNEL", "To keep what is received, store it with =."},
	{"^NAME <- CHANNEL$", "NAME := <-CHANNEL", "To keep what is received, store it in a variable."},
	{"^CHANNEL =|+= X$", "CHANNEL <- X", "Sending on a channel is written with an arrow."},
	{"STRUCT - > NAME", "STRUCT.NAME", "Go has no ->. A dot works on a pointer to a struct too."},
	{"^go CHANNEL <- X$", "go func() { CHANNEL <- X }()", "go takes a call, so put the statement in a func, and call that."},
	{"CHANNEL <-$", "<-CHANNEL", arrowsGo},
	{"Thread(ARGS)", "", "Go's thread is a goroutine. Start one with go func() { … }(), and send its result on a channel."},
	{"^go {", "", "go takes a call. Begin with go func() { and end with }()."},
	{":=|=|+=|<-|return go X", "", "A goroutine returns nothing. Make a channel, have the goroutine send on it with go func() { ch <- X }(), and receive the value with <-ch."},
	{"chan[TYPE]", "chan TYPE", "What a channel carries comes after chan, with no brackets."},
	{"make(chan)", "make(chan int)", "A channel's type says what it carries. Change int to the type that you need."},
	{"^NAME := chan TYPE$", "NAME := make(chan TYPE)", "A channel is made with make."},
	{"^NAME := Queue|chan()$", "NAME := make(chan int)", "A channel is made with make. Change int to the type that it carries."},
}
