import fc from 'fast-check'
import { InputError } from '../../InputError'

/** Over all the samples of levels. Set `FUZZ_RUNS` for a long run. */
export const FUZZ_RUNS = Number(process.env.FUZZ_RUNS ?? 1300)

/** Throws on any error that doesn't name a file and a cause. */
export function clearError(error) {
  if (!(error instanceof InputError) || !/^\/\S*.*: \S/s.test(error.message)) throw error
}

const ODD_TOKENS = [
  '',
  '""',
  '"-1"',
  '-1',
  '0',
  '1e99',
  '"1e99"',
  '4294967296',
  '0.5',
  'null',
  'true',
  '[]',
  '{}',
  '"__proto__"',
  '"../.."',
  '\0',
]

/** A few changes to a file: tokens swapped for odd ones or for others of its own, and bytes set, cut or repeated. */
export function mutationOf(text) {
  // Every second piece is a token.
  const pieces = text.split(/("[^"]*"|-?[\d.]+|\w+|\n)/)
  const place = fc.nat((pieces.length - 3) / 2)
  const swap = fc.tuple(
    place,
    fc.oneof(
      fc.constantFrom(...ODD_TOKENS),
      place.map((at) => pieces[at * 2 + 1]),
    ),
  )
  const swapped = fc
    .array(swap, { minLength: 1, maxLength: 2 })
    .map((swaps) =>
      Buffer.from(swaps.reduce((all, [at, token]) => all.with(at * 2 + 1, token), pieces).join('')),
    )
  const bytes = Buffer.from(text)
  const spliced = fc
    .tuple(fc.nat(bytes.length), fc.integer({ min: -40, max: 40 }), fc.uint8Array({ maxLength: 2 }))
    .map(([at, skip, noise]) =>
      Buffer.concat([bytes.subarray(0, at), noise, bytes.subarray(Math.max(0, at + skip))]),
    )
  const cutShort = fc.nat(bytes.length).map((length) => bytes.subarray(0, length))
  return fc.noBias(
    fc.oneof(
      { arbitrary: swapped, weight: 6 },
      { arbitrary: spliced, weight: 3 },
      { arbitrary: cutShort, weight: 1 },
    ),
  )
}
