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
  TriangleRight,
} from 'lucide-react'
import { imagesOfTileset } from '../../shared/edit/tilesets/relocateImages'
import { BUILT_IN_SLOT } from '../../shared/level/builtInTiles'
import { slotOf, tileIdOf } from '../../shared/level/cell'
import type { Tileset } from '../../shared/level/tileset'
import { defineCommands, type Command } from '../editor/commands/command'
import type { Editor } from '../editor/Editor'
import { imagesState } from '../editor/images'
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
import { shownTileset } from './palette/palette'
import { askToRemoveTileset } from './removeActions'
import { addTilesetFile } from './tilesetFileActions'

const missingTileset = (editor: Editor): Tileset | undefined =>
  editor.level.tilesets.find((tileset) => isLost(editor, tileset))

/** What the palette's tileset lacks comes first, since its notice runs this too. */
function relocateMissing(editor: Editor): Promise<void> {
  const shown = shownTileset(editor)
  if (isLost(editor, shown)) return relocateTilesetFile(editor, shown)
  const image = imagesOfTileset(shown).find(({ path }) => editor.get(imagesState).missing.has(path))
  if (image) return relocateImage(editor, image.path)
  const other = missingTileset(editor)
  return other ? relocateTilesetFile(editor, other) : relocateImage(editor, missingImagePaths(editor)[0]!)
}

const adding = { menu: 'Level', section: 'add tilesets' } as const

/** A command about the tileset that the palette shows, which must be the user's own. */
function onShown(
  run: (editor: Editor, tileset: Tileset) => void | Promise<void>,
  applies: (tileset: Tileset, editor: Editor) => boolean = ({ missing }) => !missing,
): Pick<Command, 'menu' | 'section' | 'enabled' | 'run'> {
  return {
    menu: 'Level',
    section: 'tileset',
    enabled: (editor) => shownTileset(editor).slot !== BUILT_IN_SLOT && applies(shownTileset(editor), editor),
    run: (editor) => run(editor, shownTileset(editor)),
  }
}

/** The editor opens on the brush's tiles. */
function openEditor(editor: Editor, { slot }: Tileset, tab: EditorTab): Promise<void> {
  const { cells } = choiceOf(currentPaint(editor), editor.level)
  const tileIds = [...cells].filter((cell) => slotOf(cell) === slot).map(tileIdOf)
  return openDialog(TilesetEditor, { slot, tab, tileIds })
}

export const tilesetCommands = defineCommands([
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
    ...onShown((editor, tileset) => openEditor(editor, tileset, 'tiles')),
  },
  {
    id: 'tileset.terrains',
    title: 'Set up terrains…',
    icon: Puzzle,
    ...onShown((editor, tileset) => openEditor(editor, tileset, 'terrains')),
  },
  {
    id: 'tileset.collision',
    title: 'Edit collision shapes…',
    icon: TriangleRight,
    ...onShown((editor, tileset) => openEditor(editor, tileset, 'collision')),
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
    enabled: (editor) => missingTileset(editor) !== undefined || missingImagePaths(editor).length > 0,
    run: relocateMissing,
  },
  {
    id: 'tileset.moveToFile',
    title: 'Move tileset to a file…',
    icon: FileOutput,
    ...onShown(
      moveTilesetToFile,
      (tileset, editor) => !tileset.missing && (!tileset.file || isLost(editor, tileset)),
    ),
  },
  {
    id: 'tileset.embed',
    title: 'Embed tileset in the level',
    icon: FileInput,
    ...onShown(embedTileset, ({ file, missing }) => file !== undefined && !missing),
  },
  { id: 'tileset.remove', title: 'Remove tileset', icon: Trash2, ...onShown(askToRemoveTileset, () => true) },
])
