import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'

const [dark, light] = readFileSync(new URL('tokens.css', import.meta.url), 'utf8')
  .split("[data-theme='light']")
  .map((block) =>
    Object.fromEntries(
      [...block.matchAll(/--([\w-]+): #([\da-f]{6});/g)].map(([, name, hex]) => [name, hex]),
    ),
  )

/** WCAG 2's relative luminance. */
function luminance(hex) {
  const [red, green, blue] = [...Buffer.from(hex, 'hex')]
    .map((byte) => byte / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4))
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue
}

function contrast(a, b) {
  const [low, high] = [luminance(a), luminance(b)].sort((x, y) => x - y)
  return (high + 0.05) / (low + 0.05)
}

const SURFACES = ['frame', 'panel', 'raised', 'field', 'accent-soft']

describe.each([
  ['dark', dark],
  ['light', light],
])('the %s theme', (_, tokens) => {
  const tooFaint = (ink, surfaces, least) =>
    surfaces.filter((surface) => contrast(tokens[ink], tokens[surface]) < least)

  test.each(['text', 'text-muted', 'accent-text', 'danger', 'warning', 'success'])(
    '%s meets AA on every surface',
    (ink) => {
      expect(tooFaint(ink, SURFACES, 4.5)).toEqual([])
    },
  )

  test('filled buttons, focus rings and edges stand out', () => {
    expect(tooFaint('on-accent', ['accent', 'accent-hover'], 4.5)).toEqual([])
    expect(tooFaint('danger', ['danger-soft'], 4.5)).toEqual([])
    expect(tooFaint('focus', SURFACES, 3)).toEqual([])
    expect(tooFaint('control-edge', ['panel', 'raised'], 3)).toEqual([])
  })
})
