"""Every bound on input and memory. docs/limits.md lists them; a report says when one was reached."""

MIB = 1 << 20

LINE_BYTES = 4 * MIB
NOTEBOOK_BYTES = 32 * MIB
DECOMPRESSED_BYTES = 16 << 30
SAVED_REPORT_BYTES = 64 * MIB

RUNS = 500
TABLES_PER_RUN = 64
TABLE_ROWS = 30_000
VARIANTS_PER_MESSAGE = 3000
WORDINGS_PER_ERROR = 1000  # Forms that differ in more than their numbers.
EVENT_BYTES = 20 * MIB
EVENT_TEXT_CHARS = 1500

RULE_FILE_BYTES = 1 * MIB
YAML_NODES = 50_000
YAML_DEPTH = 40
TEMPLATE_CHARS = 20_000
