import * as z from 'zod/mini'
import { KeyError, placeOfKeys } from './KeyError'

const KINDS: Readonly<Record<string, string>> = {
  string: 'text in quotes',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
}

const quoted = (values: readonly unknown[]): string =>
  values.map((value) => JSON.stringify(value).slice(0, 60)).join(', ')

function causeOf(issue: z.core.$ZodIssue): string {
  switch (issue.code) {
    case 'invalid_type':
      if (typeof issue.input === 'bigint' && issue.expected === 'number') return 'this number is too large'
      return issue.input === undefined
        ? 'this is missing'
        : `this should be ${KINDS[issue.expected] ?? issue.expected}`
    case 'invalid_value':
      return `this should be one of ${quoted(issue.values)}`
    case 'invalid_union':
      return 'options' in issue && issue.options
        ? `this should be one of ${quoted(issue.options)}`
        : 'this is invalid'
    case 'unrecognized_keys':
      return `Belfry doesn't know the key ${quoted(issue.keys.slice(0, 5))}`
    case 'too_small':
      if (issue.origin === 'array') return issue.message
      return `this should be ${issue.inclusive ? 'at least' : 'more than'} ${issue.minimum}`
    case 'too_big':
      return issue.origin === 'array' ? issue.message : `this should be at most ${issue.maximum}`
    default:
      return issue.message
  }
}

function dataOf<T>(result: z.core.util.SafeParseResult<T>, file: string): T {
  if (result.success) return result.data
  const issue = result.error.issues[0]!
  const field = issue.code === 'unrecognized_keys' ? issue.keys[0] : undefined
  throw new KeyError(file, causeOf(issue), placeOfKeys(issue.path), field)
}

/** Reads JSON by a schema. A fault is an error that names the file, the keys and the cause. */
export function parseWith<T>(schema: z.ZodMiniType<T>, json: unknown, file: string): T {
  return dataOf(z.safeParse(schema, json, { reportInput: true }), file)
}

/** The other way: the JSON that `schema` would read as `value`. */
export function encodeWith<T>(schema: z.ZodMiniType<T>, value: T, file: string): unknown {
  return dataOf(z.safeEncode(schema, value, { reportInput: true }), file)
}

/** The path to each key in `json` that `schema` doesn't know. */
export function unknownKeysOf(schema: z.ZodMiniType, json: unknown): PropertyKey[][] {
  return (z.safeParse(schema, json).error?.issues ?? []).flatMap((issue) =>
    issue.code === 'unrecognized_keys' ? issue.keys.map((key) => [...issue.path, key]) : [],
  )
}
