// Redraws the committed PNGs: npx tsx resources/art/build.ts
import { readFileSync, writeFileSync } from 'node:fs'
import { createCanvas, loadImage } from '@napi-rs/canvas'
import { heightSheet } from './heightSheet'
import { avatarSheet, tileSheet } from './sheets'
import type { Sprite } from './Sprite'

const ICON_SIZE = 1024

const resource = (name: string): URL => new URL(`../${name}`, import.meta.url)

function pngOf(sprite: Sprite): Buffer {
  const canvas = createCanvas(sprite.width, sprite.height)
  const context = canvas.getContext('2d')
  for (let y = 0; y < sprite.height; y++) {
    for (let x = 0; x < sprite.width; x++) {
      const color = sprite.get(x, y)
      if (!color) continue
      context.fillStyle = color
      context.fillRect(x, y, 1, 1)
    }
  }
  return canvas.toBuffer('image/png')
}

async function iconPng(): Promise<Buffer> {
  const canvas = createCanvas(ICON_SIZE, ICON_SIZE)
  canvas.getContext('2d').drawImage(await loadImage(readFileSync(resource('icon.svg'))), 0, 0)
  return canvas.toBuffer('image/png')
}

writeFileSync(resource('belfry-tiles.png'), pngOf(tileSheet()))
writeFileSync(resource('belfry-avatar.png'), pngOf(avatarSheet()))
writeFileSync(resource('belfry-heights.png'), pngOf(heightSheet()))
writeFileSync(resource('icon.png'), await iconPng())
