package setup

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"net/url"
	"os"
	"runtime"
	"strings"

	"github.com/judge/judge/internal/archive"
)

// maxProgramBytes bounds the file given as the judge, packed and unpacked.
const maxProgramBytes = 256 << 20

// A Judge says where a setup gets the Linux binary.
type Judge struct {
	packed      []byte // a .tar.gz that the setup carries
	url, sha256 string // or else a file that it fetches
}

// Carried returns the program in file, which is a Linux release archive or the
// program itself. An empty file means the running program.
func Carried(file string, warn func(string)) (Judge, error) {
	if file == "" {
		if runtime.GOOS != "linux" || runtime.GOARCH != "amd64" {
			return Judge{}, fmt.Errorf("the platforms run linux/amd64, and this judge is for %s/%s\n%s", runtime.GOOS, runtime.GOARCH, howToGetLinux)
		}
		var err error
		if file, err = os.Executable(); err != nil {
			return Judge{}, err
		}
	}
	_, program, err := readJudge(file, warn)
	if err != nil {
		return Judge{}, err
	}
	packed, err := archive.Files{"judge": {Data: program.stripped(), Executable: true}}.TarGz()
	return Judge{packed: packed}, err
}

const howToGetLinux = `Give --binary the Linux archive of the judge, judge_VERSION_linux_amd64.tar.gz.
In the judge's source, "go run ./tools/release linux/amd64" builds it on any system`

// CheckAddress refuses a value of the flag that is not a web address for all to read.
func CheckAddress(flag, address string) error {
	parsed, err := url.Parse(address)
	switch {
	case err != nil || parsed.Host == "" || parsed.Scheme != "https" && parsed.Scheme != "http" || strings.Contains(address, " "):
		return fmt.Errorf("%s %q is not a web address; it begins with https://, and has %%20 for a space", flag, address)
	case parsed.User != nil:
		return fmt.Errorf("%s holds a name or a password, which every reader of the setup would see; use an address that needs none", flag)
	}
	return nil
}

// Fetched returns the program at address. Its hash is given, or is that of file,
// a copy of what is there. Nothing is fetched here.
func Fetched(address, hash, file string, warn func(string)) (Judge, error) {
	if err := CheckAddress("--url", address); err != nil {
		return Judge{}, err
	}
	if hash == "" && file == "" {
		return Judge{}, errors.New("what is fetched from --url is checked by its hash; give --sha256 HASH, or --binary with a copy of the file")
	}
	hash = strings.ToLower(strings.TrimSpace(hash))
	if sum, err := hex.DecodeString(hash); hash != "" && (err != nil || len(sum) != sha256.Size) {
		return Judge{}, fmt.Errorf("--sha256 %q is not 64 hexadecimal digits; copy them from SHA256SUMS", hash)
	}
	if file != "" {
		data, _, err := readJudge(file, warn)
		if err != nil {
			return Judge{}, err
		}
		actual := fmt.Sprintf("%x", sha256.Sum256(data))
		if hash != "" && hash != actual {
			return Judge{}, fmt.Errorf("the hash of %s is %s, not the one given with --sha256; leave out the one that is wrong", file, actual)
		}
		hash = actual
	}
	return Judge{url: address, sha256: hash}, nil
}

// readJudge returns the bytes of a file, and the Linux judge that is in them.
func readJudge(path string, warn func(string)) ([]byte, program, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, program{}, err
	}
	defer func() { _ = file.Close() }()
	data, err := readBounded(file)
	var found program
	if err == nil {
		found, err = findProgram(data)
	}
	if err != nil {
		return nil, program{}, fmt.Errorf("%s is not the judge for Linux: %w\n%s", path, err, howToGetLinux)
	}
	if why := found.incompatibility(); why != "" {
		warn(path + " " + why)
	}
	return data, found, nil
}

// findProgram accepts what install-judge.sh does: a .tar.gz with "judge" at its
// top, or the program, gzipped or not.
func findProgram(data []byte) (program, error) {
	if unpacked, err := gzip.NewReader(bytes.NewReader(data)); err == nil {
		if data, err = readBounded(unpacked); err != nil {
			return program{}, err
		}
		for entries := tar.NewReader(bytes.NewReader(data)); ; {
			header, err := entries.Next()
			if err != nil {
				break
			}
			if header.Name == "judge" {
				if data, err = readBounded(entries); err != nil {
					return program{}, err
				}
				break
			}
		}
	}
	if !bytes.Contains(data, []byte("github.com/judge/judge/cmd/judge")) {
		return program{}, errors.New("it holds no judge")
	}
	return readELF(data)
}

func readBounded(r io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxProgramBytes+1))
	if len(data) > maxProgramBytes {
		return nil, fmt.Errorf("it is over the limit of %d MiB", maxProgramBytes>>20)
	}
	return data, err
}
