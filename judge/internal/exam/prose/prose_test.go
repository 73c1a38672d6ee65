package prose_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/judge/judge/judge/internal/exam/prose"
	"github.com/judge/judge/judge/internal/value"
)

func typeOf(name string) *value.Type {
	if elem, ok := strings.CutPrefix(name, "[]"); ok {
		return &value.Type{Kind: value.List, Name: name, Elem: typeOf(elem)}
	}
	return map[string]*value.Type{
		"int":    {Kind: value.Int, Name: name, Bits: 64},
		"float":  {Kind: value.Float, Name: "float64", Bits: 64},
		"string": value.StringType(),
		"map":    {Kind: value.Map, Name: name, Key: value.StringType(), Elem: &value.Type{Kind: value.Int, Name: "int", Bits: 64}},
		"Student": {Kind: value.Struct, Name: name, Fields: []value.Field{
			{Name: "Name", Type: value.StringType()}, {Name: "Score", Type: &value.Type{Kind: value.Int, Name: "int", Bits: 64}},
		}},
	}[name]
}

func inputsOf(params, statement string) string {
	var fields []value.Field
	for param := range strings.SplitSeq(params, ", ") {
		name, typ, _ := strings.Cut(param, " ")
		fields = append(fields, value.Field{Name: name, Type: typeOf(typ)})
	}
	return prose.Write(prose.Inputs(statement, fields))
}

var stated = [][3]string{
	{"n int", "Return n!. n is from 1 to 100.", "{n: 1..100}"},
	{"n int", "Write n, from 1 to 3999, as a Roman numeral.", "{n: 1..3999}"},
	{"n int", "`n` is between -5 and 5 inclusive.", "{n: -5..5}"},
	{"n int", "Report whether n is prime, where n is at most 1,000.", "{n: ..1000}"},
	{"n int", "Report whether n, which is from two to six, is even.", "{n: 2..6}"},
	{"n int", "Count the primes.\n\nConstraints:\n\n- `1 <= n <= 10^5`\n", "{n: 1..100000}"},
	{"n int", "Return the nth Fibonacci number (0 ≤ n < 2^31 - 1).", "{n: 0..2147483646}"},
	{"n int", "Given a positive integer n, return its digits.", "{n: 1..}"},
	{"n int", "Return the sum of the digits of a non-negative number.", "{n: 0..}"},
	{"n int", "Report whether the positive integer n is perfect.", "{n: 1..}"},
	{"n int", "Return n! for n from 0 to 20.", "{n: 0..20}"},
	{"n int", "Return an error if it is invalid. You may assume that n is never negative.", "{n: 0..}"},
	{"n int", "The number is at least 2 and less than a million.", "{n: 2..999999}"},
	{"n int", "n is a positive whole number up to 1,000.", "{n: 1..1000}"},
	{"n int", "n is positive and does not exceed 50.", "{n: 1..50}"},
	{"n int", "Given an integer n (1-30), return true if it is odd, and false otherwise.", "{n: 1..30}"},
	{"n int, k int", "Choose k of n, where 0 <= k <= n <= 30.", "{k: 0..30, n: 0..30}"},
	{"a int, b int", "Return the greatest common divisor. Both a and b are positive.", "{a: 1.., b: 1..}"},
	{"a int, b int", "1 <= a, b <= 2 * 10^3", "{a: 1..2000, b: 1..2000}"},
	{"month int, day int", "The month is 1 to 12, and the day is in the range [1, 31].", "{day: 1..31, month: 1..12}"},
	{"maxLen int", "The max len is 3 or more.", "{maxLen: 3..}"},
	{"radius float", "The radius is positive.", "{radius: 0.001..}"},
	{"rate float", "The rate is from 0.5 to 1.5.", "{rate: 0.5..1.5}"},
	{"income int", "Return the tax on a whole income from 0 to 1000000. The part up to 40000 is taxed at 10%.", "{income: 0..1000000}"},
	{"capacity int, steps []int", "NewCache(capacity) makes an empty one; the capacity is from 1 to 5. Keys and values are any integers.", "{capacity: 1..5}"},
	{"text string, width int", "Break any text into lines of at most width characters, where width is from 1 to 40.", "{width: 1..40}"},
	{"numbers []int", "Return the mean. There are at most 50 numbers.", "{numbers: {len: ..50}}"},
	{"numbers []int", "Return the largest number in a non-empty slice.", "{numbers: {len: 1..}}"},
	{"xs []int", "Given a non-empty list of positive integers, return their mean.", "{xs: {len: 1.., each: 1..}}"},
	{"xs []int", "The list has two to six numbers, each from 0 to 9.", "{xs: {len: 2..6, each: 0..9}}"},
	{"xs []int, k int", "The slice is never empty, and k is from 1 to len(xs).", "{k: 1.., xs: {len: 1..}}"},
	{"scores []int", "Each score is 0 to 100.", "{scores: {each: 0..100}}"},
	{"prices []int", "All prices are non-negative.", "{prices: {each: 0..}}"},
	{"nums []int", "- 1 <= nums.length <= 100\n- -10^4 <= nums[i] <= 10^4", "{nums: {len: 1..100, each: -10000..10000}}"},
	{"students []Student", "Each student's score is from 0 to 100. There is at least one student.", "{students: {len: 1.., each: {Score: 0..100}}}"},
	{"stock map", "The values are positive.", "{stock: {each: 1..}}"},
	{"grid [][]int", "The grid is a rectangle of any integers, with 1 to 8 rows and 1 to 8 columns.", "{grid: {rows: 1..8, cols: 1..8}}"},
	{"grid [][]int", "Each cell is 0 to 9. The grid has at least one row.", "{grid: {rows: 1.., each: 0..9}}"},
	{"s string", "s consists of lower-case letters.", `{s: {chars: "a..z"}}`},
	{"s string", "The text is digits only.", `{s: {chars: "0..9"}}`},
	{"s string", "The string contains only lowercase English letters and spaces, and has at most 80 characters.", `{s: {len: ..80, chars: "a..z "}}`},
	{"s string", "Given a string of 1 to 9 digits, return its value.", `{s: {len: 1..9, chars: "0..9"}}`},
	{"word string, end string", "The word is never empty.", "{word: {len: 1..}}"},
	{"words []string", "Each word has 1 to 10 letters.", "{words: {each: {len: 1..10}}}"},
}

func TestWhatIsPlainlyStatedIsRead(t *testing.T) {
	for _, c := range stated {
		if got := inputsOf(c[0], c[1]); got != c[2] {
			t.Errorf("%s: %q gives %s, want %s", c[0], c[1], got, c[2])
		}
	}
}

var unstated = [][2]string{
	{"n int", "Report whether n is a prime. It may be any integer, and no number below 2 is a prime."},
	{"n int", "Report whether n is between 1 and 10."},
	{"n int", "Return true if n is even and n is positive."},
	{"n int", "If n is negative, return 0. If n is at most 1, return 1."},
	{"n int", "Return 1 for a positive n, and -1 for a negative one."},
	{"n int", "Return the last digit of n, from 0 to 9."},
	{"n int", "Return the sum of the numbers from 1 to n."},
	{"n int", "Return a number from 1 to 6. The result is positive."},
	{"n int", "n must be positive; otherwise return an error."},
	{"n int", "n is from 1 to 3999. Return an error if it is not."},
	{"n int", "n is from 1 to 7. For any other number return \"?\"."},
	{"n int", "Return -1 when:\n\n- n < 0\n- n is more than 100\n"},
	{"n int", "- n < 0: negative\n- n > 0: positive"},
	{"n int", "Halve it while n > 1, and count the steps."},
	{"n int", "For n > 1, add the two before."},
	{"n int", "Return 0 for n < 0."},
	{"n int", "n is positive or negative."},
	{"n int", "F(n) = F(n-1) + F(n-2) for n >= 2."},
	{"n int", "Return the smallest positive number that n divides."},
	{"n int", "For example, n is 1 to 3.\n```\nn > 5\n```"},
	{"score int", "A score from 90 to 100 is an A."},
	{"score int", "Return A for a score from 90 to 100, and B for the rest."},
	{"score int", "| score | grade |\n|---|---|\n| 90 <= score <= 100 | A |"},
	{"age int", "The price is 5 where age is under 12."},
	{"age int", "Tickets are free for an age below 3."},
	{"month int, day int", "Report whether the date is valid. The month is from 1 to 12."},
	{"a int, b int", "The number is positive."},
	{"s string", "Report whether s, which may be any text, is an IPv4 address. That is exactly four numbers from 0 to 255 joined by dots, each written in the digits 0-9 alone."},
	{"s string", "Report whether s contains only digits."},
	{"s string", "s has at least one digit."},
	{"s string", "s contains digits."},
	{"s string", "s consists of letters, digits and punctuation."},
	{"s string", "A duration is one or more parts, each of one to six digits 0-9 and then a unit."},
	{"s string", "Return a string of lower-case letters."},
	{"s string", "Return the length of the longest run in a string of digits and dashes."},
	{"password string", "A password has at least 8 characters. Report whether this one does."},
	{"password string", "The password must have at least 8 characters. Return false if it is too short."},
	{"text string, shift int", "Move each letter a-z and A-Z of the text forward. The shift may be any integer, and a negative one moves backward."},
	{"a string, b string", "A version is one to four numbers from 0 to 120, without leading zeros, joined by dots."},
	{"stdin string", "The word consists of lower-case letters."},
	{"numbers []int", "Return the sum of the positive numbers."},
	{"numbers []int", "Return the index of a positive number."},
	{"numbers []int", "Split the numbers into groups of at most 3 numbers."},
	{"numbers []int", "Return 0 and false if there are fewer than two different values."},
	{"numbers []int", "Report whether all the numbers are positive."},
	{"numbers []int", "Keep the numbers that are from 1 to 9."},
	{"numbers []int", "Count the runs in which each number is positive."},
	{"numbers []int", "Return the longest run where each number is positive."},
	{"numbers []int", "Return a new list, where each number is at most 10."},
	{"numbers []int", "Return the largest sum of a non-empty run."},
	{"numbers []int", "The list has at least one positive number."},
	{"words []string", "Return the words with at least 3 letters."},
}

func TestRulesAndResultsAreNotDomains(t *testing.T) {
	for _, c := range unstated {
		if got := inputsOf(c[0], c[1]); got != "{}" {
			t.Errorf("%s: %q gives %s", c[0], c[1], got)
		}
	}
}

func TestAnyWordsCanBeRead(t *testing.T) {
	var vocabulary []string
	for _, c := range stated {
		vocabulary = append(vocabulary, strings.Fields(c[1])...)
	}
	rapid.Check(t, func(t *rapid.T) {
		c := rapid.SampledFrom(stated).Draw(t, "case")
		words := strings.Fields(c[1])
		words[rapid.IntRange(0, len(words)-1).Draw(t, "at")] = rapid.SampledFrom(vocabulary).Draw(t, "word")
		statement := strings.Join(words, " ")
		if plain, windows := inputsOf(c[0], statement), inputsOf(c[0], strings.ReplaceAll(statement+"\n", "\n", "\r\n")); plain != windows {
			t.Errorf("%q gives %s, but %s with CRLF", statement, plain, windows)
		}
	})
}
