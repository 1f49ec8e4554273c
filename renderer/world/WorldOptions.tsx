import type { ReactNode } from 'react'
import { CommandButton } from '../editor/commands/CommandButton'
import { useEditor, useEditorState } from '../editor/useEditor'
import { Divider } from '../widgets/Divider'
import { Select } from '../widgets/Select'
import { chooseWorld, showFloor } from './navigate'
import { floorName, type Floor } from './view/worldPlan'
import { usePlan, worldState } from './worldState'

/** With an empty floor above and below, to build on. */
function floorOptions(depths: readonly number[], floor: Floor): { value: Floor; label: string }[] {
  const [top, bottom] = [depths[0] ?? 0, depths.at(-1) ?? 0]
  const listed = new Set([top + 1, top, ...depths, bottom - 1, ...(floor === 'all' ? [] : [floor])])
  return [
    { value: 'all', label: 'All floors' },
    ...[...listed]
      .toSorted((a, b) => b - a)
      .map((depth) => ({
        value: depth,
        label: `${floorName(depth)}${depths.includes(depth) ? '' : ' (empty)'}`,
      })),
  ]
}

export function WorldOptions(): ReactNode {
  const editor = useEditor()
  const { project, world, depths } = usePlan()
  const floor = useEditorState(worldState, (state) => state.floor)
  const worlds = project.worlds.map(({ id, name }) => ({ value: id, label: name }))
  return (
    <>
      {worlds.length > 1 && (
        <Select
          label="World"
          width={150}
          value={world.id}
          options={worlds}
          onChange={(id) => chooseWorld(editor, id)}
        />
      )}
      <Select
        label="Floors shown"
        width={136}
        value={floor}
        options={floorOptions(depths, floor)}
        onChange={(chosen) => showFloor(editor, chosen)}
      />
      <CommandButton id="world.links" />
      <Divider />
      <CommandButton id="world.newLevel" variant="quiet">
        New level
      </CommandButton>
      <CommandButton id="world.duplicate" />
      <CommandButton id="world.delete" />
    </>
  )
}
