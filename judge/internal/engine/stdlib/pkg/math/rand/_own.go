package rand

// These are the methods of a generator that is seeded for each case.

func ExpFloat64() float64
func Float32() float32
func Float64() float64
func Int() int
func Int31() int32
func Int31n(n int32) int32
func Int63() int64
func Int63n(n int64) int64
func Intn(n int) int
func NormFloat64() float64
func Perm(n int) []int
func Read(p []byte) (n int, err error)
func Shuffle(n int, swap func(i, j int))
func Uint32() uint32
func Uint64() uint64

// Seed does nothing, unless the module is for a version of Go before 1.24.
func Seed(seed int64)
