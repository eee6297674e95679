import { crc32 } from 'node:zlib';

/** The signature and the IHDR chunk, with which every PNG starts. */
const HEADER_LENGTH = 33;
const METRES_PER_INCH = 0.0254;
const UNIT_IS_METRE = 1;

/** Adds a pHYs chunk to a canvas's PNG, so that a word processor places the picture at its true size. */
export function withResolution(png: Uint8Array, dotsPerInch: number): Buffer {
  const dotsPerMetre = Math.round(dotsPerInch / METRES_PER_INCH);
  const body = Buffer.concat([uint32(dotsPerMetre), uint32(dotsPerMetre), Buffer.of(UNIT_IS_METRE)]);
  const named = Buffer.concat([Buffer.from('pHYs'), body]);
  const chunk = [uint32(body.length), named, uint32(crc32(named))];
  return Buffer.concat([png.subarray(0, HEADER_LENGTH), ...chunk, png.subarray(HEADER_LENGTH)]);
}

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}
