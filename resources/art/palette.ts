/** `#rrggbb`. */
export type Color = string

/** Dark to light. Every ramp leans to violet in shadow and to yellow in light, which keeps them in tune. */
export type Ramp = readonly [Color, Color, Color, Color, Color, Color]

export const INK = '#261a30'
export const WHITE = '#fffbec'

export const STONE: Ramp = ['#38344f', '#595a78', '#7f86a1', '#a4adc2', '#c5cdda', '#eaefee']
export const FLAGSTONE: Ramp = ['#574049', '#7d5f57', '#9f7f68', '#bb9b77', '#d3b78b', '#ecd8a9']
export const WOOD: Ramp = ['#42252f', '#673a35', '#8d583d', '#b07a4b', '#cd9d61', '#e7c283']
export const BRICK: Ramp = ['#482138', '#742f40', '#9e433f', '#bf5c47', '#d97f59', '#eeab7b']
export const SAND: Ramp = ['#84604f', '#ab8460', '#cba973', '#e2c688', '#efdba2', '#faf0cb']
export const LEAF: Ramp = ['#1b303e', '#224e49', '#2f6e4b', '#4a914c', '#79b354', '#b4d56c']
export const GRASS: Ramp = ['#35604a', '#50834d', '#6f9c55', '#8db15e', '#adc76d', '#cfe08a']
export const WATER: Ramp = ['#263a69', '#2d5a91', '#3879ae', '#4c9ac3', '#80c5d8', '#daf3ec']
export const TEAL: Ramp = ['#22404f', '#2d6570', '#448f8c', '#6db3a2', '#a1d2b8', '#dcefd2']
export const GOLD: Ramp = ['#733a2e', '#b4652c', '#e09632', '#f6c348', '#ffe585', '#fffbdc']
export const CRIMSON: Ramp = ['#4a1d3d', '#7d2846', '#ad3a4c', '#d4534f', '#ee8064', '#fcb78c']
export const PLUM: Ramp = ['#35234d', '#54347a', '#7a4ba0', '#a26cc0', '#c99ad8', '#efd0ee']
export const SKIN: Ramp = ['#6e3b40', '#a95f53', '#d98c6c', '#f2b48a', '#fcd3a8', '#ffedd0']
export const GREY: Ramp = ['#555555', '#808080', '#a4a4a4', '#c2c2c2', '#dadada', '#f0f0f0']

export function mix(from: Color, to: Color, amount: number): Color {
  const channels = [1, 3, 5].map((at) => {
    const [a, b] = [parseInt(from.slice(at, at + 2), 16), parseInt(to.slice(at, at + 2), 16)]
    return Math.round(a + (b - a) * amount)
  })
  return `#${channels.map((value) => value.toString(16).padStart(2, '0')).join('')}`
}

/** A ramp's colour at a tone from 0 to 5. Tones between its steps keep large surfaces calm. */
export function shade(ramp: Ramp, tone: number): Color {
  const clamped = Math.min(5, Math.max(0, tone))
  return mix(ramp[Math.floor(clamped)]!, ramp[Math.ceil(clamped)]!, clamped % 1)
}

/** A pixel map's key in which the digits 0 to 5 are a ramp's tones. */
export function digits(ramp: Ramp): Record<string, Color> {
  return Object.fromEntries(ramp.entries())
}
