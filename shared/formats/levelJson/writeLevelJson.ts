import * as z from 'zod/mini'
import { withIndicesAsIds } from '../../edit/tilesets/renumberTiles'
import { BUILT_IN_SLOT } from '../../level/builtInTiles'
import type { Cell } from '../../level/cell'
import { readRow, type CellGrid } from '../../level/cellGrid'
import { orphanedTileLosses, usesBuiltInTiles } from '../../level/usedTiles'
import { absoluteToStored } from '../assets/storedPaths'
import { decimalRows } from '../bytes/decimalRows'
import { levelToDocument, type JsonObject } from '../document/document'
import { converted, type Dialect, type Schema } from '../document/fields'
import { printJson, StreamedList } from '../document/printJson'
import type { Writer } from '../format'
import { withOwnMarks } from '../tiled/sharedTemplates'
import { builtInSheetCompanion } from '../tiles/builtInSheet'
import { numberTiles, type TileNumbering } from '../tiles/tileNumbers'
import { withBakedShadows } from '../tiles/withBakedShadows'
import { derivedGrids } from './derivedGrids'
import { describeBuiltIn } from './describeBuiltIn'
import { withForeignKeys } from './foreignKeys'
import type { LevelJson } from './levelJson'
import { settleGameKeys } from './olderKeys'
import { withPlainProperties } from './plainProperties'

const HEADER: Pick<LevelJson, 'format' | 'version'> = { format: 'belfry-level', version: 1 }

function writingDialect(file: string, { numberOf, cellsToNumbers }: TileNumbering): Dialect {
  const writtenAs = <T>(write: (value: T) => unknown): Schema<T> =>
    converted(z.unknown(), () => z.NEVER as T, write)
  const gridAs = (convert: (row: Uint32Array) => Uint32Array): Schema<CellGrid> =>
    writtenAs((grid: CellGrid) => {
      const row = new Uint32Array(grid.width)
      const rowAt = (y: number): Uint32Array => convert(readRow(grid, y, row))
      return new StreamedList((between) => decimalRows(grid.height, rowAt, between))
    })
  return {
    file,
    cell: writtenAs<Cell>(numberOf),
    cells: () => gridAs(cellsToNumbers),
    heights: gridAs((row) => row),
    writesDefaults: true,
    allowsUnknownKeys: true,
  }
}

export const writeLevelJson: Writer = async (original, path, options, host) => {
  const { level, companions } = await withBakedShadows(original, path, options, host)
  const builtInAt = level.tilesets.findIndex(({ slot }) => slot === BUILT_IN_SLOT)
  const sheet = builtInAt >= 0 && usesBuiltInTiles(level) ? await builtInSheetCompanion(path, host) : null
  const listed = level.tilesets.filter(({ slot }) => sheet || slot !== BUILT_IN_SLOT)
  const numbering = numberTiles(level, listed)
  const stored = levelToDocument(
    { ...withOwnMarks(level), tilesets: listed.map(withIndicesAsIds) },
    writingDialect(path, numbering),
  )
  const { tilesets, layers, ...settings } = withPlainProperties(stored)
  const { isOlder, displaced } = settleGameKeys(level)
  const document = {
    ...HEADER,
    ...settings,
    ...(isOlder && { steps: undefined, light: undefined }),
    ...derivedGrids(level),
    unusedBuiltInAt: builtInAt >= 0 && !sheet ? builtInAt : undefined,
    tilesets: (tilesets as JsonObject[]).map((tileset, i) => ({
      name: listed[i]!.name,
      firstId: numbering.tilesets[i]!.firstId,
      ...tileset,
      slot: undefined,
      ...(sheet && tileset.type === 'built-in' && describeBuiltIn(absoluteToStored(sheet.path, path))),
    })),
    layers,
  }
  return {
    content: printJson(withForeignKeys(document, displaced), path),
    companions: sheet ? [sheet, ...companions] : companions,
    losses: [
      ...orphanedTileLosses(level),
      ...displaced.map((key) => `your game's own "${key}" key, whose name Belfry now needs`),
    ],
  }
}
