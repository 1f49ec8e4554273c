import { useState, type ReactNode } from 'react'
import { tileBitmap } from '../../shared/draw/tileBitmap'
import { choicesAsStamp, choicesOfBlock } from '../../shared/edit/ruleMaking/ruleParts'
import { makeCell, slotOf, tileIdOf, type Cell } from '../../shared/level/cell'
import type { Level } from '../../shared/level/level'
import type { Rule, RuleTile } from '../../shared/level/rules'
import { tilesetOf } from '../../shared/level/tileRoles'
import type { Tileset } from '../../shared/level/tileset'
import { sameJson } from '../../shared/plainValues'
import type { Editor } from '../editor/Editor'
import { imagesState } from '../editor/images'
import { useEditor } from '../editor/useEditor'
import { dragBlock, type TileDrag, type TilePress } from '../tiles/tilePress'
import { TileThumb } from '../tiles/TileThumb'
import { Section } from '../widgets/Section'
import { Segmented } from '../widgets/Segmented'
import { Tooltip } from '../widgets/Tooltip'
import { ArtPicker, useArt } from './ArtPicker'
import { editRule } from './ruleActions'
import type { Editing } from './ruleEditor'
import styles from './rules.module.css'

type Choice = readonly RuleTile[]

const MODES = [
  { value: false, label: 'One at random' },
  { value: true, label: 'Stamp' },
]

/** A stamp is shown laid out, and a pile piled. */
export function ChoiceThumb({
  level,
  choice,
  stamp,
  size,
}: {
  level: Level
  choice: Choice
  stamp: boolean
  size: number
}): ReactNode {
  const along = (axis: 'column' | 'row'): number[] =>
    choice.map((tile) => (stamp ? tile[axis] - Math.min(...choice.map((each) => each[axis])) : 0))
  const [columns, rows] = [along('column'), along('row')]
  const side = Math.max(1, Math.floor(size / (1 + Math.max(...columns, ...rows))))
  return (
    <span className={styles.thumb} style={{ width: size, height: size }}>
      {choice.map(({ cell }, i) => {
        const tileset = tilesetOf(level, cell)
        return (
          <span key={i} style={{ left: columns[i]! * side, top: rows[i]! * side }}>
            {tileset && <TileThumb tileset={tileset} tileId={tileIdOf(cell)} size={side} />}
          </span>
        )
      })}
    </span>
  )
}

function isOpaque(editor: Editor, cell: Cell): boolean {
  return tileBitmap(editor.level, editor.get(imagesState).images, cell).pixels.every(
    (pixel) => pixel >>> 24 === 255,
  )
}

export function RuleTiles({ editing, rule }: { readonly editing: Editing; readonly rule: Rule }): ReactNode {
  const editor = useEditor()
  const art = useArt(editing, rule.choices[0]?.[0]?.cell)
  const [dragged, setDragged] = useState<readonly Choice[] | null>(null)
  const shown = (dragged ?? rule.choices).flat().filter(({ cell }) => slotOf(cell) === art.tileset?.slot)
  const choose = (choices: readonly Choice[]): void =>
    editRule(editor, rule.id, 'Choose a rule’s tiles', { choices })

  function onPress(press: TilePress, { slot }: Tileset): TileDrag {
    let choices = rule.choices
    const drag = dragBlock(press, (rows) => {
      const cells = rows.map((row) => row.map((id) => (id === null ? 0 : makeCell(slot, id))))
      const taken = choicesOfBlock(cells, rule.stamp).map((choice) =>
        choice.map((tile) => ({ ...tile, opaque: isOpaque(editor, tile.cell) })),
      )
      setDragged((choices = press.adding ? [...rule.choices, ...taken] : taken))
    })
    return {
      ...drag,
      release() {
        setDragged(null)
        if (!sameJson(choices, rule.choices)) choose(choices)
      },
    }
  }

  const mode = (
    <Segmented
      label="Tiles are"
      value={rule.stamp}
      options={MODES}
      onChange={(stamp) =>
        editRule(editor, rule.id, 'Change a rule’s stamp', {
          stamp,
          choices: choicesAsStamp(editing.level, rule, stamp),
        })
      }
    />
  )
  return (
    <Section title="Makes" actions={mode}>
      <div className={styles.choices}>
        {rule.choices.length === 0 && <p className={styles.help}>Nothing yet. Click a tile below.</p>}
        {rule.choices.map((choice, index) => (
          <Tooltip key={index} label="Click to remove">
            <button
              type="button"
              aria-label={`Remove choice ${index + 1}`}
              onClick={() => choose(rule.choices.toSpliced(index, 1))}
            >
              <ChoiceThumb level={editing.level} choice={choice} stamp={rule.stamp} size={32} />
            </button>
          </Tooltip>
        ))}
      </div>
      <ArtPicker
        art={art}
        hint="Drag for several. Ctrl+click adds"
        selected={new Set(shown.map(({ cell }) => tileIdOf(cell)))}
        onPress={onPress}
      />
    </Section>
  )
}
