"""The OLED as it looks, for the gallery and the virtual machine."""

from PIL import Image, ImageOps

from liftboy.events import HEIGHT, WIDTH
from liftboy_sim.picture import as_image


def as_photo(pixels: bytes, scale: int) -> Image.Image:
    """Enlarged, in an OLED's colours, with a margin of glass."""
    large = as_image(pixels).resize((WIDTH * scale, HEIGHT * scale), Image.Resampling.NEAREST)
    return ImageOps.colorize(ImageOps.expand(large.convert("L"), 2 * scale), "#07090d", "#dff4ff")


def contact_sheet(screens: list[bytes], across: int) -> Image.Image:
    photos = [as_photo(pixels, 2) for pixels in screens]
    width, height = photos[0].width + 6, photos[0].height + 6
    sheet = Image.new("RGB", (width * across, height * -(-len(photos) // across)), "#555")
    for index, photo in enumerate(photos):
        sheet.paste(photo, (index % across * width + 3, index // across * height + 3))
    return sheet
