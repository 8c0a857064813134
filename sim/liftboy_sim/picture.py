"""The OLED's pixels as an image."""

from PIL import Image

from liftboy.events import HEIGHT, WIDTH


def as_image(pixels: bytes) -> Image.Image:
    """From a Frame's order, 128 by 64, white on black."""
    columns = b"".join(pixels[x::WIDTH][::-1] for x in range(WIDTH))
    return Image.frombytes("1", (HEIGHT, WIDTH), columns).transpose(Image.Transpose.ROTATE_90)
