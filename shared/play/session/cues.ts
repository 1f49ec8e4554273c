import type { Game } from './game'
import type { PlaySession } from './PlaySession'

/** Something that has just happened, and is worth a sound. */
export type Cue = 'jump' | 'land' | 'coin' | 'device' | 'barred' | 'hurt' | 'death' | 'finish'

type Moment = Pick<PlaySession, 'collected' | 'deaths' | 'progress' | 'barrier' | 'finishedAt'> &
  Pick<Game, 'pose'>

export function momentOf({ game, collected, deaths, progress, barrier, finishedAt }: PlaySession): Moment {
  return { pose: game.pose, collected, deaths, progress, barrier, finishedAt }
}

/** What happened between two moments of one run. */
export function cuesBetween(before: Moment, after: Moment): Cue[] {
  const began = (pose: Moment['pose']): boolean => after.pose === pose && before.pose !== pose
  if (after.deaths > before.deaths) return ['death']
  const happened: Record<Exclude<Cue, 'death'>, boolean> = {
    jump: began('jump'),
    land: before.pose === 'fall' && (began('idle') || began('run')),
    coin: after.collected > before.collected,
    device: after.progress !== before.progress,
    barred: after.barrier !== null && before.barrier === null,
    hurt: began('hurt'),
    finish: after.finishedAt !== null && before.finishedAt === null,
  }
  return (Object.keys(happened) as (keyof typeof happened)[]).filter((cue) => happened[cue])
}
