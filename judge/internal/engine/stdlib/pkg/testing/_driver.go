//bind:lazy

// The names that start with Driver are for the main package that the judge
// writes, and for other libraries. No other source compiles if it uses them.
package testing

// begin returns how often the tests are to run.
func begin(statements int) (count int)
func newRoot() *record
func finish() (code int)
func exit(code int)
func DriverCover(block, statements int)

func (*record) StartExample(name string) *record
func (*record) CheckOutput(want string, unordered bool)

type M struct {
	parseFlags     func()
	repeated, once []func(root *T)
	count, code    int
}

// DriverMain runs the tests and ends the program. Each function starts the tests
// of one kind. statements is how many there are to cover. The first two may be nil.
func DriverMain(testMain func(*M), parseFlags func(), statements int, repeated, once []func(root *T)) {
	m := &M{parseFlags: parseFlags, repeated: repeated, once: once, count: begin(statements)}
	if testMain != nil {
		testMain(m)
	} else {
		m.Run()
	}
	exit(m.code)
}

func (m *M) Run() (code int) {
	if m.count == 0 {
		panic("testing: only the M that TestMain is given can run")
	}
	if m.parseFlags != nil {
		m.parseFlags()
	}
	for _, start := range m.repeated {
		for range m.count {
			runKind(start)
		}
	}
	for _, start := range m.once {
		runKind(start)
	}
	m.code = finish()
	return m.code
}

func runKind(start func(root *T)) {
	root := &T{common{rec: newRoot()}}
	start(root)
	root.rec.Returned()
	root.awaitSubtests()
}

func DriverExample(root *T, name string, f func(), want string, unordered bool) {
	rec := root.rec.StartExample(name)
	new(common).run(&root.common, rec, func() {
		f()
		rec.CheckOutput(want, unordered)
	})
}
