import type { PlayMode } from '../../level/level'
import type { Property } from '../../level/property'
import type { Role } from '../../level/role'

/** A role that some evidence points to, and that evidence in a few words. */
export interface Hint {
  readonly role: Role
  readonly reason: string
}

/** `BigRedKey2` and `big_red-key` are both `big red key`. */
export function wordsOf(name: string): string {
  const words = name.replaceAll(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ').match(/\p{L}+/gu) ?? []
  return words.join(' ').toLowerCase()
}

/** Matches any of the phrases as whole words, in the plural too, and with or without their own spaces. */
export function anyOf(phrases: string): RegExp {
  return new RegExp(`\\b(${phrases.replaceAll(', ', '|').replaceAll(' ', ' ?')})(e?s)?\\b`)
}

const DECORATION = anyOf(
  'deco, decor, decoration, decorative, detail, shadow, shading, light, lighting, parallax, sky, cloud, foreground, fg, ' +
    'fringe, overhead, overlay, above, roof, canopy, fog, particle, effect, camera, ui, hud, label, secret area',
)
const SOLID =
  'collision, collider, collide, collidable, solid, blocked, blocking, blocker, impassable, unwalkable'

/** The first row that matches wins, so `wall shadows` are decoration and a `door key` is a key. */
const NAMES: readonly (readonly [words: RegExp, role: Role, onlyIn?: PlayMode])[] = [
  [DECORATION, 'none'],
  [anyOf('background, backdrop, bg, back'), 'none', 'platform'],
  [anyOf('double jump'), 'doubleJump', 'platform'],
  [anyOf('wall jump'), 'wallJump', 'platform'],
  [anyOf('dash'), 'dash', 'platform'],
  [anyOf('lift, elevator, moving platform, moving plat, moving block, mover'), 'lift', 'platform'],
  [anyOf('crumble, crumbling, crumbly, collapsing, fragile, falling platform'), 'crumble', 'platform'],
  [anyOf('blink, blinking, disappearing, vanishing, phasing'), 'blink', 'platform'],
  [/\b(conveyor|conveyer|belt|treadmill)s? left\b|\bleft (conveyor|conveyer|belt)/, 'conveyLeft', 'platform'],
  [anyOf('conveyor, conveyer, treadmill'), 'conveyRight', 'platform'],
  [anyOf('one way, jump through, jump thru, pass through, semi solid, floating'), 'oneWay', 'platform'],
  [anyOf('check point, save point, saver, respawn, bonfire'), 'checkpoint'],
  [anyOf('slime, blob'), 'slime', 'platform'],
  [anyOf('bat, fly, bird, bee, ghost'), 'fly', 'platform'],
  [anyOf('snail, enemy, enemie, monster, mob'), 'snail', 'platform'],
  [anyOf('enemy, enemie, monster, mob, npc'), 'none'],
  [anyOf('exit, goal, finish, level end, end point, stairs down'), 'exit'],
  [anyOf('player, hero, start, spawn, spawn point, entrance'), 'start'],
  [anyOf('small key'), 'smallKey'],
  [anyOf('key, keycard'), 'key'],
  [anyOf('toggle'), 'toggle'],
  [anyOf('switch, button, lever, pressure plate'), 'switch'],
  [anyOf('door, gate, portcullis'), 'door'],
  [anyOf('lock, padlock'), 'lock'],
  [anyOf('teleport, teleporter, portal, warp'), 'teleport'],
  [/^tunnel( mouth)?$/, 'tunnel', 'platform'],
  [anyOf('spike, lava, hazard, trap, acid, saw, kill, death, deadly, damage, hurt, danger'), 'hazard'],
  [anyOf('spring, trampoline, bouncer, jump pad'), 'spring', 'platform'],
  [anyOf('ladder, vine, rope, climbable'), 'ladder', 'platform'],
  [
    anyOf('coin, gem, diamond, gold, star, treasure, chest, pickup, collectible, collectable, loot, item'),
    'coin',
  ],
  [anyOf('slippery, slippy, icy, ice block, ice floor, ice platform'), 'slippery', 'platform'],
  [/^ice$/, 'slippery', 'platform'],
  [anyOf(`${SOLID}, wall, brick, obstacle, cliff, fence, building, bound, boundary, mountain`), 'wall'],
  [
    anyOf('platform, ground, terrain, floor, block, dirt, stone, rock, earth, grass, crate'),
    'wall',
    'platform',
  ],
  [anyOf('bridge'), 'floor', 'walk'],
  [anyOf('water, sea, ocean, river, lake, pond'), 'water'],
  [anyOf('tree, bush, rock, boulder, cactus, barrel, crate, furniture, prop, statue, sign'), 'prop', 'walk'],
  [anyOf('ground, floor, grass, sand, dirt, path, road, cobblestone, carpet'), 'floor', 'walk'],
]

export function hintOfName(name: string, mode: PlayMode): Hint | undefined {
  const words = wordsOf(name)
  for (const [pattern, role, onlyIn = mode] of NAMES) {
    const word = onlyIn === mode && pattern.exec(words)?.[0]
    if (word) return { role, reason: `Named “${word}”` }
  }
  return undefined
}

const SOLID_FLAG = anyOf(`${SOLID}, static`)
const OPEN_FLAG = anyOf('walkable, passable')
const KIND = /^(type|kind|role|class|tag|(tile|collision|terrain) type)$/

function hintOfProperty({ name, value }: Property, mode: PlayMode): Hint | undefined {
  const words = wordsOf(name)
  const [isOn, isOff] = [value === true || value === 'true', value === false || value === 'false']
  const isBody = /^body( type)?$/.test(words) && ['static', 'dynamic', 'kinematic'].includes(value as string)
  const named = isOn ? name : KIND.test(words) && typeof value === 'string' ? value : ''
  const isSolid = isBody || (isOn && SOLID_FLAG.test(words)) || (isOff && OPEN_FLAG.test(words))
  const role = isSolid ? 'wall' : hintOfName(named, mode)?.role
  return role && { role, reason: `Has the property “${name}”` }
}

/** Being solid says least: a solid tile that is also `oneWay` is a one-way platform. */
export function hintOfProperties(properties: readonly Property[], mode: PlayMode): Hint | undefined {
  const hints = properties.flatMap((property) => hintOfProperty(property, mode) ?? [])
  return hints.find(({ role }) => role !== 'wall' && role !== 'none') ?? hints[0]
}

/** The hint that more than half of some owners share. */
export function sharedHint(
  owners: readonly { readonly properties: readonly Property[] }[],
  mode: PlayMode,
): Hint | undefined {
  const hints = owners.flatMap(({ properties }) => hintOfProperties(properties, mode) ?? [])
  const roles = new Set(hints.map(({ role }) => role))
  const alike = [...roles].map((role) => hints.filter((hint) => hint.role === role))
  return alike.find(({ length }) => length > owners.length / 2)?.[0]
}
