version: "2"
linters:
  default: standard
  enable: [errorlint, misspell, nilerr, unconvert, unparam, gocritic, revive]
  settings:
    errcheck:
      # Writes to a stream are checked once, where the stream is flushed or closed.
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
  exclusions:
    rules:
      # A function literal in a table of tests must have the table's signature.
      - {linters: [unparam], path: _test\.go, text: '\$\d+ - result \d+ \(error\) is always nil'}
      # The methods of an offered package's types are those that Go documents.
      - {linters: [revive], path: engine/stdlib/pkg/, text: '^exported: exported method'}
formatters:
  enable: [gofmt]
