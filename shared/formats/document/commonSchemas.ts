import * as z from 'zod/mini'
import { isExactNumber } from '../../level/exactNumber'
import type { Point, Size } from '../../level/geometry'
import type { LevelObject, TextStyle } from '../../level/levelObject'
import { FIT_MODES, type PictureFit } from '../../level/pictureFit'
import type { Annotated, Property, PropertyValue } from '../../level/property'
import {
  color,
  flag,
  fraction,
  list,
  number,
  onDemand,
  text,
  whole,
  type Fields,
  type Schema,
  type Shape,
} from './fields'

/** The fields of anything that a designer can put properties on. */
function annotationShape({ record, choice, or, path, kept }: Fields): Shape<Annotated> {
  const valueWith = (name: { name?: Schema<string> }): Schema<unknown> => {
    const option = (types: PropertyValue['type'][], value: Schema<unknown>, more = {}): Schema<unknown> =>
      record<unknown>({ ...name, type: z.enum(types), typeName: z.optional(text), value, ...more, kept })
    return choice('type', [
      option(['string', 'enum', 'color'], text),
      option(['file'], path),
      option(['int', 'float'], z.custom(isExactNumber, 'this should be a number')),
      option(['object'], number, { level: z.optional(text) }),
      option(['bool'], flag),
      option(['class'], list(property)),
      option(['list'], list(item)),
    ])
  }
  const property = onDemand(() => valueWith({ name: text })) as Schema<Property>
  const item: Schema<unknown> = onDemand(() => valueWith({}))
  return { className: z.optional(text), properties: or(list(property), []), kept }
}

/** What both layers and tilesets are made of. */
export interface CommonSchemas extends Fields {
  readonly annotation: Shape<Annotated>
  readonly point: Schema<Point>
  readonly size: Schema<Size>
  readonly fit: Schema<PictureFit>
  readonly object: Schema<LevelObject>
}

function objectSchema(fields: Omit<CommonSchemas, 'object'>): Schema<LevelObject> {
  const { record, choice, or, annotation, point, cell } = fields
  const style = record<TextStyle>({
    fontFamily: or(text, 'sans-serif'),
    pixelSize: or(number, 16),
    color: or(color, '#000000'),
    wrap: or(flag, false),
    bold: or(flag, false),
    italic: or(flag, false),
    underline: or(flag, false),
    strikeout: or(flag, false),
    horizontalAlign: or(z.enum(['left', 'center', 'right', 'justify']), 'left'),
    verticalAlign: or(z.enum(['top', 'center', 'bottom']), 'top'),
  })
  const id = whole(0)
  const box = {
    name: or(text, ''),
    x: number,
    y: number,
    width: or(number, 0),
    height: or(number, 0),
    rotation: or(number, 0),
    visible: or(flag, true),
  }
  type Shaped<S> = LevelObject & { shape: S }
  return choice<LevelObject>('shape', [
    record<Shaped<'point' | 'rectangle' | 'ellipse' | 'capsule'>>({
      id,
      shape: z.enum(['point', 'rectangle', 'ellipse', 'capsule']),
      ...box,
      ...annotation,
    }),
    record<Shaped<'polygon' | 'polyline'>>({
      id,
      shape: z.enum(['polygon', 'polyline']),
      ...box,
      points: list(point),
      ...annotation,
    }),
    record<Shaped<'text'>>({ id, shape: z.literal('text'), ...box, text, style, ...annotation }),
    record<Shaped<'tile'>>({ id, shape: z.literal('tile'), ...box, cell, ...annotation }),
  ])
}

export function commonSchemas(fields: Fields): CommonSchemas {
  const point = fields.record<Point>({ x: number, y: number })
  const parts = {
    ...fields,
    annotation: annotationShape(fields),
    point,
    size: fields.record<Size>({ width: number.check(z.gte(0)), height: number.check(z.gte(0)) }),
    fit: onDemand(() =>
      fields.record<PictureFit>({
        mode: z.enum(FIT_MODES),
        anchor: point,
        borders: z.optional(list(whole(0))),
        opacity: z.optional(fraction),
      }),
    ),
  }
  return { ...parts, object: onDemand(() => objectSchema(parts)) }
}
