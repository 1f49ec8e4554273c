import { layerDefaults, type ImageLayer } from '../../../level/layer'
import type { PictureFit } from '../../../level/pictureFit'
import type { ProjectHost } from '../../projectFormat'
import { BACKGROUND_ID, Catalog } from '../Catalog'
import type { LevelBody } from '../schema'
import { imageAt } from './readTilesets'

export const FIT_BY_BG_POS: ReadonlyMap<string, PictureFit['mode']> = new Map([
  ['Unscaled', 'crop'],
  ['Contain', 'contain'],
  ['Cover', 'cover'],
  ['CoverDirty', 'stretch'],
  ['Repeat', 'repeat'],
])

export async function readBackground(
  body: LevelBody,
  catalog: Catalog,
  host: ProjectHost,
  warn: (warning: string) => void,
): Promise<ImageLayer[]> {
  if (!body.bgRelPath) return []
  const image = await imageAt(body.bgRelPath, { width: 0, height: 0 }, catalog, host, warn)
  const fit = {
    mode: FIT_BY_BG_POS.get(body.bgPos ?? '') ?? 'crop',
    anchor: { x: body.bgPivotX, y: body.bgPivotY },
  }
  return [
    {
      ...layerDefaults(BACKGROUND_ID, 'Background image'),
      type: 'image',
      image,
      fit,
      repeatX: false,
      repeatY: false,
    },
  ]
}
