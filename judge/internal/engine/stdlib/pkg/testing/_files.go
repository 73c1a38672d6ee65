//bind:lazy

package testing

import "os"

func (*record) NewTempDir() string

func (c *common) must(what string, err error) {
	if err != nil {
		c.Fatalf("%s: %v", what, err)
	}
}

func (c *common) ArtifactDir() string {
	if c.artifacts == "" {
		c.artifacts = c.TempDir()
	}
	return c.artifacts
}

func (c *common) TempDir() string {
	dir := c.record().NewTempDir()
	c.must("TempDir", os.MkdirAll(dir, 0o777))
	c.Cleanup(func() { os.RemoveAll(dir) })
	return dir
}

func (c *common) Setenv(key, value string) {
	c.record().ForbidParallel()
	before, wasSet := os.LookupEnv(key)
	c.must("cannot set environment variable", os.Setenv(key, value))
	c.Cleanup(func() {
		if os.Unsetenv(key); wasSet {
			os.Setenv(key, before)
		}
	})
}

func (c *common) Chdir(dir string) {
	c.record().ForbidParallel()
	before, err := os.Getwd()
	c.must("Chdir", err)
	c.must("Chdir", os.Chdir(dir))
	c.Cleanup(func() { os.Chdir(before) })
	now, _ := os.Getwd()
	c.Setenv("PWD", now)
}
