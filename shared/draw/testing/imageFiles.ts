/** Image files made byte by byte, with the metadata that art programs add. */
import { crc32, deflateSync } from 'node:zlib'

const text = (value: string) => Buffer.from(value, 'latin1')

export function words(...values: number[]) {
  const bytes = Buffer.alloc(4 * values.length)
  values.forEach((value, i) => bytes.writeUInt32BE(value, 4 * i))
  return bytes
}

export function pngChunk(type: string, data: Uint8Array) {
  const body = Buffer.concat([text(type), data])
  return Buffer.concat([words(data.length), body, words(crc32(body))])
}

/** `header` is the bit depth, the colour type and the three methods. */
export function pngOfRows(
  width: number,
  height: number,
  header: number[],
  rows: number[],
  extra: Buffer[] = [],
) {
  return Buffer.concat([
    text('\x89PNG\r\n\x1a\n'),
    pngChunk('IHDR', Buffer.concat([words(width, height), Buffer.from(header)])),
    ...extra,
    pngChunk('IDAT', deflateSync(Buffer.from(rows))),
    pngChunk('IEND', Buffer.alloc(0)),
  ])
}

export function pngFile(
  width: number,
  height: number,
  rgbAt: (x: number, y: number) => number[],
  extra: Buffer[] = [],
) {
  const row = (y: number) => [0, ...Array.from({ length: width }, (_, x) => rgbAt(x, y)).flat()]
  return pngOfRows(
    width,
    height,
    [8, 2, 0, 0, 0],
    Array.from({ length: height }, (_, y) => row(y)).flat(),
    extra,
  )
}

/** An ICC profile of sRGB's primaries with no gamma, under which dark colours look far lighter. */
export function linearProfile() {
  const xyz = (...values: number[]) =>
    Buffer.concat([text('XYZ '), words(0, ...values.map((value) => Math.round(value * 65_536)))])
  const line = Buffer.concat([text('curv'), words(0, 0)])
  const white = xyz(0.9642, 1, 0.8249)
  const tags = Object.entries({
    rXYZ: xyz(0.4361, 0.2225, 0.0139),
    gXYZ: xyz(0.3851, 0.7169, 0.0971),
    bXYZ: xyz(0.1431, 0.0606, 0.7141),
    wtpt: white,
    rTRC: line,
    gTRC: line,
    bTRC: line,
  })
  const header = Buffer.alloc(128)
  let at = header.length + 4 + 12 * tags.length
  const table = tags.map(([name, data]) =>
    Buffer.concat([text(name), words((at += data.length) - data.length, data.length)]),
  )
  header.set(Buffer.concat([words(at, 0, 0x02100000), text('mntrRGB XYZ ')]))
  header.set(text('acsp'), 36)
  header.set(white.subarray(8), 68)
  return Buffer.concat([header, words(tags.length), ...table, ...tags.map(([, data]) => data)])
}

export const GAMMA_CHUNK = pngChunk('gAMA', words(45_455))
export const PROFILE_CHUNK = pngChunk(
  'iCCP',
  Buffer.concat([text('linear\0\0'), deflateSync(linearProfile())]),
)
