import { BUILT_IN_SLOT } from '../../level/builtInTiles'
import { layersOfType } from '../../level/layerTree'
import type { Level } from '../../level/level'
import { isStaggered, restagger } from '../../level/stagger'
import { absoluteToStored } from '../assets/storedPaths'
import type { FormatHost } from '../format'
import type { NumberedTileset } from '../tiles/tileNumbers'
import { exportedBuiltIn } from './builtIn'
import { describeLayer } from './describeLayer'
import { describeTileset, FORMAT_VERSION } from './describeTileset'
import { element, ownedBy, type Element, type Syntax } from './document/element'
import type { Lose } from './document/style'
import { describeExportTarget } from './exportTarget'
import { factsOf } from './facts'
import { describeColumns } from './formerSheets'
import type { ImageTarget } from './images'
import { shiftsOf } from './infinite'
import { describeSettings } from './levelSettings'
import { tileNamer } from './namedTiles'
import { numberGids } from './numberGids'
import { describeProperties } from './properties'
import { unusedBuiltInAt } from './unusedBuiltIn'

export interface MapTarget extends ImageTarget {
  readonly syntax: Syntax
  readonly host: FormatHost
  /** Where the copy of the built-in sheet lies. */
  readonly builtInSheet: string
  /** The description is only there to be compared with the file that is being read. */
  readonly isBeingRead?: boolean
  readonly allowsStandIns?: boolean
  readonly lose?: Lose
}

function describeListed(
  { tileset, firstId: firstgid }: NumberedTileset,
  level: Level,
  target: MapTarget,
): Element {
  if (tileset.file)
    return element('tileset', { firstgid, source: absoluteToStored(tileset.file, target.path) })
  const embedded = tileset.slot === BUILT_IN_SLOT ? exportedBuiltIn(target.builtInSheet, level) : tileset
  return describeTileset(embedded, { firstgid }, level, target)
}

/** The level as Belfry would write it, before any spelling is put back. */
export function describeMap(level: Level, map: MapTarget): Element {
  const { infinite, orientation } = factsOf(level)
  const origin = infinite ? level.origin : { x: 0, y: 0 }
  const layout = restagger(level.layout, origin)
  const shifts = shiftsOf(level)
  const numbering = numberGids(level, map.isBeingRead)
  const target = {
    ...map,
    level,
    encoding: layersOfType(level, 'tiles').flatMap(({ layer }) => factsOf(layer).encoding ?? [])[0] ?? 'csv',
    gidOf: numbering.numberOf,
    nameTile: tileNamer(numbering),
    cellsToGids: numbering.cellsToNumbers,
    shift: shifts.objects,
    imageShift: shifts.images,
  }
  const attributes = {
    version: FORMAT_VERSION,
    class: level.className,
    orientation: layout.kind === 'orthogonal' ? (orientation ?? layout.kind) : layout.kind,
    renderorder: level.renderOrder,
    width: (infinite ?? level).width,
    height: (infinite ?? level).height,
    tilewidth: level.tileWidth,
    tileheight: level.tileHeight,
    infinite: !!infinite,
    hexsidelength: layout.kind === 'hexagonal' ? layout.sideLength : undefined,
    ...(isStaggered(layout) && { staggeraxis: layout.staggerAxis, staggerindex: layout.staggerIndex }),
    backgroundcolor: level.backgroundColor,
    nextlayerid: level.nextLayerId,
    nextobjectid: level.nextObjectId,
  }
  return ownedBy(
    level,
    element('map', attributes, [
      describeExportTarget(level, map.path),
      describeProperties(level.properties, map.path, {
        ...describeSettings(level, target),
        ...describeColumns(numbering.tilesets),
        unusedBuiltInAt: unusedBuiltInAt(level),
      }),
      ...numbering.tilesets.map((listed) => describeListed(listed, level, map)),
      ...level.layers.map((layer) => describeLayer(layer, target)),
    ]),
  )
}
