import { InputError } from '../../../InputError'
import { storedToAbsolute } from '../../assets/storedPaths'
import { decodeText } from '../../bytes/decodeText'
import type { Source } from '../../format'
import { exactJson } from '../../json/exactJson'
import { contentStart, looksLikeJson } from '../../json/jsonBytes'
import { KeyError, withLineNumbers } from '../../json/KeyError'
import { parseJson } from '../../json/parseJson'
import { isRecord, type Element, type Syntax } from './element'
import { jsonToElement } from './jsonElements'
import { parseXml } from './parseXml'
import { plainTemplate } from './plainObjects'
import { jsonStyleOf } from './printJson'
import type { Style } from './style'

type Kind = 'map' | 'tileset' | 'template'
type Found = Element | undefined

const DECIMAL = /^\s*[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?\s*$/i
const GRID_KEYS = { keys: ['data'], within: ['layers', 'chunks'] }

function kindOfJson(value: unknown): Kind | undefined {
  if (!isRecord(value)) return undefined
  if (value.type === 'map' || 'layers' in value) return 'map'
  return 'object' in value ? 'template' : 'tilewidth' in value ? 'tileset' : undefined
}

/** A map, tileset or template in either syntax, with typed access to its attributes. */
export class TiledFile {
  #paths: Map<string, string> | undefined

  constructor(
    readonly path: string,
    readonly syntax: Syntax,
    readonly root: Element,
    readonly style: Style,
    readonly warnings: Set<string>,
  ) {}

  /** The syntax is told from the content, whatever the extension. */
  static async parse(source: Source, kind: Kind, warnings: Set<string>): Promise<TiledFile> {
    const { path, bytes } = source
    const start = contentStart(bytes)
    const notOne = (): InputError => InputError.inFile(path, `this isn't a Tiled ${kind}`)
    if (looksLikeJson(bytes)) {
      const value = await parseJson(source, GRID_KEYS)
      if (kindOfJson(value) !== kind) throw notOne()
      return new TiledFile(
        path,
        'json',
        await withLineNumbers(source, () => jsonToElement(kind, value, path)),
        jsonStyleOf(bytes.subarray(start)),
        warnings,
      )
    }
    const template = kind === 'template' && plainTemplate(decodeText(source))
    const { root, style } = template ? { root: template, style: {} } : parseXml(source, start)
    if (root.tag !== kind) throw notOne()
    return new TiledFile(path, 'xml', root, style, warnings)
  }

  fail(at: Element, cause: string, linesOn?: number): never {
    throw this.#errorAt(at, cause, { linesOn })
  }

  warn(cause: string): void {
    this.warnings.add(`${this.path}: ${cause}`)
  }

  /** Notes that `owner` was read from `original`, and gives it back. */
  claim<const T extends object>(original: Element, owner: T): T {
    original.owner = owner
    return owner
  }

  text(at: Found, name: string): string {
    const value = at?.attributes.get(name) ?? ''
    return typeof value === 'string' ? value : typeof value === 'object' ? exactJson(value) : String(value)
  }

  /** Without a `usual` value, the attribute must be there. */
  number(at: Found, name: string, usual?: number): number {
    const value = at?.attributes.get(name) ?? ''
    if (value === '') return usual ?? this.fail(at ?? this.root, `the ${at?.tag} has no ${name}`)
    const isDigits = typeof value === 'bigint' || (typeof value === 'string' && DECIMAL.test(value))
    const number = isDigits ? Number(value) : value
    return typeof number === 'number' && Number.isFinite(number)
      ? number + 0
      : this.#wrong(at!, name, 'a number')
  }

  whole(at: Found, name: string, [low, high]: readonly [number, number], usual?: number): number {
    const number = this.number(at, name, usual)
    if (number === usual || (Number.isInteger(number) && number >= low && number <= high)) return number
    return this.#wrong(at!, name, `a whole number from ${low} to ${high}`)
  }

  flag(at: Found, name: string, usual = false): boolean {
    if (!at?.attributes.has(name)) return usual
    const text = this.text(at, name).toLowerCase()
    if (text === '') return usual
    return ['0', '1', 'false', 'true'].includes(text)
      ? text === '1' || text === 'true'
      : this.#wrong(at!, name, 'true or false')
  }

  /** `undefined` for a word that isn't listed, which may come from a later Tiled. */
  choice<const T extends string>(at: Found, name: string, words: readonly T[]): T | undefined {
    return words.find((word) => word === at?.attributes.get(name))
  }

  /** As `#rrggbb` or `#aarrggbb`. */
  color(at: Found, name: string): string | undefined {
    const digits = /^#?([\da-f]{3}|[\da-f]{6}|[\da-f]{8})$/.exec(this.text(at, name).toLowerCase())?.[1]
    return digits && `#${digits.length === 3 ? digits.replaceAll(/./g, '$&$&') : digits}`
  }

  /** Absolute, or empty if the attribute is. */
  filePath(at: Found, name: string): string {
    const stored = this.text(at, name)
    if (stored === '') return ''
    let path = (this.#paths ??= new Map()).get(stored)
    if (path === undefined) this.#paths.set(stored, (path = storedToAbsolute(stored, this.path)))
    return path
  }

  #wrong(at: Element, name: string, expected: string): never {
    const shown = exactJson(at.attributes.get(name)).slice(0, 40)
    throw this.#errorAt(at, `the ${at.tag}'s ${name} should be ${expected}, not ${shown}`, { name })
  }

  #errorAt(at: Element, cause: string, { linesOn, name }: { linesOn?: number; name?: string }): InputError {
    return this.syntax === 'json'
      ? new KeyError(this.path, cause, at.place?.() ?? '', name)
      : InputError.inFile(this.path, cause, at.place?.(linesOn))
  }
}
