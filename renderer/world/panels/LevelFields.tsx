import { basename } from 'pathe'
import type { ReactNode } from 'react'
import { LIMITS } from '../../../shared/level/limits'
import { adviceOf, hasPlace, titleOf, type Problem } from '../../../shared/play/check/problem'
import { isLinear, stepIn } from '../../../shared/project/arrange'
import type { LevelEntry } from '../../../shared/project/project'
import { goToCell } from '../../editor/panes'
import { projectState } from '../../editor/project/projectDocument'
import { useEditor, useEditorState } from '../../editor/useEditor'
import { locateLevel, showLevel } from '../../files/project/showLevel'
import { useOutline } from '../../objects/projectOutlines'
import { canMoveLevelFile, moveLevelFile, renameLevel } from '../../project/levelActions'
import { Button } from '../../widgets/Button'
import { Field } from '../../widgets/Field'
import { NumberField } from '../../widgets/NumberField'
import { runReported } from '../../widgets/reportError'
import { Section } from '../../widgets/Section'
import { Select } from '../../widgets/Select'
import { TextField } from '../../widgets/TextField'
import { faultOf, useProblemsByLevel } from '../levelProblems'
import { moveToFloor, moveToWorld, placeLevel, resizeLevelTo } from '../worldActions'
import { usePlan } from '../worldState'
import styles from '../world.module.css'

const NAME_ID = 'world-level-name'
const MOST_PROBLEMS = 20
const FARTHEST = 2 ** 30
const MOST_FLOORS = 999

export function focusLevelName(): void {
  const field = document.getElementById(NAME_ID) as HTMLInputElement | null
  field?.focus()
  field?.select()
}

const run = (work: () => Promise<unknown>): void => void runReported('world', work)

function Problems({ id }: { readonly id: string }): ReactNode {
  const editor = useEditor()
  const { count = 0, listed = [] } = useProblemsByLevel().get(id) ?? {}
  const shown = listed.slice(0, MOST_PROBLEMS)

  async function goTo(problem: Problem): Promise<void> {
    if ((await showLevel(editor, id)) && hasPlace(problem)) goToCell(editor, problem)
  }

  return (
    count > 0 && (
      <Section title="Problems">
        <div>
          {shown.map((problem, i) => (
            <button key={i} type="button" className={styles.problem} onClick={() => run(() => goTo(problem))}>
              {titleOf(problem)}
              <span className={styles.note}>{adviceOf(problem)}</span>
            </button>
          ))}
        </div>
        {count > shown.length && (
          <p className={styles.note}>{count - shown.length} more are listed in the level.</p>
        )}
      </Section>
    )
  )
}

/** The fields that several levels can be given at once. */
export function FloorFields({ entries }: { readonly entries: readonly LevelEntry[] }): ReactNode {
  const editor = useEditor()
  const { project, world } = usePlan()
  const { depth } = entries.at(-1)!
  const worlds = project.worlds.map(({ id, name }) => ({ value: id, label: name }))
  return (
    <>
      <Field label="Floor">
        <NumberField
          label="Floor"
          integer
          min={-MOST_FLOORS}
          max={MOST_FLOORS}
          value={depth}
          onCommit={(to) => run(() => moveToFloor(editor, (own) => own + to - depth))}
        />
      </Field>
      {worlds.length > 1 && (
        <Field label="World">
          <Select
            label="Level’s world"
            value={world.id}
            options={worlds}
            onChange={(id) => run(() => moveToWorld(editor, id))}
          />
        </Field>
      )}
    </>
  )
}

export function LevelFields({ entry }: { readonly entry: LevelEntry }): ReactNode {
  const editor = useEditor()
  const { project, world } = usePlan()
  const { id, name, file } = entry
  const fault = useEditorState(projectState, ({ document }) => document && faultOf(document, entry))
  const { cells, pitch } = useOutline(id) ?? {}
  const step = stepIn(project, world)
  return (
    <>
      <Section>
        {fault && <p className={styles.faultText}>{fault}</p>}
        <Field label="Name">
          <TextField
            id={NAME_ID}
            label="Level name"
            value={name}
            onCommit={(text) => run(() => renameLevel(editor, id, text))}
          />
        </Field>
        {!isLinear(world) && (
          <Field label="Place">
            {(['x', 'y'] as const).map((axis) => (
              <NumberField
                key={axis}
                label={`Level’s ${axis}`}
                prefix={axis.toUpperCase()}
                title="In pixels"
                integer
                min={-FARTHEST}
                max={FARTHEST}
                step={axis === 'x' ? step.width : step.height}
                value={entry[axis]}
                onCommit={(at) => run(() => placeLevel(editor, id, axis, at))}
              />
            ))}
          </Field>
        )}
        {cells && pitch && (
          <Field label="Cells">
            {(['width', 'height'] as const).map((side) => (
              <NumberField
                key={side}
                label={`Level’s ${side}`}
                prefix={side[0]!.toUpperCase()}
                integer
                min={1}
                max={LIMITS.cellsPerSide}
                value={cells[side]}
                onCommit={(count) =>
                  run(() =>
                    resizeLevelTo(editor, entry, {
                      ...entry,
                      [side]: entry[side] + (count - cells[side]) * pitch[side],
                    }),
                  )
                }
              />
            ))}
          </Field>
        )}
        <FloorFields entries={[entry]} />
        {file && canMoveLevelFile(editor, id) && (
          <Field label="File">
            <span className={styles.name} title={file}>
              {basename(file)}
            </span>
            <Button
              variant="quiet"
              onClick={() => run(() => (fault ? locateLevel : moveLevelFile)(editor, id))}
            >
              {fault ? 'Locate…' : 'Move…'}
            </Button>
          </Field>
        )}
      </Section>
      {!fault && <Problems id={id} />}
    </>
  )
}
