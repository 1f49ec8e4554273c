import { BUILT_IN_SLOT } from '../../level/builtInTiles'
import { tileIdOf } from '../../level/cell'
import { isFlat } from '../../level/heights'
import { allObjects } from '../../level/layerTree'
import { isSideView, type Level } from '../../level/level'
import { tilesetOf } from '../../level/tileRoles'
import { shadowShades } from '../../shadows/shadowCases'
import { isUrl } from '../assets/storedPaths'
import { listOf } from '../phrases'

interface Findings {
  /** The images that couldn't be read. */
  readonly missing: ReadonlySet<string>
  /** Whether some tile reaches over its cell. */
  readonly overlaps: boolean
}

/** What a scene doesn't show or hold. */
export function godotLosses(level: Level, { missing, overlaps }: Findings): string[] {
  const own = level.tilesets.filter(({ slot }) => slot !== BUILT_IN_SLOT)
  const named = (what: string, some: readonly { name: string }[]): string | false =>
    some.length > 0 && `${what} ${listOf(some.map(({ name }) => `“${name}”`))}`
  const objects = allObjects(level)
  const isFitted = objects.some(
    (object) => object.shape === 'tile' && tilesetOf(level, object.cell)?.tiles[tileIdOf(object.cell)]?.fit,
  )
  const isLined = objects.some(
    (object) => object.shape === 'text' && (object.style.underline || object.style.strikeout),
  )
  return [
    ...Array.from(
      missing,
      (path) => `the image ${isUrl(path) ? path.slice(0, 40) : path}, which can't be read`,
    ),
    named(
      'the art of the missing tileset',
      own.filter((tileset) => tileset.missing),
    ),
    named(
      'the terrains of',
      own.filter(({ wangSets }) => wangSets.length > 0),
    ),
    named(
      'the properties of the tileset',
      own.filter(({ properties }) => properties.length > 0),
    ),
    !isFlat(level) && 'the look of hills and cliffs (the heights are kept as metadata)',
    level.shadows.enabled && shadowShades(level).some(Boolean) && 'the shadows, unless they are baked',
    level.backgroundColor !== undefined && 'the background colour',
    (level.wrap || level.towerColors !== undefined) && 'the tower, which is laid flat without its wall',
    isSideView(level) && "the hero's physics, and how things move",
    overlaps && level.renderOrder.endsWith('up') && 'the drawing of rows from the bottom up',
    isFitted && 'how pictures fill their objects, over which they are stretched',
    isLined && 'the lines under or through text',
  ].filter((loss) => loss !== false)
}
