import { MAX_SLOT } from '../../level/cell'
import { emptyGrid } from '../../level/cellGrid'
import { RENDER_ORDERS, type Level } from '../../level/level'
import { defined } from '../../plainValues'
import type { FormatHost, Opened, Source } from '../format'
import { describeMap } from './describeMap'
import { element, everyLayerIn, layerElementsOf, objectElementsOf } from './document/element'
import { TiledFile } from './document/TiledFile'
import { readExportTarget } from './exportTarget'
import { keptWith, rememberSpellings } from './facts'
import { readFormerSheets } from './formerSheets'
import { withoutHeightsLayer } from './heightsLayer'
import { measureImages } from './images'
import { shiftsOf } from './infinite'
import { nameFromPath, readSettings } from './levelSettings'
import { restoreMemberTypes } from './levelTypes'
import { loadTemplates } from './loadTemplates'
import { MapTilesets } from './MapTilesets'
import { aWhole, Notes } from './properties'
import { readLayers } from './readLayers'
import { readMapShape } from './readMapShape'
import { idPoolOf, IDS } from './statedIds'

/** Reads a TMX or a TMJ map, told apart by content. */
export async function readMap(source: Source, host: FormatHost): Promise<Opened> {
  const file = await TiledFile.parse(source, 'map', new Set())
  const { root, path, syntax, style } = file
  const classes = await restoreMemberTypes(file, host)
  const { shape, facts } = readMapShape(file)
  const renderOrder = file.choice(root, 'renderorder', RENDER_ORDERS) ?? 'right-down'
  const tilesets = new MapTilesets(shape, host)
  const gids = await tilesets.readListed(file)

  const layerElements = everyLayerIn(root)
  const objectElements = objectElementsOf(layerElements)
  const layerIds = idPoolOf(file, layerElements, file.whole(root, 'nextlayerid', IDS, 1))
  const objectIds = idPoolOf(file, objectElements, file.whole(root, 'nextobjectid', IDS, 1))
  const layerTree = element('', {}, layerElementsOf(root))
  const tileLayerCount = layerElements.filter(({ tag }) => tag === 'layer').length
  const shifts = shiftsOf({ ...shape, renderOrder, kept: keptWith(facts) })
  let tileLayersRead = 0
  const layers = await readLayers(root, {
    file,
    host,
    gids,
    tiles: gids,
    area: { ...shape.origin, width: shape.width, height: shape.height },
    shift: shifts.objects,
    imageShift: shifts.images,
    sizes: await measureImages(file, layerTree, host),
    templates: await loadTemplates(file, layerTree, host, (template) => tilesets.readForTemplate(template)),
    layerIds,
    objectIds,
    tileLayerRead: () => host.progress?.(++tileLayersRead / tileLayerCount),
  })

  for (const cause of [...layerIds.warnings('layers'), ...objectIds.warnings('objects')]) file.warn(cause)

  const notes = new Notes(file, root)
  const settings = readSettings(notes, shape.layout, gids, classes)
  const formerSheets = readFormerSheets(notes, tilesets.all)
  tilesets.restoreBuiltIn(notes.own('unusedBuiltInAt', aWhole(0, MAX_SLOT)))
  const level: Level = defined({
    ...shape,
    ...settings,
    className: file.text(root, 'class') || undefined,
    renderOrder,
    backgroundColor: file.color(root, 'backgroundcolor'),
    tilesets: tilesets.all,
    layers,
    heights: emptyGrid(shape),
    properties: notes.properties,
    nextLayerId: layerIds.next,
    nextObjectId: objectIds.next,
    kept: keptWith({
      ...facts,
      syntax,
      style,
      fileName: settings.name === nameFromPath(path) ? settings.name : undefined,
      exportTarget: readExportTarget(file, root),
      builtInFirstGid: tilesets.builtInFirstGid,
    }),
  })
  file.claim(root, level)
  rememberSpellings(
    root,
    describeMap(level, { path, syntax, host, builtInSheet: '', isBeingRead: true }),
    syntax,
  )
  return {
    level: withoutHeightsLayer(level, (cause) => file.warn(cause)),
    warnings: [...file.warnings],
    formerSheets,
  }
}
