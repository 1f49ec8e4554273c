/** LDtk's dice and noise, exactly, so that its projects give the same tiles here. */
import type { Noise } from '../../level/rules'
import { GRADIENTS } from './gradients'

/** From 0 to below `sides`. The products are doubles, and are meant to lose their low bits. */
export function dice(seed: number, x: number, y: number, sides: number): number {
  const a = seed + 374761393 * x + 668265263 * y
  const b = (a ^ (a >> 13)) * 1274126177
  return (b ^ (b >> 16)) % sides
}

const LATTICE_PERIOD = 50

function slope(seed: number, i: number, j: number, x: number, y: number): number {
  const n = 1013 * seed + 1619 * (i % LATTICE_PERIOD) + 31337 * (j % LATTICE_PERIOD)
  const gradient = 2 * ((n ^ (n >>> 8)) & 255)
  return GRADIENTS[gradient]! * (x - i) + GRADIENTS[gradient + 1]! * (y - j)
}

const eased = (t: number): number => t * t * t * (t * (t * 6 - 15) + 10)
const between = (a: number, b: number, share: number): number => a + share * (b - a)

function gradientNoise(seed: number, x: number, y: number): number {
  const [i, j] = [Math.floor(x), Math.floor(y)]
  const across = eased(x - i)
  return between(
    between(slope(seed, i, j, x, y), slope(seed, i + 1, j, x, y), across),
    between(slope(seed, i, j + 1, x, y), slope(seed, i + 1, j + 1, x, y), across),
    eased(y - j),
  )
}

/** A rule applies where this is 0 or more. */
export function noiseAt({ seed, scale, octaves }: Noise, layerSeed: number, x: number, y: number): number {
  let sum = 0
  for (let octave = 0, zoom = 1; octave < octaves; octave++, zoom *= 2)
    sum += gradientNoise(layerSeed + seed + octave, x * scale * zoom, y * scale * zoom) / zoom
  return sum
}
