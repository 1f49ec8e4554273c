import { readFileSync } from 'node:fs'
import { resolve } from 'pathe'
import { expect, test } from 'vitest'
import { nodeHost } from '../../electron/cli/nodeHost'
import { readLevel } from '../../shared/formats/readLevel'
import { writeAs } from '../../shared/formats/testing/memoryHost'
import { getCell } from '../../shared/level/cellGrid'
import { createGame } from './index'

const EXAMPLES = resolve('../shared/corpus/tiled/tiled/examples')

test.each(['level', 'belfry'])(
  "a terrain painted on Tiled's desert gets its edges, from %s",
  async (format) => {
    const path = `${EXAMPLES}/desert.tmx`
    const { level } = await readLevel({ path, bytes: readFileSync(path) }, nodeHost)
    const { bytes } = await writeAs(level, format, { path: resolve('desert') }, nodeHost)
    const game = await createGame(bytes)
    const around = () => [-1, 0, 1].map((step) => getCell(game.session.level.layers[0].cells, 2 + step, 20))
    const before = around()
    game.paint({ x: 2, y: 20 }, { tileset: 'Desert', terrain: 'Brick' }, { layer: 'Ground' })
    expect(new Set([...around(), ...before]).size).toBe(new Set(before).size + 3)
    expect(game.warnings).toEqual([])
  },
)
