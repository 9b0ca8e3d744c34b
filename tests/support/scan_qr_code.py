"""Prints the text of the QR code that standard input draws in half blocks, by way of zbarimg."""

import re
import subprocess
import sys

SCALE = 4
rows = re.findall("█[█▀▄ ]{21,}█|▀{23,}", sys.stdin.read())
pixels = [
    bytes(255 * (cell in light) for cell in row for _ in range(SCALE))
    for row in rows
    for light in ("█▀", "█▄")
    for _ in range(SCALE)
]
image = f"P5 {len(pixels[0])} {len(pixels)} 255\n".encode() + b"".join(pixels)
subprocess.run(["zbarimg", "--quiet", "--raw", "--nodbus", "pgm:-"], input=image, check=True)
