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
import { defineCommands, inSection, switching, type Command, type Entry } from '../editor/commands/command'
import { targetLayer } from '../editor/documents/levelDocument'
import { hasAutoLayers } from '../editor/documents/reconcile'
import type { Editor } from '../editor/Editor'
import { panesState } from '../editor/panes'
import {
  addAndChooseLayer,
  chooseLayerImage,
  chooseNextTarget,
  chooseTarget,
  deleteLayer,
  duplicateAndChoose,
  moveAndChoose,
  setLayerRole,
  toggleLocked,
  toggleVisible,
} from './layerActions'
import { LAYER_KINDS } from './layerKinds'
import { layerListState } from './layerList'
import { layerRowId } from './layerRows'

type Behaviour = Pick<Command, 'enabled' | 'run'>

function onChosen(
  run: (editor: Editor, layer: Layer) => void | Promise<void>,
  suits = (_layer: Layer, _level: Level): boolean => true,
): Behaviour {
  return {
    enabled: (editor) => {
      const layer = targetLayer(editor.document)
      return layer !== undefined && suits(layer, editor.level)
    },
    run: (editor) => run(editor, targetLayer(editor.document)!),
  }
}

function moving(direction: 1 | -1): Behaviour {
  return onChosen(
    (editor, { id }) => moveAndChoose(editor, id, nextPlace(editor.level, id, direction)!),
    ({ id }, level) => nextPlace(level, id, direction) !== null,
  )
}

function addCommand(type: Layer['type'], shortcuts?: string[]): Entry<`layer.add.${Layer['type']}`> {
  const { title, icon } = LAYER_KINDS[type]
  return {
    id: `layer.add.${type}`,
    title: `New ${title}`,
    icon,
    shortcuts,
    run: async (editor) => {
      addAndChooseLayer(editor, type)
      if (type === 'image') await chooseLayerImage(editor, targetLayer(editor.document)!)
    },
  }
}

function startRenaming(editor: Editor, { id }: Layer): void {
  chooseTarget(editor, id)
  editor.set(layerListState, { renaming: layerRowId(id) })
}

export const layerCommands = defineCommands([
  ...inSection('Layer', 'add', [
    addCommand('tiles', ['Mod+Shift+N', 'Alt+Shift+N']),
    addCommand('objects'),
    addCommand('image'),
    addCommand('group'),
  ]),
  ...inSection('Layer', 'edit', [
    {
      id: 'layer.rename',
      title: 'Rename layer',
      icon: Pencil,
      shortcuts: ['F2'],
      ...onChosen(startRenaming),
    },
    {
      id: 'layer.settings',
      title: 'Layer settings…',
      icon: SlidersHorizontal,
      ...onChosen((editor) => editor.set(layerListState, { settingsOpen: true })),
    },
    {
      id: 'layer.useAsWalls',
      title: 'Use layer as walls',
      icon: BrickWall,
      ...onChosen(
        (editor, { id }) => setLayerRole(editor, id, 'Use layer as walls', 'wall'),
        ({ type, role }) => (type === 'tiles' || type === 'group') && role !== 'wall',
      ),
    },
    {
      id: 'layer.duplicate',
      title: 'Duplicate layer',
      icon: Copy,
      shortcuts: ['Mod+Shift+D'],
      ...onChosen(duplicateAndChoose),
    },
    { id: 'layer.delete', title: 'Delete layer', icon: Trash2, ...onChosen(deleteLayer) },
  ]),
  ...inSection('Layer', 'order', [
    {
      id: 'layer.raise',
      title: 'Raise layer',
      icon: ArrowUp,
      shortcuts: ['Mod+Shift+ArrowUp'],
      ...moving(1),
    },
    {
      id: 'layer.lower',
      title: 'Lower layer',
      icon: ArrowDown,
      shortcuts: ['Mod+Shift+ArrowDown'],
      ...moving(-1),
    },
  ]),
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
  ...inSection('Layer', 'show', [
    {
      id: 'layer.hide',
      title: 'Hide layer',
      shortcuts: ['Mod+Shift+H'],
      checked: (editor) => targetLayer(editor.document)?.visible === false,
      ...onChosen(toggleVisible),
    },
    {
      id: 'layer.lock',
      title: 'Lock layer',
      shortcuts: ['Mod+Shift+L'],
      checked: (editor) => targetLayer(editor.document)?.locked === true,
      ...onChosen(toggleLocked),
    },
    {
      id: 'layer.dimOthers',
      title: 'Dim other layers',
      icon: Contrast,
      shortcuts: ['H'],
      ...switching(panesState, 'dimOthers'),
    },
  ]),
])
