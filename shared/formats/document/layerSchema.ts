import * as z from 'zod/mini'
import { MAX_SLOT } from '../../level/cell'
import type { CellGrid } from '../../level/cellGrid'
import {
  AUTO_SLOTS,
  type GroupLayer,
  type ImageLayer,
  type Layer,
  type LayerGrid,
  type ObjectLayer,
  type TileLayer,
} from '../../level/layer'
import { ROLES } from '../../level/role'
import { TALLEST_WALL } from '../../level/wallHeight'
import type { CommonSchemas } from './commonSchemas'
import {
  color,
  converted,
  flag,
  fraction,
  list,
  number,
  onDemand,
  positive,
  text,
  whole,
  type Schema,
} from './fields'
import { dressingSchema } from './rulesSchema'
import { gatherImage, imageShape, storeImage, type StoredImage } from './storedImage'

type StoredTileLayer = Omit<TileLayer, 'cells'> & { readonly cells: unknown }

/** How many cells a layer has depends on its `grid`, so they are converted once that is known. */
function withSizedCells({ cells }: CommonSchemas, stored: Schema<StoredTileLayer>): Schema<TileLayer> {
  const usual = cells()
  const converting =
    (convert: (schema: Schema<CellGrid>, value: never) => z.core.util.SafeParseResult<unknown>) =>
    (layer: StoredTileLayer, { issues }: z.core.ParsePayload): StoredTileLayer => {
      const { data, error } = convert(layer.grid ? cells(layer.grid) : usual, layer.cells as never)
      issues.push(
        ...((error?.issues ?? []).map((issue) => ({ ...issue, path: ['cells'] })) as z.core.$ZodRawIssue[]),
      )
      return { ...layer, cells: data }
    }
  return z.codec(stored, z.any(), {
    decode: converting((schema, value) => z.safeParse(schema, value, { reportInput: true })),
    encode: converting((schema, value) => z.safeEncode(schema, value, { reportInput: true })),
  })
}

export function layerSchema(common: CommonSchemas): Schema<Layer> {
  const { record, choice, or, annotation, point, object } = common
  const base = {
    /** 0 stands for a layer that has yet to be given an id. */
    id: or(whole(0), 0),
    name: or(text, ''),
    visible: or(flag, true),
    locked: or(flag, false),
    opacity: or(fraction, 1),
    offset: or(point, { x: 0, y: 0 }),
    tint: z.optional(color),
    parallax: z.optional(point),
    role: z.optional(z.enum(ROLES)),
    ...annotation,
  }
  const storedImageLayer = record<Omit<ImageLayer, 'image'> & StoredImage>({
    type: z.literal('image'),
    ...base,
    ...imageShape(common),
    fit: z.optional(common.fit),
    repeatX: or(flag, false),
    repeatY: or(flag, false),
  })
  const layer: Schema<Layer> = choice<Layer>('type', [
    withSizedCells(
      common,
      record<StoredTileLayer>({
        type: z.literal('tiles'),
        ...base,
        auto: z.optional(z.enum(AUTO_SLOTS)),
        wallHeight: z.optional(whole(1, TALLEST_WALL)),
        ...common.ofRules({
          values: z.optional(whole(1, MAX_SLOT)),
          showValues: z.optional(z.enum(['always', 'never'])),
          rules: z.optional(onDemand(() => dressingSchema(common))),
        }),
        grid: z.optional(
          onDemand(() =>
            record<LayerGrid>({
              x: number,
              y: number,
              width: whole(1),
              height: whole(1),
              tileWidth: positive,
              tileHeight: positive,
            }),
          ),
        ),
        cells: z.optional(z.unknown()),
      }),
    ),
    record<ObjectLayer>({
      type: z.literal('objects'),
      ...base,
      color: z.optional(color),
      drawOrder: or(z.enum(['topdown', 'index']), 'topdown'),
      objects: or(list(object), []),
    }),
    converted(
      storedImageLayer,
      (stored): ImageLayer => ({ image: null, ...gatherImage(stored) }),
      ({ image, ...rest }) => ({ ...rest, ...storeImage(image) }),
    ),
    record<GroupLayer>({ type: z.literal('group'), ...base, layers: or(list(z.lazy(() => layer)), []) }),
  ])
  return layer
}
