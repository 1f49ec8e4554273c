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
import type { Command } from '../editor/commands/command'
import { activeDocument, currentLevel, hasAutoLayers } from '../editor/documents/documents'
import { usePanes } from '../editor/panes'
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
import { useLayerList } from './layerList'
import { layerRowId } from './layerRows'

type Behaviour = Pick<Command, 'menu' | 'enabled' | 'run'>

function onChosen(
  run: (layer: Layer) => void | Promise<void>,
  suits = (_layer: Layer): boolean => true,
): Behaviour {
  return {
    menu: 'Layer',
    enabled: () => {
      const layer = chosenLayer()
      return layer !== undefined && suits(layer)
    },
    run: () => run(chosenLayer()!),
  }
}

function moving(direction: 1 | -1): Behaviour {
  return onChosen(
    ({ id }) => moveAndChoose(id, nextPlace(currentLevel(), id, direction)!),
    ({ id }) => nextPlace(currentLevel(), id, direction) !== null,
  )
}

function addCommand(type: Layer['type'], shortcuts?: string[]): Command {
  const { title, icon } = LAYER_KINDS[type]
  return {
    id: `layer.add.${type}`,
    title: `New ${title}`,
    menu: 'Layer',
    section: 'add',
    icon,
    shortcuts,
    run: async () => {
      addAndChooseLayer(type)
      if (type === 'image') await chooseLayerImage(chosenLayer()!)
    },
  }
}

function startRenaming({ id }: Layer): void {
  chooseTarget(id)
  useLayerList.setState({ renaming: layerRowId(id) })
}

export const layerCommands: readonly Command[] = [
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
    ...onChosen(() => useLayerList.setState({ settingsOpen: true })),
  },
  {
    id: 'layer.useAsWalls',
    title: 'Use layer as walls',
    section: 'edit',
    icon: BrickWall,
    ...onChosen(
      ({ id }) => setLayer(id, 'Use layer as walls', { role: 'wall' }),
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
  {
    id: 'layer.chooseAbove',
    title: 'Choose layer above',
    menu: 'Layer',
    section: 'choose',
    shortcuts: ['Alt+ArrowUp'],
    run: () => chooseNextTarget(-1),
  },
  {
    id: 'layer.chooseBelow',
    title: 'Choose layer below',
    menu: 'Layer',
    section: 'choose',
    shortcuts: ['Alt+ArrowDown'],
    run: () => chooseNextTarget(1),
  },
  {
    id: 'layer.chooseAuto',
    title: 'Paint on Auto',
    menu: 'Layer',
    section: 'choose',
    enabled: () => hasAutoLayers(currentLevel()),
    checked: () => activeDocument().target === 'auto',
    run: () => chooseTarget('auto'),
  },
  {
    id: 'layer.hide',
    title: 'Hide layer',
    section: 'show',
    shortcuts: ['Mod+Shift+H'],
    checked: () => chosenLayer()?.visible === false,
    ...onChosen(toggleVisible),
  },
  {
    id: 'layer.lock',
    title: 'Lock layer',
    section: 'show',
    shortcuts: ['Mod+Shift+L'],
    checked: () => chosenLayer()?.locked === true,
    ...onChosen(toggleLocked),
  },
  {
    id: 'layer.dimOthers',
    title: 'Dim other layers',
    menu: 'Layer',
    section: 'show',
    icon: Contrast,
    shortcuts: ['H'],
    checked: () => usePanes.getState().dimOthers,
    run: () => usePanes.setState(({ dimOthers }) => ({ dimOthers: !dimOthers })),
  },
]
