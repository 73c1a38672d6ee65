//bind:lazy

package testing

type seeds struct{ seeds int }

func newSeeds() *seeds
func (*seeds) Add(args []any)

// Bind checks the seeds against the function f, and returns their names.
func (*seeds) Bind(rec *record, f any) []string
func (*seeds) Call(i int, f, t any)

type F struct {
	common
	seeds *seeds
}

func DriverFuzz(root *T, name string, fn func(*F)) {
	f := &F{seeds: newSeeds()}
	f.run(&root.common, root.rec.Start(name), func() { fn(f) })
}

func (f *F) Add(args ...any) { f.seeds.Add(args) }

func (f *F) Fuzz(ff any) {
	for i, name := range f.seeds.Bind(f.record(), ff) {
		t := new(T)
		t.run(&f.common, f.rec.Start(name), func() { f.seeds.Call(i, ff, t) })
	}
}
