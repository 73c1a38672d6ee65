version: "2"
linters:
  default: standard
  enable: [errorlint, misspell, nilerr, unconvert, unparam, gocritic, revive]
  settings:
    errcheck:
      # Writes to a stream are checked once, where the stream is flushed or closed.
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
formatters:
  enable: [gofmt]
