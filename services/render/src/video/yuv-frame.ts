import type { Area } from './layout.ts';

/**
 * A yuv420p picture in limited-range BT.709, kept from frame to frame. Converting only what changed is much
 * cheaper than having ffmpeg convert every pixel, and a frame is 3/8 the size of RGBA in the pipe.
 */
export class YuvFrame {
  readonly bytes: Uint8Array;
  readonly #width: number;
  readonly #height: number;

  constructor(width: number, height: number) {
    this.bytes = new Uint8Array(width * height * 1.5);
    this.#width = width;
    this.#height = height;
  }

  /** Replaces an area, whose position and size are even, with opaque RGBA pixels. */
  paste(rgba: Uint8ClampedArray, { x, y, width, height }: Area): void {
    const pixels = new Int32Array(rgba.buffer, rgba.byteOffset, width * height);
    const { bytes } = this;
    const stride = this.#width;
    const planeSize = stride * this.#height;
    const chromaSize = planeSize >> 2;
    for (let row = 0; row < height; row += 2) {
      let from = row * width;
      let to = (y + row) * stride + x;
      let chroma = planeSize + ((y + row) >> 1) * (stride >> 1) + (x >> 1);
      for (const end = from + width; from < end; from += 2, to += 2, chroma += 1) {
        const topLeft = pixels[from] ?? 0;
        const topRight = pixels[from + 1] ?? 0;
        const bottomLeft = pixels[from + width] ?? 0;
        const bottomRight = pixels[from + width + 1] ?? 0;
        bytes[to] = luma(topLeft);
        bytes[to + 1] = luma(topRight);
        bytes[to + stride] = luma(bottomLeft);
        bytes[to + stride + 1] = luma(bottomRight);
        const redAndBlue =
          (topLeft & 0xff00ff) + (topRight & 0xff00ff) + (bottomLeft & 0xff00ff) + (bottomRight & 0xff00ff);
        const green =
          ((topLeft & 0xff00) + (topRight & 0xff00) + (bottomLeft & 0xff00) + (bottomRight & 0xff00)) >> 8;
        const red = redAndBlue & 0xffff;
        const blue = redAndBlue >> 16;
        bytes[chroma] = 128 + ((28784 * blue - 6596 * red - 22188 * green + 0x20000) >> 18);
        bytes[chroma + chromaSize] = 128 + ((28784 * red - 26145 * green - 2639 * blue + 0x20000) >> 18);
      }
    }
  }
}

/** The weights here and above are BT.709's, scaled to the limited range and by 65,536. */
function luma(pixel: number): number {
  return (
    (11966 * (pixel & 0xff) + 40254 * ((pixel >> 8) & 0xff) + 4064 * ((pixel >> 16) & 0xff) + 0x108000) >> 16
  );
}
