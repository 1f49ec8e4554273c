import { useState, type ReactNode } from 'react'
import type { Board } from '../../shared/edit/levels/boards'
import { asPlatformer } from '../../shared/edit/levels/platformPhysics'
import { setWrap } from '../../shared/edit/levels/reshape'
import { neighboursOn, setBoard } from '../../shared/edit/levels/setBoard'
import { adoptTilesets } from '../../shared/edit/tilesets/adoptTilesets'
import { BUILT_IN_TILESET, isBuiltIn } from '../../shared/level/builtInTiles'
import { isFlat } from '../../shared/level/heights'
import type { Level, PlayMode } from '../../shared/level/level'
import { MAX_SLACK } from '../../shared/level/slack'
import { isStaggered, seamProblem } from '../../shared/level/stagger'
import { sameJson } from '../../shared/plainValues'
import { showFirstViews } from '../editor/panes'
import { useEditor, useLevel } from '../editor/useEditor'
import { Checkbox } from '../widgets/Checkbox'
import { ColorField } from '../widgets/ColorField'
import { Dialog } from '../widgets/Dialog'
import type { DialogProps } from '../widgets/dialogs'
import { Field } from '../widgets/Field'
import { NumberField } from '../widgets/NumberField'
import { Section } from '../widgets/Section'
import { Segmented } from '../widgets/Segmented'
import { SubmitButtons } from '../widgets/SubmitButtons'
import { TextField } from '../widgets/TextField'
import { BoardFields } from './BoardFields'
import { HeightsSection } from './HeightsSection'
import { HeroSection } from './HeroSection'
import { HeroTilesSection } from './HeroTilesSection'
import { PhysicsSection } from './PhysicsSection'
import { Problem } from './Problem'
import styles from './levelDialogs.module.css'

type Changes = Partial<Level>

function applyChanges(level: Level, changes: Changes): Level {
  const names = Object.keys(changes) as (keyof Level)[]
  if (names.every((name) => sameJson(changes[name], level[name]))) return level
  const {
    wrap = level.wrap,
    layout = level.layout,
    tileWidth = level.tileWidth,
    tileHeight = level.tileHeight,
    ...plain
  } = changes
  const tiles = [changes.cliffTile ?? 0, ...Object.values(changes.heroTiles ?? {})]
  const withArt = adoptTilesets(level, tiles.some(isBuiltIn) ? [BUILT_IN_TILESET] : []).level
  return setWrap({ ...setBoard(withArt, { layout, tileWidth, tileHeight }), ...plain }, wrap)
}

export function LevelSettingsDialog({ close }: DialogProps): ReactNode {
  const editor = useEditor()
  const [changes, setChanges] = useState<Changes>({})
  const stored = useLevel((whole) => whole)
  const level = { ...stored, ...changes }
  const seam = seamProblem(stored, changes)
  const change = (more: Changes): void => setChanges({ ...changes, ...more })

  function changeBoard({ layout, tileWidth, tileHeight }: Board): void {
    const neighbours = layout.kind === level.layout.kind ? level.neighbours : neighboursOn(layout, stored)
    change({ layout, tileWidth, tileHeight, neighbours })
  }

  /** What choosing Platform brought with it goes again if the choice is taken back. */
  function changeMode(mode: PlayMode): void {
    const base = { ...level, mode: stored.mode }
    const { physics, light, bottomEdge } = mode === 'platform' ? asPlatformer(base) : stored
    change({ mode, physics, light, bottomEdge })
  }

  function apply(): void {
    if (seam) return
    editor.edit('Level settings', (current) => applyChanges(current, changes))
    if (level.layout.kind !== stored.layout.kind) showFirstViews(editor, level)
    close()
  }

  return (
    <Dialog
      help="layers-and-levels#the-level"
      title="Level settings"
      width={936}
      onSubmit={apply}
      footer={<SubmitButtons>Apply</SubmitButtons>}
    >
      <div className={styles.columns}>
        <div className={styles.general}>
          <Section>
            <Field label="Name">
              <TextField
                label="Name"
                value={level.name}
                onCommit={(name) => change({ name: name.trim() || level.name })}
              />
            </Field>
            <BoardFields
              board={level}
              first={stored}
              onChange={changeBoard}
              hint={
                level.layout.kind === stored.layout.kind
                  ? undefined
                  : 'Cells keep their column and row, and objects stay on their cells.'
              }
            />
            <Field label="Played as">
              <Segmented<PlayMode>
                label="Play mode"
                value={level.mode}
                options={[
                  { value: 'walk', label: 'Walk' },
                  { value: 'platform', label: 'Platform' },
                ]}
                onChange={changeMode}
              />
            </Field>
            {!isStaggered(level.layout) && (
              <Field label="Neighbours" hint="Fill, paths and the check use these, whatever the view.">
                <Segmented<4 | 6>
                  label="Neighbours"
                  value={level.neighbours}
                  options={[
                    { value: 4, label: '4, square' },
                    { value: 6, label: '6, hex' },
                  ]}
                  onChange={(neighbours) => change({ neighbours })}
                />
              </Field>
            )}
            <Field label="Edges" hint={seam && <Problem>{seam}</Problem>}>
              <Checkbox
                label="Wrap: the last column touches the first"
                checked={level.wrap}
                onChange={(wrap) => change({ wrap })}
              />
            </Field>
            {level.mode === 'platform' && (
              <Field label="Bottom edge">
                <Segmented<boolean>
                  label="Bottom edge"
                  value={level.bottomEdge === 'pit'}
                  options={[
                    { value: false, label: 'Ground' },
                    { value: true, label: 'Pit' },
                  ]}
                  onChange={(isPit) => change({ bottomEdge: isPit ? 'pit' : undefined })}
                />
              </Field>
            )}
            {level.mode === 'platform' && (
              <Field label="Slack owed" hint="A goal whose jumps allow less is a problem. With 0, none is.">
                <NumberField
                  integer
                  label="Slack owed"
                  suffix="sixtieths of a second"
                  min={0}
                  max={MAX_SLACK}
                  value={level.slack ?? 0}
                  onCommit={(slack) => change({ slack: slack || undefined })}
                />
              </Field>
            )}
          </Section>
          {!isFlat(level) && <HeightsSection level={level} onChange={change} />}
          <HeroTilesSection level={level} onChange={change} />
          <Section title="Colours">
            <Field label="Background">
              <ColorField
                optional
                alpha
                label="Background colour"
                value={level.backgroundColor ?? ''}
                onCommit={(color) => change({ backgroundColor: color || undefined })}
              />
            </Field>
          </Section>
        </div>
        <div className={styles.physics}>
          {level.mode === 'platform' && (
            <HeroSection physics={level.physics} onChange={(physics) => change({ physics })} />
          )}
          <PhysicsSection
            isUsed={level.mode === 'platform'}
            physics={level.physics}
            onChange={(physics) => change({ physics })}
          />
        </div>
      </div>
    </Dialog>
  )
}
