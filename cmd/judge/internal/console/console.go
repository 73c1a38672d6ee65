// Package console lets a person play a game by typing, or from a script.
package console

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/cmd/judge/internal/display"
	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/internal/suggest"
	"github.com/judge/judge/judge/report/text"
)

// maxNews bounds what is told of a long wait.
const maxNews = 24

// A Console shows the prompts of one match, and reads the commands for them.
type Console struct {
	// Left says when the person left the match, and how things stood. It is empty if they have not.
	Left string

	ctx   context.Context
	lines <-chan line
	echo  bool
	out   *display.Stream
	intro string // to be shown before the first board
	when  string // of the last board that was shown
}

// New returns a console that reads until ctx ends. With echo it repeats each
// command, as a terminal does for those that are typed. It starts with the intro.
func New(ctx context.Context, in io.Reader, echo bool, out *display.Stream, intro string) *Console {
	return &Console{ctx: ctx, lines: readLines(ctx, in), echo: echo, out: out, intro: intro}
}

// Ask is a game.Person.
func (c *Console) Ask(prompt game.Prompt) error {
	if c.when == "" {
		c.show(c.intro)
	}
	news := prompt.News
	if skipped := len(news) - maxNews; skipped > 0 {
		news = append([]string{fmt.Sprintf("(%d earlier lines are left out)", skipped+1)}, news[skipped+1:]...)
	}
	c.show(news...)
	if prompt.When != c.when {
		c.when = prompt.When
		c.showBoard(prompt)
	}
	for len(prompt.Commands) > 0 {
		words, err := c.read(prompt)
		if err != nil {
			return err
		}
		switch command, found := find(prompt.Commands, words[0]); {
		case found:
			if err = command.Run(words[1:]); err == nil {
				return nil
			}
			c.refuse(err.Error())
		case words[0] == "help" || words[0] == "?":
			fmt.Fprint(c.out, help(c.out.Look(), slices.Concat(prompt.Commands, ownCommands())))
		case words[0] == "board" || words[0] == "look" || words[0] == "hand":
			c.showBoard(prompt)
		case words[0] == "quit" || words[0] == "exit" || words[0] == "q":
			c.Left = fmt.Sprintf("You left the match at %s.\n%s", prompt.When, prompt.Standing)
			return game.ErrQuit
		default:
			c.refuse(unknown(words[0], slices.Concat(prompt.Commands, ownCommands())))
		}
	}
	return nil
}

// ownCommands are those of every game, which Ask runs itself.
func ownCommands() []game.Command {
	return []game.Command{
		{Name: "board", Does: "Show the board again."},
		{Name: "help", Does: "Show this list."},
		{Name: "quit", Does: "Leave the match."},
	}
}

func find(commands []game.Command, name string) (game.Command, bool) {
	if i := slices.IndexFunc(commands, func(c game.Command) bool { return c.Name == name }); i >= 0 {
		return commands[i], true
	}
	return game.Command{}, false
}

func unknown(name string, commands []game.Command) string {
	var names []string
	for _, command := range commands {
		if len(command.Name) > 1 {
			names = append(names, command.Name)
		}
	}
	if nearest, ok := suggest.Nearest(name, names); ok {
		return fmt.Sprintf("there is no command %.20q; did you mean %q?", name, nearest)
	}
	return fmt.Sprintf(`there is no command %.20q; "help" lists them`, name)
}

// read returns the words of the next line that has any. The end of the input reads as "quit".
func (c *Console) read(prompt game.Prompt) ([]string, error) {
	sign := c.out.Look().Strong(prompt.When+">") + " "
	for c.out.Err() == nil {
		if !c.echo {
			fmt.Fprint(c.out, sign)
		}
		select {
		case <-c.ctx.Done():
			return nil, c.ctx.Err()
		case l, more := <-c.lines:
			if !more && !c.echo {
				fmt.Fprintln(c.out)
			}
			if !more {
				return []string{"quit"}, nil
			}
			words := split(l.text)
			if len(words) > 0 && c.echo {
				fmt.Fprintln(c.out, sign+safetext.Truncate(safetext.Line(strings.Join(words, " ")), c.out.Look().Width-safetext.Width(sign)))
			}
			if len(words) > 0 || l.err != nil {
				return words, l.err
			}
		}
	}
	return nil, c.out.Err()
}

// split returns the words of a line in lower case, without a comment, commas or brackets.
func split(line string) []string {
	line, _, _ = strings.Cut(line, "#")
	line, _, _ = strings.Cut(line, "//")
	return strings.FieldsFunc(strings.ToLower(line), func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`,()[]{}"`, r) })
}

func (c *Console) show(lines ...string) {
	for _, line := range lines {
		fmt.Fprintln(c.out, safetext.Wrap(safetext.Clean(line), c.out.Look().Width))
	}
}

func (c *Console) showBoard(prompt game.Prompt) {
	fmt.Fprintln(c.out)
	c.show(prompt.Board...)
	fmt.Fprintln(c.out)
}

func (c *Console) refuse(why string) {
	look := c.out.Look()
	fmt.Fprintln(c.out, look.Advice(safetext.Wrap("Not done: "+safetext.Clean(why), look.Width)))
}

func help(look text.Look, commands []game.Command) string {
	const margin = "      "
	var all strings.Builder
	for _, command := range commands {
		if command.Does == "" {
			continue
		}
		about := safetext.Wrap(command.Does, look.Width-len(margin))
		if len(command.Examples) > 0 {
			about += "\n" + look.Faint(safetext.Wrap(`Examples: "`+strings.Join(command.Examples, `", "`)+`"`, look.Width-len(margin)))
		}
		fmt.Fprintf(&all, "  %s\n%s\n", look.Code(strings.TrimSpace(command.Name+" "+command.Args)), safetext.Indent(about, margin))
	}
	return all.String()
}
