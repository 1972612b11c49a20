"""The most that a file may hold. Each is well above real use, so that a refusal is quick."""

FORMAT = 1
FILE_BYTES = 64 * 1024 * 1024
NESTING = 32
VALUES = 1_000_000
ALIASED_VALUES = 100_000
PIECES = 500
OBSTACLES = 200
CARDS = 2_000
MOVES = 50_000
NAME_LENGTH = 100
TEXT_LENGTH = 10_000
MAGNITUDE = 1e9
