version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - errorlint
    - misspell
    - unconvert
  settings:
    misspell:
      locale: UK
      # Names fixed by HTML, CSS, HTTP and libraries, and the papers' own spelling.
      ignore-rules:
        - anonymize
        - anonymized
        - center
        - color
        - dialog
        - factorize
        - generalized
        - unauthorized
  exclusions:
    presets:
      - std-error-handling

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
