import * as z from 'zod/mini'
import { isExactNumber } from '../../level/exactNumber'
import type { Annotated, Property, PropertyValue } from '../../level/property'
import { flag, list, number, onDemand, text, type Fields, type Schema, type Shape } from './fields'

/** The fields of anything that a designer can put properties on. */
export function annotationShape({ record, choice, or, path, kept }: Fields): Shape<Annotated> {
  const valueWith = (name: { name?: Schema<string> }): Schema<unknown> => {
    const option = (types: PropertyValue['type'][], value: Schema<unknown>): Schema<unknown> =>
      record<unknown>({ ...name, type: z.enum(types), typeName: z.optional(text), value, kept })
    return choice('type', [
      option(['string', 'enum', 'color'], text),
      option(['file'], path),
      option(['int', 'float'], z.custom(isExactNumber, 'this should be a number')),
      option(['object'], number),
      option(['bool'], flag),
      option(['class'], list(property)),
      option(['list'], list(item)),
    ])
  }
  const property = onDemand(() => valueWith({ name: text })) as Schema<Property>
  const item: Schema<unknown> = onDemand(() => valueWith({}))
  return { className: z.optional(text), properties: or(list(property), []), kept }
}
