import { readdirSync, readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { expect, test } from 'vitest'
import { nodeHost } from '../../../electron/cli/nodeHost'
import { mergeLevels } from '../../merge/mergeLevels'
import { levelFormatOf } from '../detectFormat'
import { readFrom, writeAs } from '../testing/memoryHost'

const ROOT = resolve('../shared/corpus/tiled')
const files = readdirSync(ROOT, { recursive: true, encoding: 'utf8' }).filter((name) =>
  /\.(?:tmx|tmj|json)$/i.test(name),
)
const formats = await Promise.all(
  files.map((name) => levelFormatOf({ path: name, bytes: readFileSync(`${ROOT}/${name}`) })),
)

test.each(files.filter((_, i) => formats[i]))(
  '%s is the same map after .belfry, level JSON and a merge',
  async (name) => {
    const path = `${ROOT}/${name}`
    const write = async (level, format) => (await writeAs(level, format, { path }, nodeHost)).text
    const open = async (content) => (await readFrom(content, path, nodeHost)).level
    const level = await open(readFileSync(path))
    const json = await write(level, 'level')
    expect(await write(await open(await write(level, 'belfry')), 'level')).toBe(json)
    expect(await write(await open(json), 'level')).toBe(json)
    const merged = mergeLevels(level, level, await open(readFileSync(path)))
    expect([await write(merged.level, 'level'), merged.conflicts]).toEqual([json, []])
  },
)
