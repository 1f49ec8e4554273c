import { ImagePlus } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { isOwnArt } from '../../shared/level/builtInTiles'
import { slotOf } from '../../shared/level/cell'
import { rulesOf } from '../../shared/level/rules'
import type { Tileset } from '../../shared/level/tileset'
import { holdsValues } from '../../shared/level/values'
import { CommandButton } from '../editor/commands/CommandButton'
import { TileCanvas } from '../tiles/TileCanvas'
import type { TileDrag, TilePress } from '../tiles/tilePress'
import { Empty } from '../widgets/Empty'
import { Select } from '../widgets/Select'
import type { Editing } from './ruleEditor'
import styles from './rules.module.css'

interface Art {
  readonly offered: readonly Tileset[]
  readonly tileset: Tileset | undefined
  readonly choose: (slot: number) => void
}

/** Starts on the tileset of `cell`, else on one that the rules use, else on the newest of the designer's own. */
export function useArt(
  { level, set }: Editing,
  cell = rulesOf(set).flatMap(({ choices }) => choices)[0]?.[0]?.cell,
): Art {
  const [slot, choose] = useState(cell === undefined ? undefined : slotOf(cell))
  const offered = level.tilesets.filter((tileset) => !holdsValues(tileset))
  return {
    offered,
    choose,
    tileset: offered.find((each) => each.slot === slot) ?? offered.findLast(isOwnArt) ?? offered[0],
  }
}

interface ArtPickerProps {
  readonly art: Art
  readonly hint: string
  /** Tile ids. */
  readonly selected: ReadonlySet<number>
  readonly onPress: (press: TilePress, tileset: Tileset) => TileDrag | void
}

export function ArtPicker({
  art: { offered, tileset, choose },
  hint,
  selected,
  onPress,
}: ArtPickerProps): ReactNode {
  const [tileWidth, setTileWidth] = useState<number | null>(null)
  if (!tileset)
    return (
      <Empty
        icon={ImagePlus}
        title="No tiles yet"
        action={<CommandButton id="tileset.addSheet">Add a sheet…</CommandButton>}
      />
    )
  return (
    <div className={styles.art}>
      <div className={styles.line}>
        <Select
          label="Tileset for rules"
          value={tileset.slot}
          options={offered.map(({ slot, name }) => ({ value: slot, label: name || 'Unnamed' }))}
          onChange={choose}
        />
        <CommandButton small id="tileset.addSheet" />
      </div>
      <TileCanvas
        key={tileset.slot}
        label="Tiles for rules"
        hint={hint}
        tileset={tileset}
        largestTile={48}
        tileWidth={tileWidth}
        onTileWidth={setTileWidth}
        selected={selected}
        reveal={selected.values().next().value}
        pressOnArrows={false}
        decorate={() => {}}
        onPress={(press) => onPress(press, tileset)}
      />
    </div>
  )
}
