import { Toolbar } from 'radix-ui'
import type { ReactNode } from 'react'
import { tileOfWangColor } from '../../../shared/edit/tilesets/wangSets'
import type { Tileset } from '../../../shared/level/tileset'
import { chooseTerrain, useChoice } from '../../state/brush'
import { classNames } from '../../widgets/classNames'
import { Swatch } from './Swatch'
import styles from './tiles.module.css'

export function TerrainSwatches({ tileset }: { readonly tileset: Tileset }): ReactNode {
  const { terrain } = useChoice()
  const { slot, wangSets } = tileset
  const swatches = wangSets.flatMap((set, index) =>
    set.colors.map(({ name }, i) => (
      <Swatch
        key={`${index} ${i}`}
        captioned
        name={name || set.name}
        tileset={tileset}
        tileId={tileOfWangColor(set, i + 1)}
        chosen={terrain?.slot === slot && terrain.wangSetIndex === index && terrain.colour === i + 1}
        onClick={() => chooseTerrain(slot, index, i + 1)}
      />
    )),
  )
  if (swatches.length === 0) return null
  return (
    <Toolbar.Root className={classNames(styles.swatches, styles.terrains)} aria-label="Terrains">
      {swatches}
    </Toolbar.Root>
  )
}
