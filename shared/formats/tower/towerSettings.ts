import { DEFAULT_LIGHT, DEFAULT_TOWER_COLORS } from '../../level/createLevel'
import { LIGHTS, type Level, type TowerColors } from '../../level/level'

export type TowerFields = Readonly<Record<string, unknown>>

export const COLOR_KEYS = ['wall', 'platform', 'stroke'] as const

/** `#rrggbb` or `#rgb`, as `#rrggbb` in lower case; `null` for anything else. */
export function hexColor(value: unknown): string | null {
  if (typeof value !== 'string' || !/^#(?:[\da-f]{3}){1,2}$/i.test(value)) return null
  return (value.length === 4 ? value.replaceAll(/\w/g, '$&$&') : value).toLowerCase()
}

/** What a tower file's keys, all but `map`, make of a level. */
export function towerSettings({
  name,
  color,
  light,
}: TowerFields): Pick<Level, 'name' | 'wrap' | 'mode' | 'light'> & { towerColors: TowerColors } {
  const colorOf = (key: keyof TowerColors): string =>
    hexColor((color as TowerFields | null | undefined)?.[key]) ?? DEFAULT_TOWER_COLORS[key]
  return {
    name: typeof name === 'string' ? name : 'Untitled',
    wrap: true,
    mode: 'platform',
    light: LIGHTS.find((corner) => corner === light) ?? DEFAULT_LIGHT,
    towerColors: { wall: colorOf('wall'), platform: colorOf('platform'), stroke: colorOf('stroke') },
  }
}
