import { FORMATS } from '../../../shared/formats/formats'
import { PROJECT_FORMATS } from '../../../shared/formats/projectFormats'
import type { AnyFormatId } from './exportChoices'
import { projectExtensionOf } from './exportProject'

const ABOUT: Partial<Record<AnyFormatId, string>> = {
  belfry: 'A copy of the working document, with everything in it.',
  level: 'For games: walls, walkable cells, shadows, things and layers, ready for JSON.parse.',
  tmx: 'For Tiled, and for engines that load its XML maps.',
  tmj: 'For Tiled, and for engines that load its JSON maps.',
  godot: 'For Godot 4.3 or later: tile layers, a tileset with collisions, and objects as nodes.',
  lua: 'For LÖVE and other Lua engines: the table that Tiled exports.',
  tower: 'For the rotating-tower game: platforms, ladders, coins and monsters.',
  txt: 'One character a cell, for roguelikes and quick edits.',
  png: 'A picture of the whole level, in any view.',
  gif: 'An animated picture of the tower, turning once round in a loop.',
  html: 'One page that anyone can play in a browser, with nothing to install.',
}

const ABOUT_WHOLE: Partial<Record<AnyFormatId, string>> = {
  project: 'A copy of the project, with its levels in a folder beside it.',
  ldtk: 'For LDtk, and for engines that load its projects.',
  level: 'For games: a world file with each level’s place, neighbours and links, and a folder of level JSON.',
  tmx: 'For Tiled: a world, and a folder of XML maps.',
  tmj: 'For Tiled: a world, and a folder of JSON maps.',
  godot: 'For Godot 4.3 or later: a scene of the world, and a folder with each level’s.',
  lua: 'For Lua engines: a world table, and a folder with each level’s.',
  png: 'A picture of every level in its place, floor by floor.',
  html: 'One page that plays the whole game in a browser, with nothing to install.',
}

interface Row {
  readonly id: AnyFormatId
  readonly title: string
  readonly extension: string
}

const LEVEL_ROWS: readonly Row[] = FORMATS.map(({ id, title, extensions }) => ({
  id,
  title,
  extension: extensions[0]!,
}))

/** A Tiled world is listed by its maps' formats. */
const WHOLE_ROWS: readonly Row[] = [...PROJECT_FORMATS, ...LEVEL_ROWS]
  .filter(({ id }) => id in ABOUT_WHOLE)
  .map(({ id, title }) => ({
    id,
    title: title.replace('Tiled map', 'Tiled world'),
    extension: projectExtensionOf(id),
  }))

export const formatRows = (isWhole: boolean): readonly Row[] => (isWhole ? WHOLE_ROWS : LEVEL_ROWS)

export const aboutFormat = (format: AnyFormatId, isWhole: boolean): string | undefined =>
  (isWhole ? ABOUT_WHOLE : ABOUT)[format]
