import { statSync } from 'node:fs'
import { join } from 'node:path'
import { benchMap } from './maps'
import { belfry, race } from './processes'
import { report, rounded } from './report'

export const versus = (ours: number, theirs: number, unit: string) =>
  `${rounded(ours)} against ${rounded(theirs)} ${unit}`

export function benchExport(folder: string) {
  for (const [encoding, speed, memory] of [
    ['csv', 5, 1 / 4],
    ['zlib', 2, 2 / 3],
  ] as const) {
    const map = benchMap(folder, 2048, { encoding })
    const [ours, tiled] = race(3, belfry('export', map, join(folder, 'ours.tmj')), [
      'tiled',
      '--export-map',
      'json',
      map,
      join(folder, 'tiled.json'),
    ])
    report(
      `TMX (${encoding}) to TMJ, 2048²: speed over Tiled's`,
      tiled.ms / ours.ms,
      '×',
      versus(ours.ms, tiled.ms, 'ms'),
      { atLeast: speed },
    )
    report(
      `TMX (${encoding}) to TMJ, 2048²: memory over Tiled's`,
      ours.mb / tiled.mb,
      '×',
      versus(ours.mb, tiled.mb, 'MB'),
      { atMost: memory },
    )
  }
}

export function benchPicture(folder: string) {
  const [map, ourFile, theirFile] = [
    benchMap(folder, 256),
    join(folder, 'ours.png'),
    join(folder, 'theirs.png'),
  ]
  const [ours, theirs] = race(3, belfry('export', map, ourFile, '--no-shadows'), [
    'tmxrasterizer',
    map,
    theirFile,
  ])
  const [ourSize, theirSize] = [ourFile, theirFile].map((file) => statSync(file).size / 2 ** 20)
  report(
    "PNG of 256²: speed over tmxrasterizer's",
    theirs.ms / ours.ms,
    '×',
    versus(ours.ms, theirs.ms, 'ms'),
    { atLeast: 2 },
  )
  report(
    "PNG of 256²: memory over tmxrasterizer's",
    ours.mb / theirs.mb,
    '×',
    versus(ours.mb, theirs.mb, 'MB'),
    { atMost: 1 },
  )
  report(
    "PNG of 256²: file size over tmxrasterizer's",
    ourSize / theirSize,
    '×',
    versus(ourSize, theirSize, 'MB'),
    { atMost: 1.5 },
  )
}

export function benchStart(folder: string) {
  const map = benchMap(folder, 32)
  const copyAs = (format: string) => {
    const copy = join(folder, `small-input.${format}`)
    race(1, belfry('export', map, copy, '--format', format))
    return copy
  }
  for (const [name, input] of [
    ['.belfry', copyAs('belfry')],
    ['text map', copyAs('txt')],
    ['tower', copyAs('tower')],
    ['TMX', map],
  ]) {
    const [ours, node] = race(21, belfry('export', input, join(folder, 'small.json')), [
      process.execPath,
      '-e',
      '0',
    ])
    report(
      `Small ${name} to level JSON: time over node -e 0`,
      ours.ms / node.ms,
      '×',
      versus(ours.ms, node.ms, 'ms'),
    )
  }
}

export function benchGrowth(folder: string) {
  const steps = {
    'TMX to .belfry': (size) => [benchMap(folder, size), join(folder, `${size}.belfry`)],
    '.belfry to TMX': (size) => [join(folder, `${size}.belfry`), join(folder, `${size}-again.tmx`)],
    '.belfry to level JSON': (size) => [join(folder, `${size}.belfry`), join(folder, `${size}.json`)],
  }
  for (const [name, files] of Object.entries(steps)) {
    const [small, large] = race(3, belfry('export', ...files(1024)), belfry('export', ...files(4096)))
    report(`${name}: time at 4096² over 1024²`, large.ms / small.ms, '×', versus(large.ms, small.ms, 'ms'), {
      atMost: 20,
    })
  }
}
