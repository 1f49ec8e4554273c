import {
  FileInput,
  FileOutput,
  FilePlus,
  FolderSearch,
  ImagePlus,
  Images,
  ImageUp,
  Pencil,
  Puzzle,
  Trash2,
} from 'lucide-react'
import { imagesOfTileset } from '../../shared/edit/tilesets/relocateImages'
import { BUILT_IN_SLOT } from '../../shared/level/builtInTiles'
import { slotOf, tileIdOf } from '../../shared/level/cell'
import type { Tileset } from '../../shared/level/tileset'
import type { Command } from '../editor/commands/command'
import { refreshCommands } from '../editor/commands/commandStatus'
import { currentLevel } from '../editor/documents/documents'
import { useImages } from '../editor/images'
import { embedTileset, isLost, moveTilesetToFile, relocateTilesetFile } from '../files/tilesets/tilesetLinks'
import { choiceOf, currentPaint } from '../painting/brush'
import { openDialog } from '../widgets/dialogs'
import { TilesetEditor, type EditorTab } from './editing/TilesetEditor'
import {
  addCollection,
  addImages,
  addSheet,
  missingImagePaths,
  relocateImage,
  replaceImage,
} from './imageActions'
import { shownTileset, usePalette } from './palette/palette'
import { askToRemoveTileset } from './removeActions'
import { addTilesetFile } from './tilesetFileActions'

usePalette.subscribe(refreshCommands)
useImages.subscribe(({ missing }, before) => missing !== before.missing && refreshCommands())

const missingTileset = (): Tileset | undefined => currentLevel().tilesets.find(isLost)

/** What the palette's tileset lacks comes first, since its notice runs this too. */
function relocateMissing(): Promise<void> {
  const shown = shownTileset()
  if (isLost(shown)) return relocateTilesetFile(shown)
  const image = imagesOfTileset(shown).find(({ path }) => useImages.getState().missing.has(path))
  if (image) return relocateImage(image.path)
  const other = missingTileset()
  return other ? relocateTilesetFile(other) : relocateImage(missingImagePaths()[0]!)
}

const adding = { menu: 'Level', section: 'add tilesets' } as const

/** A command about the tileset that the palette shows, which must be the user's own. */
function onShown(
  run: (tileset: Tileset) => void | Promise<void>,
  applies = ({ missing }: Tileset): boolean => !missing,
): Pick<Command, 'menu' | 'section' | 'enabled' | 'run'> {
  return {
    menu: 'Level',
    section: 'tileset',
    enabled: () => shownTileset().slot !== BUILT_IN_SLOT && applies(shownTileset()),
    run: () => run(shownTileset()),
  }
}

/** The editor opens on the brush's tiles. */
function openEditor({ slot }: Tileset, tab: EditorTab): Promise<void> {
  const { cells } = choiceOf(currentPaint(), currentLevel())
  const tileIds = [...cells].filter((cell) => slotOf(cell) === slot).map(tileIdOf)
  return openDialog(TilesetEditor, { slot, tab, tileIds })
}

export const tilesetCommands: readonly Command[] = [
  { ...adding, id: 'tileset.addSheet', title: 'Add a tile sheet…', icon: ImagePlus, run: addSheet },
  {
    ...adding,
    id: 'tileset.addCollection',
    title: 'Add a collection of images…',
    icon: Images,
    run: addCollection,
  },
  { ...adding, id: 'tileset.addFile', title: 'Add a tileset file…', icon: FilePlus, run: addTilesetFile },
  {
    id: 'tileset.edit',
    title: 'Edit tileset…',
    icon: Pencil,
    ...onShown((tileset) => openEditor(tileset, 'tiles')),
  },
  {
    id: 'tileset.terrains',
    title: 'Set up terrains…',
    icon: Puzzle,
    ...onShown((tileset) => openEditor(tileset, 'terrains')),
  },
  {
    id: 'tileset.replaceImage',
    title: 'Replace the sheet’s image…',
    icon: ImageUp,
    ...onShown(replaceImage, ({ sheet, missing }) => sheet !== null && !missing),
  },
  {
    id: 'tileset.addImages',
    title: 'Add images to the collection…',
    icon: ImagePlus,
    ...onShown(addImages, ({ sheet, missing }) => !sheet && !missing),
  },
  {
    id: 'tileset.relocate',
    title: 'Relocate missing files…',
    menu: 'Level',
    section: 'tileset',
    icon: FolderSearch,
    enabled: () => missingTileset() !== undefined || missingImagePaths().length > 0,
    run: relocateMissing,
  },
  {
    id: 'tileset.moveToFile',
    title: 'Move tileset to a file…',
    icon: FileOutput,
    ...onShown(moveTilesetToFile, (tileset) => !tileset.missing && (!tileset.file || isLost(tileset))),
  },
  {
    id: 'tileset.embed',
    title: 'Embed tileset in the level',
    icon: FileInput,
    ...onShown(embedTileset, ({ file, missing }) => file !== undefined && !missing),
  },
  { id: 'tileset.remove', title: 'Remove tileset', icon: Trash2, ...onShown(askToRemoveTileset, () => true) },
]
