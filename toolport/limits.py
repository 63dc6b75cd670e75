"""toolport's own ceilings on input. docs/inputs.md states them; providers' limits are in rules/."""

MEGABYTE = 1 << 20

DOCUMENT_BYTES = 64 * MEGABYTE  # one file, one line of a log, or one decompressed body
DOCUMENT_VALUES = 1_000_000
NESTING = 200
YAML_ALIAS_GROWTH = 8 * MEGABYTE

# What inlining and merging may add to one schema before the rest is carried as JSON text.
EXPANSION_BYTES = 100_000
UNROLLING_BYTES = 4_000  # a recursive definition is entered again only below this
EXPANSION_DEPTH = 30

PATTERN_SECONDS = 1.0
PATTERN_REPEATS = 100_000
VALIDATION_SECONDS = 5.0
