"""What a headless app shows, as an image."""

from PIL import Image

from factorcade.hosts.desktop.painter import picture_of


def image_of(player):
    surface = picture_of(player.view, player.size)
    return Image.frombytes(
        "RGB", player.size, surface.get_buffer().raw, "raw", "BGRX", surface.get_pitch()
    )
