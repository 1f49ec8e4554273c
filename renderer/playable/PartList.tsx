import { Grid2x2, Shapes } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { plannedProperties, type Plan } from '../../shared/edit/playable/plan'
import { propertiesOf, type TypeProperties } from '../../shared/edit/playable/suggestProperties'
import type { Suggestions, TileGroup } from '../../shared/edit/playable/suggestRoles'
import type { LayerUse, Survey, TileUse } from '../../shared/edit/playable/survey'
import { formatCount } from '../../shared/level/limits'
import { ROLE_TABLE, type Role } from '../../shared/level/role'
import { tileIndexOf } from '../../shared/level/sheetIds'
import { RolePropertyField } from '../objects/types/RolePropertyField'
import { BADGE_INK, ROLE_BADGES } from '../tiles/roleBadges'
import { TileThumb } from '../tiles/TileThumb'
import { Button } from '../widgets/Button'
import { PartRow } from './PartRow'
import styles from './playable.module.css'

interface PartListProps {
  readonly survey: Survey
  readonly suggestions: Suggestions
  readonly plan: Plan
  /** The keys of the tiles that are singled out, or of the row that was pointed at. */
  readonly picked: readonly string[]
  readonly onPick: (keys: readonly string[]) => void
  readonly onHover: (keys: readonly string[] | null) => void
  readonly onRoles: (keys: readonly string[], role: Role | undefined) => void
  readonly onProperties: (className: string, chosen: TypeProperties) => void
}

const FIRST_TILES = 20

const counted = (count: number, noun: string): string =>
  `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`

function Picture({
  of,
  icon: Icon,
}: {
  readonly of?: Pick<TileUse, 'tileset' | 'tileId'>
  readonly icon: typeof Shapes
}): ReactNode {
  return of ? (
    <TileThumb tileset={of.tileset} tileId={of.tileId} />
  ) : (
    <Icon size={32} className={styles.plain} />
  )
}

function TileGroupRow({ group, ...list }: PartListProps & { readonly group: TileGroup }): ReactNode {
  const { suggestions, plan, picked, onPick, onHover, onRoles } = list
  const [showsAll, setShowsAll] = useState(false)
  const { name, tiles } = group
  const chosen = tiles.filter(({ key }) => picked.includes(key))
  const keys = (chosen.length > 0 ? chosen : tiles).map(({ key }) => key)
  const [role, ...others] = new Set(keys.map((key) => plan.roles.get(key)))
  const isMixed = new Set(tiles.map(({ key }) => plan.roles.get(key))).size > 1
  const shown = tiles.filter((tile, i) => showsAll || i < FIRST_TILES || chosen.includes(tile))
  const uses = tiles.reduce((sum, { count }) => sum + count, 0)
  return (
    <PartRow
      name={name[0]!.toUpperCase() + name.slice(1)}
      kind="tiles"
      detail={
        chosen.length > 0 && chosen.length < tiles.length
          ? `${chosen.length} of ${tiles.length} tiles chosen`
          : `Used ${uses === 1 ? 'once' : counted(uses, 'time')}`
      }
      picture={<Picture of={chosen[0] ?? tiles[0]} icon={Grid2x2} />}
      mode={plan.mode}
      role={others.length > 0 ? null : role}
      hint={suggestions.hints.get(keys[0]!)}
      isPicked={chosen.length > 0}
      onRole={(to) => onRoles(keys, to)}
      onHover={(isOver) => onHover(isOver ? keys : null)}
    >
      {tiles.length > 1 && (
        <div className={styles.tiles}>
          {shown.map(({ key, tileset, tileId }) => {
            const own = plan.roles.get(key)!
            const isChosen = picked.includes(key)
            return (
              <button
                key={key}
                type="button"
                aria-label={`Tile ${tileIndexOf(tileset, tileId)} of ${tileset.name}: ${ROLE_TABLE[own].title}`}
                aria-pressed={isChosen}
                onClick={() =>
                  onPick(
                    chosen
                      .map((tile) => tile.key)
                      .filter((other) => other !== key)
                      .concat(isChosen ? [] : key),
                  )
                }
                onPointerEnter={() => onHover([key])}
                onPointerLeave={() => onHover(keys)}
              >
                <TileThumb tileset={tileset} tileId={tileId} size={28} />
                {isMixed && (
                  <i style={{ background: ROLE_BADGES[own].color, color: BADGE_INK }}>
                    {ROLE_BADGES[own].sign}
                  </i>
                )}
              </button>
            )
          })}
          {shown.length < tiles.length && (
            <Button variant="quiet" onClick={() => setShowsAll(true)}>
              {tiles.length - shown.length} more
            </Button>
          )}
        </div>
      )}
    </PartRow>
  )
}

function Parts({
  title,
  note,
  children,
}: {
  readonly title: string
  readonly note?: string
  readonly children: ReactNode[]
}): ReactNode {
  return (
    children.length > 0 && (
      <section>
        <h3 className={styles.heading}>
          {title} <span>{note}</span>
        </h3>
        <ul aria-label={title}>{children}</ul>
      </section>
    )
  )
}

/** All that can take a role. What lies only on layers that have one is left out, since it would have no effect. */
export function PartList(props: PartListProps): ReactNode {
  const { survey, suggestions, plan, picked, onHover, onRoles, onProperties } = props
  const isFree = ({ key, placed }: LayerUse): boolean =>
    !plan.roles.get(key) && !placed.groups.some(({ role }) => role)
  const counts = ({ layers }: { readonly layers: ReadonlySet<LayerUse> }): boolean => [...layers].some(isFree)
  const rowOf = (key: string) => ({
    mode: plan.mode,
    role: plan.roles.get(key),
    hint: suggestions.hints.get(key),
    isPicked: picked.includes(key),
    onRole: (role: Role | undefined) => onRoles([key], role),
    onHover: (isOver: boolean) => onHover(isOver ? [key] : null),
  })
  return (
    <div className={styles.parts}>
      <Parts title="Objects" note="by class">
        {survey.classes.filter(counts).map((use) => (
          <PartRow
            key={use.key}
            {...rowOf(use.key)}
            name={use.name}
            kind="class"
            detail={counted(use.objects.length, 'object')}
            picture={<Picture of={use.picture} icon={Shapes} />}
          >
            <RolePropertyField
              typeName={use.name}
              role={plan.roles.get(use.key)!}
              chosen={plannedProperties(survey, plan, use)}
              properties={propertiesOf(use)}
              onChange={(chosen) => onProperties(use.name, chosen)}
            />
          </PartRow>
        ))}
      </Parts>
      <Parts title="Tiles" note="Click some of a group to give them a role of their own.">
        {suggestions.groups
          .map((group) => ({ ...group, tiles: group.tiles.filter(counts) }))
          .filter(({ tiles }) => tiles.length > 0)
          .map((group) => (
            <TileGroupRow key={group.tiles[0]!.key} {...props} group={group} />
          ))}
      </Parts>
      <Parts title="Layers" note="A layer’s role overrides all that is on it.">
        {survey.layers
          .filter(({ key, dressed }) => dressed === 0 || plan.mode === 'walk' || plan.roles.get(key))
          .toReversed()
          .map(({ key, placed: { layer }, tiles, objects, dressed }) => (
            <PartRow
              key={key}
              {...rowOf(key)}
              name={layer.name || 'Unnamed'}
              kind="layer"
              only={dressed > 0 ? 'floor' : undefined}
              noRole={dressed > 0 ? 'None' : layer.type === 'tiles' ? 'By its tiles' : 'By its objects'}
              detail={
                dressed > 0
                  ? 'Made by rules'
                  : layer.type === 'tiles'
                    ? `${counted(tiles.size, 'kind')} of tile`
                    : counted(objects.length, 'object')
              }
              picture={<Picture of={survey.tiles.find((tile) => tiles.has(tile))} icon={Shapes} />}
            />
          ))}
      </Parts>
    </div>
  )
}
