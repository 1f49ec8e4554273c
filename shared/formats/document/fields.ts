/** The pieces of the schemas that turn a level into plain JSON and back. Each checks both ways. */
import * as z from 'zod/mini'
import { InputError } from '../../InputError'
import type { Cell } from '../../level/cell'
import type { CellGrid } from '../../level/cellGrid'
import type { Size } from '../../level/geometry'
import type { Json, Kept } from '../../level/property'
import { isPlainObject, sameJson } from '../../plainValues'
import { absoluteToStored, storedToAbsolute } from '../assets/storedPaths'
import { keptSchema } from './keptSchema'

export type Schema<T> = z.ZodMiniType<T>

/** A schema for every key of `T`, so that a field added to the model can't be left out of the files. */
export type Shape<T> = { readonly [K in keyof Required<T>]: Schema<T[K]> }

/** How `.belfry` and level JSON differ below the top. */
export interface Dialect {
  /** The file that stored paths are relative to. */
  readonly file: string
  readonly cell: Schema<Cell>
  /** A tile layer's, which have the level's size unless another is given. */
  cells(this: void, size?: Size): Schema<CellGrid>
  readonly heights: Schema<CellGrid>
  readonly writesDefaults: boolean
  readonly allowsUnknownKeys: boolean
  /** Otherwise the names of rules, values and stacks are left to a game's own keys. */
  readonly holdsRules?: true
}

export const text = z.string()
export const flag = z.boolean()
export const number = z.number()
export const positive = z.number().check(z.positive())
export const fraction = z.number().check(z.gte(0), z.lte(1))
export const whole = (min: number, max = Number.MAX_SAFE_INTEGER): Schema<number> =>
  z.int().check(z.gte(min), z.lte(max))
export const color = z
  .string()
  .check(z.regex(/^#(?:[\da-f]{2}){3,4}$/i, 'this should be a colour, #rrggbb or #aarrggbb'))
export const list = <T>(item: Schema<T>): Schema<readonly T[]> => z.array(item)
/** Made when it first meets a value. Most levels need few of the parts, and a small export feels each one. */
export const onDemand = <T>(make: () => Schema<T>): Schema<T> => z.lazy(make)
const anything = z.any()

/** Converts after `stored` has been read, and back before it is written. Either way may throw an `InputError`. */
export function converted<Stored, T>(
  stored: Schema<Stored>,
  read: (stored: Stored) => T,
  write: (value: T) => Stored,
): Schema<T> {
  const reporting =
    <From, To>(convert: (from: From) => To) =>
    (input: From, { issues }: z.core.ParsePayload): To => {
      try {
        return convert(input)
      } catch (error) {
        if (!(error instanceof InputError)) throw error
        issues.push({ code: 'custom', message: error.message, input })
        return z.NEVER
      }
    }
  return z.codec(stored, anything, { decode: reporting(read), encode: reporting(write) })
}

/** In what a format kept, `{ "$path": … }` marks a path, and `$cache` is something not worth storing. */
function mapKeptPaths(value: Json, change: (path: string) => string): Json {
  if (typeof value !== 'object' || value === null) return value
  if (Array.isArray(value)) return value.map((item: Json) => mapKeptPaths(item, change))
  return Object.fromEntries(
    Object.entries(value)
      .filter(([key]) => key !== '$cache')
      .map(([key, field]) => [
        key,
        key === '$path' && typeof field === 'string' ? change(field) : mapKeptPaths(field, change),
      ]),
  )
}

export interface Fields extends Dialect {
  readonly path: Schema<string>
  readonly kept: Schema<Kept | undefined>
  record<T>(this: void, shape: Shape<T>): Schema<T>
  /** One of several records, told apart by `key`. */
  choice<T>(this: void, key: string, options: readonly Schema<T>[]): Schema<T>
  /** Fields that only a dialect which holds rules has. */
  ofRules<S extends object>(this: void, shape: S): S
  /** A field that a file may leave out. */
  or<T>(this: void, schema: Schema<T>, fallback: NoInfer<T>): Schema<T>
}

export function createFields(dialect: Dialect): Fields {
  const toAbsolute = (stored: string): string => storedToAbsolute(stored, dialect.file)
  const toStored = (path: string): string => absoluteToStored(path, dialect.file)
  // Only checked, since parsing would drop and reorder keys.
  const keptObject = z.custom<Kept>(isPlainObject, 'this should be an object').check(({ value, issues }) => {
    const faults = z.safeParse(keptSchema, value, { reportInput: true }).error?.issues ?? []
    issues.push(...(faults.slice(0, 1) as z.core.$ZodRawIssue[]))
  })
  return {
    ...dialect,
    path: converted(text, toAbsolute, toStored),
    kept: z.optional(
      converted(
        z.optional(keptObject),
        (kept) => kept && (mapKeptPaths(kept, toAbsolute) as Kept),
        (kept) =>
          !kept || Object.keys(kept).join() === '$cache' ? undefined : (mapKeptPaths(kept, toStored) as Kept),
      ),
    ),
    record: <T>(shape: Shape<T>) =>
      (dialect.allowsUnknownKeys ? z.object(shape) : z.strictObject(shape)) as unknown as Schema<T>,
    choice: <T>(key: string, options: readonly Schema<T>[]) =>
      z.discriminatedUnion(key, options as never) as Schema<T>,
    ofRules: <S extends object>(shape: S) => (dialect.holdsRules ? shape : ({} as S)),
    or: (schema, fallback) =>
      converted(
        z.optional(schema),
        (stored) => stored ?? fallback,
        (value) => (!dialect.writesDefaults && sameJson(value, fallback) ? undefined : value),
      ),
  }
}
