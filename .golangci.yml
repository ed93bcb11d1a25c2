version: "2"
linters:
  default: standard
  enable: [errorlint, misspell, unconvert, unparam]
  settings:
    misspell:
      ignore-rules: [specialised]
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
