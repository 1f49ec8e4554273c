import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { createCanvas } from '@napi-rs/canvas'
import { expect, onTestFinished, test } from 'vitest'
import { runTiled } from '../tiled/testing/corpus'
import { SHEET, tmx } from '../tiled/testing/project'
import { asTiledWrites, tiledGame } from './testing/tiledGame'

const mapOf = (gids) => tmx(`${SHEET}<layer width="2" height="1"><data encoding="csv">${gids}</data></layer>`)

function colouredSheet() {
  const canvas = createCanvas(64, 64)
  const context = canvas.getContext('2d')
  for (let id = 0; id < 4; id++) {
    context.fillStyle = `hsl(${90 * id}, 80%, 50%)`
    context.fillRect(16 * id, 0, 16, 16)
  }
  return canvas.encodeSync('png')
}

test("Tiled draws a world of patterns as it draws Belfry's list of the same maps", async () => {
  const scratch = mkdtempSync(`${tmpdir()}/belfry-`)
  onTestFinished(() => rmSync(scratch, { recursive: true }))
  const pattern = {
    regexp: String.raw`m(-?\d+)_(\d+)\.tmx`,
    multiplierX: 40,
    multiplierY: -16,
    offsetX: 7,
    mapWidth: 32,
  }
  const game = tiledGame({
    '/game/tiles.png': colouredSheet(),
    '/game/game.world': asTiledWrites({ maps: [{ fileName: 'a.tmx', x: 0, y: 30 }], patterns: [pattern] }),
    '/game/a.tmx': mapOf('1,2'),
    '/game/m-1_00.tmx': mapOf('2,3'),
    '/game/m2_1.tmx': mapOf('3,4'),
  })
  await game.save((await game.open()).project, { path: '/game/listed.world', from: null })
  expect(game.jsonOf('/game/listed.world').maps).toHaveLength(3)
  mkdirSync(`${scratch}/game`)
  for (const [path, content] of Object.entries(game.files)) writeFileSync(scratch + path, content as string)
  const pictures = []
  for (const name of ['game', 'listed']) {
    await runTiled('tmxrasterizer', [`${scratch}/game/${name}.world`, `${scratch}/${name}.png`], scratch)
    pictures.push(readFileSync(`${scratch}/${name}.png`))
  }
  expect(pictures[1]).toEqual(pictures[0])
})
