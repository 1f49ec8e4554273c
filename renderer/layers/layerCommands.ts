import {
  ArrowDown,
  ArrowUp,
  BrickWall,
  Contrast,
  Copy,
  Pencil,
  SlidersHorizontal,
  Trash2,
} from 'lucide-react'
import { nextPlace } from '../../shared/edit/layers/moveLayer'
import type { Layer } from '../../shared/level/layer'
import type { Level } from '../../shared/level/level'
import { defineCommands, inSection, switching, type Command } from '../editor/commands/command'
import { hasAutoLayers } from '../editor/documents/reconcile'
import type { Editor } from '../editor/Editor'
import { panesState } from '../editor/panes'
import {
  addAndChooseLayer,
  chooseLayerImage,
  chooseNextTarget,
  chooseTarget,
  chosenLayer,
  deleteLayer,
  duplicateAndChoose,
  moveAndChoose,
  setLayer,
  toggleLocked,
  toggleVisible,
} from './layerActions'
import { LAYER_KINDS } from './layerKinds'
import { layerListState } from './layerList'
import { layerRowId } from './layerRows'

type Behaviour = Pick<Command, 'menu' | 'enabled' | 'run'>

function onChosen(
  run: (editor: Editor, layer: Layer) => void | Promise<void>,
  suits = (_layer: Layer, _level: Level): boolean => true,
): Behaviour {
  return {
    menu: 'Layer',
    enabled: (editor) => {
      const layer = chosenLayer(editor)
      return layer !== undefined && suits(layer, editor.level)
    },
    run: (editor) => run(editor, chosenLayer(editor)!),
  }
}

function moving(direction: 1 | -1): Behaviour {
  return onChosen(
    (editor, { id }) => moveAndChoose(editor, id, nextPlace(editor.level, id, direction)!),
    ({ id }, level) => nextPlace(level, id, direction) !== null,
  )
}

function addCommand(type: Layer['type'], shortcuts?: string[]): Command<`layer.add.${Layer['type']}`> {
  const { title, icon } = LAYER_KINDS[type]
  return {
    id: `layer.add.${type}`,
    title: `New ${title}`,
    menu: 'Layer',
    section: 'add',
    icon,
    shortcuts,
    run: async (editor) => {
      addAndChooseLayer(editor, type)
      if (type === 'image') await chooseLayerImage(editor, chosenLayer(editor)!)
    },
  }
}

function startRenaming(editor: Editor, { id }: Layer): void {
  chooseTarget(editor, id)
  editor.set(layerListState, { renaming: layerRowId(id) })
}

export const layerCommands = defineCommands([
  addCommand('tiles', ['Mod+Shift+N', 'Alt+Shift+N']),
  addCommand('objects'),
  addCommand('image'),
  addCommand('group'),
  {
    id: 'layer.rename',
    title: 'Rename layer',
    section: 'edit',
    icon: Pencil,
    shortcuts: ['F2'],
    ...onChosen(startRenaming),
  },
  {
    id: 'layer.settings',
    title: 'Layer settings…',
    section: 'edit',
    icon: SlidersHorizontal,
    ...onChosen((editor) => editor.set(layerListState, { settingsOpen: true })),
  },
  {
    id: 'layer.useAsWalls',
    title: 'Use layer as walls',
    section: 'edit',
    icon: BrickWall,
    ...onChosen(
      (editor, { id }) => setLayer(editor, id, 'Use layer as walls', { role: 'wall' }),
      ({ type, role }) => (type === 'tiles' || type === 'group') && role !== 'wall',
    ),
  },
  {
    id: 'layer.duplicate',
    title: 'Duplicate layer',
    section: 'edit',
    icon: Copy,
    shortcuts: ['Mod+Shift+D'],
    ...onChosen(duplicateAndChoose),
  },
  { id: 'layer.delete', title: 'Delete layer', section: 'edit', icon: Trash2, ...onChosen(deleteLayer) },
  {
    id: 'layer.raise',
    title: 'Raise layer',
    section: 'order',
    icon: ArrowUp,
    shortcuts: ['Mod+Shift+ArrowUp'],
    ...moving(1),
  },
  {
    id: 'layer.lower',
    title: 'Lower layer',
    section: 'order',
    icon: ArrowDown,
    shortcuts: ['Mod+Shift+ArrowDown'],
    ...moving(-1),
  },
  ...inSection('Layer', 'choose', [
    {
      id: 'layer.chooseAbove',
      title: 'Choose layer above',
      shortcuts: ['Alt+ArrowUp'],
      run: (editor) => chooseNextTarget(editor, -1),
    },
    {
      id: 'layer.chooseBelow',
      title: 'Choose layer below',
      shortcuts: ['Alt+ArrowDown'],
      run: (editor) => chooseNextTarget(editor, 1),
    },
    {
      id: 'layer.chooseAuto',
      title: 'Paint on Auto',
      enabled: (editor) => hasAutoLayers(editor.level),
      checked: (editor) => editor.document.target === 'auto',
      run: (editor) => chooseTarget(editor, 'auto'),
    },
  ]),
  {
    id: 'layer.hide',
    title: 'Hide layer',
    section: 'show',
    shortcuts: ['Mod+Shift+H'],
    checked: (editor) => chosenLayer(editor)?.visible === false,
    ...onChosen(toggleVisible),
  },
  {
    id: 'layer.lock',
    title: 'Lock layer',
    section: 'show',
    shortcuts: ['Mod+Shift+L'],
    checked: (editor) => chosenLayer(editor)?.locked === true,
    ...onChosen(toggleLocked),
  },
  {
    id: 'layer.dimOthers',
    title: 'Dim other layers',
    menu: 'Layer',
    section: 'show',
    icon: Contrast,
    shortcuts: ['H'],
    ...switching(panesState, 'dimOthers'),
  },
])
