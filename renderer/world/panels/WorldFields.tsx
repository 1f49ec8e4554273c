import type { ReactNode } from 'react'
import { LIMITS } from '../../../shared/level/limits'
import { pixelSizeOf } from '../../../shared/project/createProject'
import { WORLD_LAYOUTS, type World, type WorldLayout } from '../../../shared/project/project'
import { CommandButton } from '../../editor/commands/CommandButton'
import { useEditor } from '../../editor/useEditor'
import { Field } from '../../widgets/Field'
import { NumberField } from '../../widgets/NumberField'
import { runReported } from '../../widgets/reportError'
import { Section } from '../../widgets/Section'
import { Select } from '../../widgets/Select'
import { TextField } from '../../widgets/TextField'
import { changeWorld } from '../worldActions'
import { usePlan } from '../worldState'
import styles from '../world.module.css'

const LAYOUTS: Readonly<Record<WorldLayout, { label: string; hint: string }>> = {
  free: { label: 'Free', hint: 'Levels lie anywhere, and snap to each other’s edges.' },
  grid: { label: 'Grid', hint: 'Places and sizes snap to a grid, given in pixels.' },
  horizontal: { label: 'Row', hint: 'Levels stand edge to edge. Drag one to change the order.' },
  vertical: { label: 'Column', hint: 'Levels stand edge to edge. Drag one to change the order.' },
}

const greatestDivisor = (a: number, b: number): number => (b === 0 ? Math.abs(a) : greatestDivisor(b, a % b))

export function WorldFields(): ReactNode {
  const editor = useEditor()
  const { project, world } = usePlan()
  const change = (label: string, fields: Partial<World>): void =>
    void runReported('world', () => changeWorld(editor, label, fields))

  /** The coarsest grid that the levels lie on already, so that choosing one parts none from its neighbour. */
  function fittingGrid(): World['grid'] {
    const entries = project.levels.filter((entry) => entry.world === world.id)
    const along = (axis: 'x' | 'y', side: 'width' | 'height'): number =>
      entries
        .flatMap((entry) => [entry[axis], entry[side]])
        .map(Math.round)
        .reduce(greatestDivisor, 0) || pixelSizeOf(project.template)[side]
    return { width: along('x', 'width'), height: along('y', 'height') }
  }

  return (
    <Section>
      {project.worlds.length > 1 && (
        <Field label="Name">
          <TextField
            label="World name"
            value={world.name}
            onCommit={(name) => name.trim() && change('Rename world', { name: name.trim() })}
          />
        </Field>
      )}
      <Field label="Layout" hint={LAYOUTS[world.layout].hint}>
        <Select
          label="Layout"
          value={world.layout}
          options={WORLD_LAYOUTS.map((value) => ({ value, label: LAYOUTS[value].label }))}
          onChange={(layout) =>
            change('World layout', layout === 'grid' ? { layout, grid: fittingGrid() } : { layout })
          }
        />
      </Field>
      {world.layout === 'grid' && (
        <Field label="Grid">
          {(['width', 'height'] as const).map((side) => (
            <NumberField
              key={side}
              label={`Grid ${side}`}
              prefix={side[0]!.toUpperCase()}
              integer
              min={1}
              max={LIMITS.imageSide}
              value={world.grid[side]}
              onCommit={(length) => change('World grid', { grid: { ...world.grid, [side]: length } })}
            />
          ))}
        </Field>
      )}
      <div className={styles.buttons}>
        <CommandButton id="world.add">New world</CommandButton>
        {project.worlds.length > 1 && <CommandButton id="world.remove" />}
      </div>
    </Section>
  )
}
