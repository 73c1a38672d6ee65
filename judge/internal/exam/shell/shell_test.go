package shell

import (
	"os/exec"
	"testing"
)

func TestTextStaysText(t *testing.T) {
	if _, err := exec.LookPath("bash"); err != nil {
		t.Skip("bash is not installed")
	}
	for _, text := range []string{"a", "a b", "-n", "it's 100%d\n", `\n "$HOME" * ~ #`, "é\t\x01\xff1", "`echo`; !x"} {
		command := exec.CommandContext(t.Context(), "bash", "-c",
			Write("a b/c", text)+" && "+Pipe(text, "cat - "+Words("a b/c"))+" && printf %s "+Words("", text))
		command.Dir = t.TempDir()
		if got, err := command.Output(); err != nil || string(got) != text+text+text {
			t.Errorf("%s gives %q, %v", command, got, err)
		}
	}
}
