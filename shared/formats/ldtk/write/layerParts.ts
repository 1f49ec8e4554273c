/** How a level's layers fall into LDtk's, which have no groups, and one tileset each. */
import { slotOf, type Cell } from '../../../level/cell'
import { forEachCell } from '../../../level/cellGrid'
import type { Layer, TileLayer } from '../../../level/layer'
import { allLayers, type PlacedLayer } from '../../../level/layerTree'
import type { Level } from '../../../level/level'
import { ruleSetOf, type RuleSet } from '../../../level/rules'
import { tilesIn } from '../../../level/stacks'
import { tilesetOf } from '../../../level/tileRoles'
import { valueTilesetOf } from '../../../level/values'
import { tilesetUidOf } from '../Catalog'
import { isSetOf } from '../read/readRules'
import type { LayerDef } from '../schema'
import { canHoldRules, sheetOfRules, withHeldRules } from './describeRules'
import { identifierOf } from './naming'
import type { Sheet, Sheets } from './Sheets'
import { markedUid, type Target } from './target'

/** What one level has for one of LDtk's layers. */
export interface Part {
  /** The same in every level. */
  readonly key: string
  readonly type: LayerDef['type']
  readonly name: string
  readonly level: Level
  readonly placed: PlacedLayer
  readonly gridSize: number
  /** The definition that it was read from. */
  readonly stored?: LayerDef
  /** It wasn't read from the file, though a save may have put it there. */
  readonly isMadeHere: boolean
  /** The layer with its tiles. An IntGrid layer's is the rule layer that it is paired with. */
  readonly tiles?: PlacedLayer<TileLayer>
  readonly sheet?: Sheet
  readonly rules?: RuleSet
}

type Tiles = PlacedLayer<TileLayer>
const isTiles = (placed: PlacedLayer | undefined): placed is Tiles => placed?.layer.type === 'tiles'

const gridSizeOf = (level: Level, { layer }: PlacedLayer): number =>
  Math.max(1, Math.round((layer.type === 'tiles' && layer.grid?.tileWidth) || level.tileWidth))

function sheetsUsedBy(level: Level, layer: TileLayer, sheets: Sheets, { losses }: Target): Sheet[] {
  const cells = new Set<Cell>()
  forEachCell(layer.cells, (cell) => cells.add(cell))
  const bySlot = new Map(
    [...cells]
      .flatMap((cell) => tilesIn(level, cell))
      .map(({ cell }) => [slotOf(cell), tilesetOf(level, cell)]),
  )
  const used = [...bySlot.values()].map((tileset) => {
    if (!sheets.of(tileset))
      losses.name("the painted tiles of %, which isn't a sheet of square tiles", tileset?.name ?? '?')
    return sheets.of(tileset)
  })
  return sheets.all.filter((sheet) => used.includes(sheet))
}

const kindOf = (layer: Layer): string => `${layer.type} ${'values' in layer}`

/** Bottom first. The rule layers with the ids in `apart` don't join their namesakes in other levels. */
export function partsOf(whole: Level, sheets: Sheets, target: Target, apart: readonly number[] = []): Part[] {
  const { original, losses } = target
  const level = withHeldRules(whole, sheets, target)
  const layers = allLayers(level).filter(({ layer }) => layer.type === 'tiles' || layer.type === 'objects')
  const valueLayer = (id: unknown): Tiles | undefined =>
    layers.filter(isTiles).find(({ layer }) => layer.id === id && valueTilesetOf(level, layer))
  const marks = new Map(layers.map(({ layer }) => [layer, markedUid(layer, target)]))
  /** A duplicate has its original's mark, and a later id. */
  const isCopy = (layer: Layer): boolean =>
    [...marks].some(
      ([other, uid]) => other.id < layer.id && uid === marks.get(layer) && kindOf(other) === kindOf(layer),
    )
  const storedOf = ({ layer }: PlacedLayer): LayerDef | undefined => {
    const def = original?.defs.layers.find(({ uid }) => uid === marks.get(layer))
    return def && !isCopy(layer) && !apart.includes(layer.id) ? def : undefined
  }
  /** It has nothing to dress, and so no tiles. */
  const isIdle = ({ layer: { rules } }: Tiles): boolean =>
    typeof rules?.source === 'number' && !layers.some(({ layer }) => layer.id === rules.source)
  const heldRules = (placed: Tiles): RuleSet | undefined => {
    const { rules } = placed.layer
    const set = ruleSetOf(level, placed.layer)
    const hasSource = valueLayer(rules?.source) ?? (isIdle(placed) && storedOf(placed))
    return set && hasSource && canHoldRules(level, set, sheets) ? set : undefined
  }
  const partnerOf = (values: Tiles): Tiles | undefined => {
    const dressings = layers
      .filter(isTiles)
      .filter((other) => other.layer.rules?.source === values.layer.id && heldRules(other))
      .filter(({ layer }) => !apart.includes(layer.id))
    const [def, above] = [storedOf(values), layers[layers.indexOf(values) + 1]]
    return (
      dressings.find((other) => def && storedOf(other) === def) ??
      dressings.find((other) => other === above && !storedOf(other) && values.layer.showValues !== 'always')
    )
  }
  const partners = new Map(
    layers
      .filter(isTiles)
      .filter(({ layer }) => valueLayer(layer.id))
      .map((values) => [values, partnerOf(values)]),
  )
  const paired = new Map<PlacedLayer | undefined, Tiles>(
    [...partners].map(([values, tiles]) => [tiles, values]),
  )
  const keys = new Set<string>()

  /** A layer made here has no mark, even once it is saved and other levels have been read with it. */
  function namesakeOf(name: string, type: Part['type'], gridSize: number): LayerDef | undefined {
    const def = original?.defs.layers.find(({ identifier }) => identifier === identifierOf(name))
    const isFree = def && !keys.has(`${def.uid}`) && !layers.some((other) => storedOf(other) === def)
    return isFree && def.type === type && def.gridSize === gridSize ? def : undefined
  }

  function savedAs({ layer }: PlacedLayer): LayerDef | undefined {
    const uid = apart.includes(layer.id) ? undefined : target.savedUid(whole, layer.id)
    const def = original?.defs.layers.find((each) => each.uid === uid)
    return layers.some((other) => storedOf(other) === def) ? undefined : def
  }

  function part(placed: PlacedLayer, type: Part['type'], more: Partial<Part> = {}): Part {
    const { name = placed.layer.name } = more
    const isMadeHere = !storedOf(placed)
    const def = storedOf(placed) ?? savedAs(placed)
    const isStored = def?.type === type && !more.name && !keys.has(`${def.uid}`)
    const gridSize = isStored && type === 'Entities' ? def.gridSize : gridSizeOf(level, placed)
    const ownSet = apart.includes(placed.layer.id) ? more.rules?.id : undefined
    const namesake = ownSet ? undefined : namesakeOf(name, type, gridSize)
    const stored = isStored && def.gridSize === gridSize ? def : namesake
    let key = stored ? `${stored.uid}` : JSON.stringify([type, gridSize, name, ownSet])
    while (keys.has(key)) key += '+'
    keys.add(key)
    return { key, type, name, level, placed, gridSize, stored, isMadeHere, ...more }
  }

  function dressed(tiles: Tiles | undefined): Partial<Part> {
    const rules = tiles && heldRules(tiles)
    const def = tiles && storedOf(tiles)
    const usual = sheets.all.find(({ uid }) => def && uid === tilesetUidOf(def))
    return rules ? { tiles, rules, sheet: sheetOfRules(level, rules, sheets) ?? usual } : {}
  }

  return layers.flatMap((placed): Part[] => {
    // A pair goes where its tiles are, since those are what shows.
    if (paired.has(placed)) return [part(paired.get(placed)!, 'IntGrid', dressed(placed as Tiles))]
    if (!isTiles(placed)) return [part(placed, 'Entities')]
    if (partners.has(placed)) return partners.get(placed) ? [] : [part(placed, 'IntGrid')]
    if (isIdle(placed) && storedOf(placed)?.type === 'IntGrid') return []
    if (heldRules(placed)) return [part(placed, 'AutoLayer', dressed(placed))]
    if (placed.layer.rules)
      losses.name("the rules of %, which LDtk's can't express; the tiles stay", placed.layer.name)
    const used = sheetsUsedBy(level, placed.layer, sheets, target)
    const def = storedOf(placed)
    const usual = sheets.all.find(({ uid }) => def && uid === tilesetUidOf(def))
    const main = usual && used.includes(usual) ? usual : used[0]
    const others = used.filter((sheet) => sheet !== main)
    if (others.length > 0)
      losses.name('the layers % as they are: each becomes a layer for every tileset in it', placed.layer.name)
    return [
      part(placed, 'Tiles', { tiles: placed, sheet: main }),
      ...others.map((sheet) =>
        part(placed, 'Tiles', { tiles: placed, sheet, name: `${placed.layer.name}_${sheet.identifier}` }),
      ),
    ]
  })
}

/** Its rules aren't those that its definition was read with. */
export const hasOwnSet = ({ stored, rules }: Part): boolean => !!rules && !(stored && isSetOf(stored, rules))

/** Of the parts that would be one layer, those whose rules aren't that layer's. */
export function rivalsAmong(parts: readonly Part[], ofTemplate: Part | undefined): Part[] {
  const others = parts.filter(hasOwnSet)
  const owner = ofTemplate?.rules ?? others[0]?.rules
  return others.filter(({ rules }) => rules!.id !== owner!.id)
}
