import { ChevronRight } from 'lucide-react'
import { Toolbar } from 'radix-ui'
import { Fragment, type ReactNode } from 'react'
import { flushSync } from 'react-dom'
import { BUILT_IN_TYPES, nameInLevel } from '../../../shared/edit/objects/objectKinds'
import { BUILT_IN_SLOT, BUILT_IN_TILESET, MATERIALS, type Material } from '../../../shared/level/builtInTiles'
import { makeCell } from '../../../shared/level/cell'
import type { PlayMode } from '../../../shared/level/level'
import {
  ABILITY_ROLES,
  LEDGE_ROLES,
  MONSTER_ROLES,
  PUZZLE_ROLES,
  type Role,
} from '../../../shared/level/role'
import { defineState } from '../../editor/defineState'
import { useEditor, useEditorState, useLevel } from '../../editor/useEditor'
import { chooseKind, useChosenKind } from '../../objects/types/chooseKind'
import { useChoice } from '../../painting/brush'
import { Swatch } from '../../tiles/Swatch'
import { Swatches } from '../../tiles/Swatches'
import { collectTile, takeStamp } from './palette'
import styles from '../../tiles/tiles.module.css'

interface Group {
  readonly title: string
  readonly roles: readonly Role[]
  /** It stays out of the way until it is asked for. */
  readonly folds?: true
  readonly mode?: PlayMode
}

/** It is the ground of a level that is walked in, and only the backdrop of a platformer, whose parts come first. */
const SCENERY: readonly Group[] = [
  { title: 'Floors and water', roles: ['floor', 'ramp', 'water'] },
  { title: 'Nature and props', roles: ['prop'] },
]

const GROUPS: readonly Group[] = [
  { title: 'Walls', roles: ['wall'] },
  ...SCENERY.map((group) => ({ ...group, mode: 'walk' as const })),
  { title: 'Things', roles: ['ladder', 'coin', 'start', 'exit', ...MONSTER_ROLES] },
  {
    title: 'Platformer parts',
    roles: ['oneWay', 'slopeUp', 'slopeDown', 'spring', ...ABILITY_ROLES],
    mode: 'platform',
  },
  { title: 'Lifts, ledges and tunnels', roles: ['lift', ...LEDGE_ROLES, 'tunnel'], mode: 'platform' },
  ...SCENERY.map((group) => ({ ...group, mode: 'platform' as const })),
  {
    title: 'Keys, doors and hazards',
    roles: [...PUZZLE_ROLES.filter((role) => role !== 'tunnel'), 'hazard', 'checkpoint'],
    folds: true,
  },
]

const unfoldedState = defineState<Readonly<Record<string, boolean>>>(() => ({}))

/** The built-in tileset: one swatch a material, whose shapes and variants the brush chooses by itself. */
export function MaterialPalette(): ReactNode {
  const editor = useEditor()
  const { cells, terrain } = useChoice()
  const kind = useChosenKind()
  const levelMode = useLevel(({ mode }) => mode)
  const unfolded = useEditorState(unfoldedState)
  const terrainTile =
    terrain?.slot === BUILT_IN_SLOT ? BUILT_IN_TILESET.wangSets[terrain.wangSetIndex]?.tileId : -1

  function swatch({ name, tileId }: Material): ReactNode {
    const cell = makeCell(BUILT_IN_SLOT, tileId)
    const type = BUILT_IN_TYPES.find((each) => each.cell === cell)
    const isPainted = cells.has(cell) || tileId === terrainTile
    return (
      <Swatch
        key={name}
        name={name}
        tileset={BUILT_IN_TILESET}
        tileId={tileId}
        chosen={kind === null ? isPainted : type !== undefined && kind === nameInLevel(editor.level, type)}
        onClick={({ ctrlKey, metaKey }) =>
          type
            ? chooseKind(editor, nameInLevel(editor.level, type))
            : ctrlKey || metaKey
              ? collectTile(editor, cell)
              : takeStamp(editor, [[cell]])
        }
      />
    )
  }

  return (
    <Swatches className={styles.materials} aria-label="Materials">
      {GROUPS.filter(({ mode = levelMode }) => mode === levelMode).map(({ title, roles, folds }) => {
        const isOpen = !folds || (unfolded[title] ?? false)
        return (
          <Fragment key={title}>
            <h3 className={styles.heading}>
              {folds ? (
                <Toolbar.Button
                  className={styles.fold}
                  aria-expanded={isOpen}
                  onClick={({ currentTarget }) => {
                    flushSync(() => editor.set(unfoldedState, { [title]: !isOpen }))
                    currentTarget.parentElement!.nextElementSibling?.scrollIntoView({ block: 'nearest' })
                  }}
                >
                  {title}
                  <ChevronRight size={12} />
                </Toolbar.Button>
              ) : (
                title
              )}
            </h3>
            {isOpen && (
              <div className={styles.swatches}>
                {Object.values(MATERIALS)
                  .filter(({ role }) => roles.includes(role))
                  .map(swatch)}
              </div>
            )}
          </Fragment>
        )
      })}
    </Swatches>
  )
}
