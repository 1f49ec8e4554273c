import { getCell } from '../../../level/cellGrid'
import { createLevel } from '../../../level/createLevel'
import { GridWriter } from '../../../level/GridWriter'
import { layerDefaults } from '../../../level/layer'
import { findLayer, withCells } from '../../../level/layerTree'
import { addTileset } from '../addTileset'
import { createSheetTileset } from '../sheets'

export const SLICING = { tileWidth: 16, tileHeight: 16, margin: 0, spacing: 0 }

export const image = (path, width = 16, height = 16) => ({ path, width, height })

export const sheetOf = (columns, rows, path = '/art/sheet.png') =>
  createSheetTileset('sheet', image(path, columns * 16, rows * 16), SLICING)

/** A level of one row, with `cells` on its first layer and the tilesets in slots 2, 3 and so on. */
export function levelWith(tilesets, cells = [0]) {
  const level = tilesets.reduce(addTileset, createLevel({ width: cells.length, height: 1 }))
  const writer = new GridWriter(findLayer(level, 1).layer.cells)
  writer.setRow(0, cells)
  return withCells(level, 1, writer.finish())
}

export const cellsOf = (level) =>
  Array.from({ length: level.width }, (_, x) => getCell(findLayer(level, 1).layer.cells, x, 0))

/** Adds a group that holds a layer with one tile object for each cell. */
export function withTileObjects(level, cells) {
  const box = { x: 0, y: 0, width: 16, height: 16, name: '', rotation: 0, visible: true, properties: [] }
  const objects = cells.map((cell, i) => ({ ...box, id: i + 1, shape: 'tile', cell }))
  const layer = { ...layerDefaults(9, 'Objects'), type: 'objects', drawOrder: 'index', objects }
  return {
    ...level,
    layers: [...level.layers, { ...layerDefaults(8, 'Group'), type: 'group', layers: [layer] }],
  }
}
