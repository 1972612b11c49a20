"""The most that a file may hold. Each is well above real use, so that a refusal is quick."""

FORMAT = 2
FILE_BYTES = 256 * 1024 * 1024
PICTURE_BYTES = 256 * 1024 * 1024
PICTURE_PIXELS = 52_000_000  # Cameras that are sold as 50 megapixels have a little more.
NESTING = 32
VALUES = 1_000_000
ALIASED_VALUES = 100_000
PIECES = 500
OBSTACLES = 200
CARDS = 2_000  # In one pack. A record holds those of every pack.
SEQUENCES = 20
PLAYERS = 32
MOVES = 50_000
NAME_LENGTH = 100
TEXT_LENGTH = 10_000
DIGITS = 100
MAGNITUDE = 1e9
