import { createLevel, createTileLayer } from '../../level/createLevel'
import { layersOfType } from '../../level/layerTree'
import type { Level } from '../../level/level'
import { defined } from '../../plainValues'
import type { Stamp } from './paint'

/** A stamp as the small level that a project saves. A plane that came from no layer has no name. */
export function stampToLevel(stamp: Stamp, name: string): Level {
  const { width, height, tilesets, stacks, planes, corner } = stamp
  const layers = planes.map(({ cells, from }, i) =>
    defined({ ...createTileLayer(from?.id ?? i + 1, from?.name ?? '', stamp), cells, auto: from?.auto }),
  )
  const nextLayerId = Math.max(0, ...layers.map(({ id }) => id)) + 1
  return createLevel({
    name,
    width,
    height,
    tilesets,
    layers,
    nextLayerId,
    ...defined({ stacks, origin: corner }),
  })
}

export function levelToStamp(level: Level): Stamp {
  const { width, height, tilesets, stacks, origin } = level
  const planes = layersOfType(level, 'tiles').map(({ layer: { cells, id, name, auto } }) =>
    name === '' ? { cells } : { cells, from: defined({ id, name, auto }) },
  )
  return defined({ kind: 'stamp', width, height, tilesets, stacks, planes, corner: origin })
}
