/** An attribute is text in XML and typed in JSON. These convert the ones that Tiled defines. */
import { exactNumber, isExactNumber } from '../../../level/exactNumber'
import type { Json } from '../../../level/property'
import { isList, isRecord, type Element } from './element'

const words = (list: string): Set<string> => new Set(list.split(' '))

const NUMBERS = words(
  'id x y width height gid firstgid rotation opacity offsetx offsety parallaxx parallaxy parallaxoriginx ' +
    'parallaxoriginy skewx skewy compressionlevel hexsidelength margin spacing columns tile tileid ' +
    'probability pixelsize duration',
)
const FLAGS = words(
  'visible locked repeatx repeaty hflip vflip dflip rotate preferuntransformed wrap bold italic underline ' +
    'strikeout kerning',
)

const QUARTERS = ['', '.25', '.5', '.75']

/** Tiled turns to exponents sooner than JavaScript does, and gives them two digits. */
export function numberText(value: number): string {
  // Places are mostly whole, or halves and quarters, and the engine is slow to print a fraction.
  const quarters = value * 4
  if (value > 0 && quarters === (quarters | 0)) return `${quarters >> 2}${QUARTERS[quarters & 3]}`
  if (value === 0 || Math.abs(value) >= 1e-4) return `${value}`
  return value.toExponential().replace(/e-(\d)$/, 'e-0$1')
}

/** `undefined` for a value that no XML attribute can hold. */
export function xmlValue(name: string, value: Json): string | undefined {
  if (typeof value === 'string') return value
  if (typeof value === 'number') return numberText(value)
  if (typeof value === 'bigint') return String(value)
  if (typeof value === 'boolean') return FLAGS.has(name) || name === 'infinite' ? `${+value}` : `${value}`
  if (!isList(value)) return undefined
  const text = (part: Json | undefined): string => (typeof part === 'number' ? numberText(part) : '')
  if (name === 'wangid') return value.map(text).join()
  if (name === 'terrain') return value.map((corner) => (corner === -1 ? '' : text(corner))).join()
  if (name !== 'points') return undefined
  return value.map((point) => (isRecord(point) ? `${text(point.x)},${text(point.y)}` : '')).join(' ')
}

/** Before Tiled 1.5, a Wang id was eight hexadecimal digits, the top side last. */
function wangIdOf(text: string): number[] {
  if (!/^0x/i.test(text)) return text.split(',').map(Number)
  return Array.from({ length: 8 }, (_, side) => (Number(text) >>> (side * 4)) & 15)
}

export function jsonValue(owner: Element, name: string, value: Json): Json {
  if (typeof value !== 'string') return value
  const type = name === 'value' ? owner.attributes.get('type') : undefined
  if (FLAGS.has(name) || type === 'bool') return value === '1' || value === 'true'
  if (NUMBERS.has(name) || type === 'int' || type === 'float' || type === 'object') {
    const number = exactNumber(value)
    return isExactNumber(number) ? number : value
  }
  if (name === 'wangid') return wangIdOf(value)
  if (name === 'terrain') return value.split(',').map((corner) => (corner === '' ? -1 : Number(corner)))
  if (name !== 'points') return value
  return (value.match(/\S+/g) ?? []).map((pair) => {
    const [x = NaN, y = NaN] = pair.split(',').map(Number)
    return { x, y }
  })
}
