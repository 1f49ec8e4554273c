import type { GameEvents } from '../../runtime/api'
import { recall, remember } from './memory'

/** Its pitch glides from one frequency to the other, in hertz. Times are in seconds. */
type Note = readonly [wave: OscillatorType, from: number, to: number, start: number, length: number]

const run = (wave: OscillatorType, step: number, pitches: readonly number[]): Note[] =>
  pitches.map((pitch, i) => [wave, pitch, pitch, i * step, step * (i === pitches.length - 1 ? 4 : 1.5)])

const CHIME = run('triangle', 0.06, [587, 740, 880])

const TUNES = {
  jump: [['triangle', 240, 560, 0, 0.14]],
  land: [['sine', 130, 60, 0, 0.08]],
  coin: run('square', 0.05, [1047, 1568]),
  pickup: CHIME,
  door: CHIME,
  switch: CHIME,
  checkpoint: CHIME,
  barred: [['square', 110, 90, 0, 0.12]],
  hurt: [['sawtooth', 320, 90, 0, 0.25]],
  death: run('sawtooth', 0.09, [311, 262, 208, 156]),
  finish: run('triangle', 0.12, [523, 659, 784, 659, 784, 1047]),
} satisfies Partial<Record<keyof GameEvents, readonly Note[]>>

type Cue = keyof typeof TUNES
export const CUES = Object.keys(TUNES) as Cue[]

/** The harsher waves sound louder. */
const LOUDNESS: Partial<Record<OscillatorType, number>> = { square: 0.04, sawtooth: 0.06 }
const MUTED_KEY = 'muted'

export class Sounds {
  #isMuted = recall(MUTED_KEY) === 'true'
  #context: AudioContext | undefined

  get isMuted(): boolean {
    return this.#isMuted
  }

  toggle(): void {
    this.#isMuted = !this.#isMuted
    remember(MUTED_KEY, String(this.#isMuted))
  }

  /** A browser allows sound only from a key, click or tap on. */
  wake(): void {
    if (!this.#isMuted) void (this.#context ??= new AudioContext()).resume()
  }

  /** Cues that come together and share a tune sound it once. */
  play(cues: readonly Cue[]): void {
    const context = this.#context
    if (this.#isMuted || context?.state !== 'running') return
    for (const [type, from, to, delay, length] of new Set(
      cues.flatMap((cue): readonly Note[] => TUNES[cue]),
    )) {
      const start = context.currentTime + delay
      const [voice, volume] = [new OscillatorNode(context, { type }), new GainNode(context, { gain: 0 })]
      voice.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + length)
      volume.gain
        .setValueAtTime(0, start)
        .linearRampToValueAtTime(LOUDNESS[type] ?? 0.16, start + 0.005)
        .exponentialRampToValueAtTime(0.001, start + length)
      voice.connect(volume).connect(context.destination)
      voice.start(start)
      voice.stop(start + length)
    }
  }
}
