"""A pydicom plugin for what Pillow can't decode, such as lossless JPEG and JPEG-LS.

Of pydicom's own plugins for lossless JPEG, one is under the GPL, and GDCM ends the process on a damaged file.
"""

from typing import Any

import imagecodecs
from pydicom import uid
from pydicom.pixels.decoders.base import DecodeRunner

SYNTAXES = (
    *(
        uid.JPEGExtended12Bit,
        uid.JPEGLossless,
        uid.JPEGLosslessSV1,
        uid.JPEGLSLossless,
        uid.JPEGLSNearLossless,
    ),
    *(uid.JPEG2000Lossless, uid.JPEG2000, uid.HTJ2KLossless, uid.HTJ2KLosslessRPCL, uid.HTJ2K),
)


def is_available(syntax: str) -> bool:
    return syntax in SYNTAXES


def decode_frame(source: bytes, runner: DecodeRunner) -> bytes:
    # A frame that is larger than the header says doesn't fit, and is refused before memory is spent.
    size = runner.rows * runner.columns * runner.samples_per_pixel * runner.pixel_dtype.itemsize
    out: Any = bytearray(size)
    if runner.transfer_syntax in uid.JPEGLSTransferSyntaxes:
        frame = imagecodecs.jpegls_decode(source, out=out)
    elif runner.transfer_syntax in uid.JPEG2000TransferSyntaxes:
        frame = imagecodecs.jpeg2k_decode(source, out=out)
    else:
        as_stored = "RGB" if runner.samples_per_pixel > 1 else None  # Pydicom converts the colours.
        frame = imagecodecs.jpeg8_decode(source, colorspace=as_stored, outcolorspace=as_stored, out=out)
    if frame.shape[:2] != (runner.rows, runner.columns):
        raise ValueError("the compressed frame has another size than the header gives")
    runner.set_option("planar_configuration", 0)
    return frame.astype(runner.pixel_dtype).tobytes()
