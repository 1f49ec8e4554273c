import { expect, type Page } from '@playwright/test'

export const coinsOn = (page: Page) => page.getByRole('status', { name: 'Coins', exact: true })

/** Holds a key down until the coin counter reads `coins`. */
export async function holdUntilCoins(page: Page, key: string, coins: string | RegExp) {
  await page.keyboard.down(key)
  await expect(coinsOn(page)).toHaveText(coins)
  await page.keyboard.up(key)
}

/** A file of the tower game. */
export function towerFile(map: string[], name = 'Tower') {
  return JSON.stringify({ name, color: { wall: '#8a5a44', platform: '#c9c6c0', stroke: '#1d1620' }, map })
}
