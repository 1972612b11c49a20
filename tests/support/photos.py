"""Pictures to test with: a mat of four coloured quarters, and photos of it."""

from PIL import Image, ImageDraw

RED, GREEN, BLUE, YELLOW = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 0)
QUARTERS = [RED, GREEN, BLUE, YELLOW]  # Clockwise from the top left.
# A mat as a seated player sees it. Its middle appears where the diagonals cross.
CORNERS = [(120, 60), (280, 60), (360, 240), (40, 240)]
_MIDDLE = (200, 120)
_EDGE_MIDDLES = [(200, 60), (920 / 3, 120), (200, 240), (280 / 3, 120)]


def quartered(size=(140, 90)):
    return Image.frombytes("RGB", (2, 2), bytes(RED + GREEN + YELLOW + BLUE)).resize(size, 0)


def slanted():
    photo = Image.new("RGB", (400, 300), (90, 90, 90))
    for n, colour in enumerate(QUARTERS):
        quarter = [CORNERS[n], _EDGE_MIDDLES[n], _MIDDLE, _EDGE_MIDDLES[n - 1]]
        ImageDraw.Draw(photo).polygon(quarter, colour)
    return photo


def saved(image, path, **options):
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save(path, **options)
    return path


def from_a_phone(image, path):
    """Stored on its side, with a note of how to turn it and of who took it."""
    exif = Image.Exif()
    exif[0x0112], exif[0x013B] = 6, "A. Photographer"
    return saved(image.transpose(Image.Transpose.ROTATE_90), path, exif=exif, quality=95)


def pure(colour):
    """The colour, if it is near a pure one."""
    return tuple(255 if part > 190 else 0 if part < 65 else part for part in tuple(colour)[:3])


def quarters_of(pixel_at, size, off_middle=0.25):
    ways = (-1, -1), (1, -1), (1, 1), (-1, 1)
    shares = ((0.5 + x * off_middle, 0.5 + y * off_middle) for x, y in ways)
    return [pure(pixel_at((round(x * size[0]), round(y * size[1])))) for x, y in shares]
