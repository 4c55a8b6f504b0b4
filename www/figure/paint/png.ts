// A raster as a PNG file, which is how an SVG document has to carry it.

import { zlibSync } from "fflate/browser";
import type { Pixels } from "../engine/inspector.js";

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
/** Eight bits a channel, RGBA, and the default compression, filtering and interlacing. */
const PIXEL_FORMAT = [8, 6, 0, 0, 0];

const bigEndian = (value: number): number[] => [24, 16, 8, 0].map((shift) => (value >>> shift) & 0xff);

function crc32(bytes: number[]): number {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? (crc >>> 1) ^ 0xedb88320 : crc >>> 1;
  }
  return ~crc;
}

function chunk(type: string, data: number[]): number[] {
  const body = [...new TextEncoder().encode(type), ...data];
  return [...bigEndian(data.length), ...body, ...bigEndian(crc32(body))];
}

export function toPng({ width, pixels }: Pixels): Uint8Array {
  const [height, stride] = [pixels.length / width, 4 * width];
  // Each row starts with a byte for its filter, where zero means none.
  const rows = new Uint8Array(height * (stride + 1));
  for (let row = 0; row < height; row++)
    rows.set(new Uint8Array(pixels.buffer, row * stride, stride), row * (stride + 1) + 1);
  return Uint8Array.from([
    ...SIGNATURE,
    ...chunk("IHDR", [...bigEndian(width), ...bigEndian(height), ...PIXEL_FORMAT]),
    ...chunk("IDAT", [...zlibSync(rows)]),
    ...chunk("IEND", []),
  ]);
}
