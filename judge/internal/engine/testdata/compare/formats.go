package main

import (
	"container/ring"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"encoding/csv"
	"encoding/hex"
	"errors"
	"flag"
	"fmt"
	"hash"
	"hash/crc32"
	"hash/fnv"
	"hash/maphash"
	"io"
	"log"
	"math"
	"math/big"
	"net/url"
	"os"
	"strings"
	"testing/iotest"
	"text/tabwriter"
	"time"
)

type list []string

func (l *list) String() string { return fmt.Sprint(*l) }
func (l *list) Set(s string) error {
	if s == "" {
		return errors.New("empty")
	}
	*l = append(*l, s)
	return nil
}

type counter int

func (c *counter) String() string   { return fmt.Sprint(int(*c)) }
func (c *counter) Set(string) error { *c++; return nil }
func (c *counter) IsBoolFlag() bool { return true }

func flags() {
	for _, line := range []string{"-n 3 -v -v -tag a --tag=b -d 2s rest -x", "-n x", "-tag=", "-h", "-what", "-n"} {
		set := flag.NewFlagSet("demo", flag.ContinueOnError)
		set.SetOutput(os.Stdout)
		n, d := set.Int("n", 1, "a `count`"), set.Duration("d", time.Second, "a delay")
		tags, others, verbose := list{}, list{"x"}, counter(0)
		set.Var(&tags, "tag", "a tag")
		set.Var(&others, "other", "more")
		set.Var(&verbose, "v", "louder")
		err := set.Parse(strings.Fields(line))
		fmt.Println(err, err == flag.ErrHelp, *n, *d, tags, verbose, set.Args(), set.NFlag(), set.Parsed(), set.Output() == os.Stdout)
		set.Visit(func(f *flag.Flag) { fmt.Printf("%s=%v %T\n", f.Name, f.Value, f.Value) })
	}

	os.Stderr = os.Stdout
	var zero flag.FlagSet
	zero.String("s", "text", "a string")
	fmt.Println(zero.Parse([]string{"-t"}), zero.Output() == os.Stderr)

	os.Args = []string{"tool", "-name", "Go", "left"}
	name := flag.String("name", "", "who")
	flag.Parse()
	fmt.Println(*name, flag.Args(), flag.Lookup("name").Value.(flag.Getter).Get())
	flag.Usage()

	flag.CommandLine = flag.NewFlagSet("again", flag.PanicOnError)
	flag.Func("name", "who", func(s string) error { return fmt.Errorf("not %s", s) })
	defer func() { fmt.Println("recovered:", recover()) }()
	flag.Parse()
}

type doubled struct{ hash.Hash }

func (d doubled) Write(b []byte) (int, error) { d.Hash.Write(b); return d.Hash.Write(b) }

type key struct {
	name  string
	at    *int
	value any
}

func hashes() {
	for _, h := range []hash.Hash{sha256.New(), fnv.New32a(), crc32.NewIEEE(), hmac.New(func() hash.Hash { return doubled{sha256.New()} }, []byte("key"))} {
		io.WriteString(h, "text")
		fmt.Println(hex.EncodeToString(h.Sum(nil)), h.Size())
	}
	fmt.Printf("%x\n", sha256.Sum256(nil))

	seed := maphash.MakeSeed()
	var h maphash.Hash
	h.SetSeed(seed)
	h.WriteString("a")
	h.WriteByte('b')
	x, y := new(int), new(int)
	of := func(k key) uint64 { return maphash.Comparable(seed, k) }
	fmt.Println(h.Sum64() == maphash.String(seed, "ab"), h.Sum64() == maphash.String(maphash.MakeSeed(), "ab"),
		of(key{"a", x, 0.0}) == of(key{"a", x, math.Copysign(0, -1)}), of(key{"a", x, nil}) == of(key{"a", y, nil}))

	n, err := rand.Int(rand.Reader, big.NewInt(10))
	prime, _ := rand.Prime(rand.Reader, 40)
	fmt.Println(n.Int64() < 10, err, prime.BitLen(), prime.ProbablyPrime(5), len(rand.Text()), rand.Text() == rand.Text())
}

func texts() {
	_, err := csv.NewReader(iotest.OneByteReader(strings.NewReader("a,b\nc\n"))).ReadAll()
	var parse *csv.ParseError
	fmt.Println(err, errors.Is(err, csv.ErrFieldCount), errors.As(err, &parse) && parse.Line == 2)
	_, err = base64.StdEncoding.DecodeString("a!")
	var corrupt base64.CorruptInputError
	fmt.Println(err, errors.As(err, &corrupt), int(corrupt))

	u, _ := url.Parse("https://me:pw@example.com:8080/a%2Fb?x=1&x=2#top")
	query := u.Query()
	query["y"] = []string{"a b"}
	u.RawQuery = query.Encode()
	var getter interface{ Get(string) string } = query
	fmt.Printf("%v %v %#v %s\n", u, u.User, query, getter.Get("x"))

	var table tabwriter.Writer
	table.Init(os.Stdout, 0, 8, 2, '.', tabwriter.AlignRight)
	fmt.Fprintf(&table, "a\tbb\t\nccc\td\t\n")
	table.Flush()

	log.SetOutput(os.Stdout)
	log.SetFlags(0)
	io.Copy(iotest.NewWriteLogger("out", io.Discard), iotest.NewReadLogger("in", strings.NewReader("hi")))

	r := ring.New(3)
	for i := range 3 {
		r.Value, r = key{name: fmt.Sprint(i)}, r.Next()
	}
	r.Move(-4).Do(func(v any) { fmt.Println(v.(key).name) })
}

func main() {
	flags()
	hashes()
	texts()
}
