import * as z from 'zod/mini'
import type { Annotated, Property, PropertyValue } from '../../level/property'
import { flag, list, number, text, type Fields, type Schema, type Shape } from './fields'

/** The fields of anything that a designer can put properties on. */
export function annotationShape({ record, choice, or, path, kept }: Fields): Shape<Annotated> {
  const valueWith = (name: { name?: Schema<string> }): Schema<unknown> => {
    const option = (types: PropertyValue['type'][], value: Schema<unknown>): Schema<unknown> =>
      record<unknown>({ ...name, type: z.enum(types), typeName: z.optional(text), value, kept })
    return choice('type', [
      option(['string', 'enum', 'color'], text),
      option(['file'], path),
      option(['int', 'float', 'object'], number),
      option(['bool'], flag),
      option(['class'], list(z.lazy(() => property))),
      option(['list'], list(z.lazy(() => item))),
    ])
  }
  const property = valueWith({ name: text }) as Schema<Property>
  const item: Schema<unknown> = valueWith({})
  return { className: z.optional(text), properties: or(list(property), []), kept }
}
