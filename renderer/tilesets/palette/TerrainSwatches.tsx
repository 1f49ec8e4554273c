import { useMemo, type ReactNode } from 'react'
import { tileOfWangColor } from '../../../shared/edit/tilesets/wangSets'
import type { Tileset } from '../../../shared/level/tileset'
import { useEditor } from '../../editor/useEditor'
import { chooseTerrain, useChoice } from '../../painting/brush'
import { Swatch } from '../../tiles/Swatch'
import { Swatches } from '../../tiles/Swatches'
import { classNames } from '../../widgets/classNames'
import styles from '../../tiles/tiles.module.css'

/** One swatch for each of a tileset's terrains that has tiles to paint with. */
export function TerrainSwatches({ tileset }: { readonly tileset: Tileset }): ReactNode {
  const editor = useEditor()
  const { terrain } = useChoice()
  const { slot, wangSets } = tileset
  const terrains = useMemo(
    () =>
      wangSets
        .flatMap((set, index) =>
          set.colors.map(({ name }, i) => ({
            name: name || set.name,
            index,
            color: i + 1,
            tileId: tileOfWangColor(set, i + 1),
          })),
        )
        .filter(({ tileId }) => tileId >= 0),
    [wangSets],
  )
  if (terrains.length === 0) return null
  return (
    <Swatches className={classNames(styles.swatches, styles.terrains)} aria-label="Terrains">
      {terrains.map(({ name, index, color, tileId }) => (
        <Swatch
          key={`${index} ${color}`}
          captioned
          name={name}
          tileset={tileset}
          tileId={tileId}
          chosen={terrain?.slot === slot && terrain.wangSetIndex === index && terrain.colour === color}
          onClick={() => chooseTerrain(editor, slot, index, color)}
        />
      ))}
    </Swatches>
  )
}
