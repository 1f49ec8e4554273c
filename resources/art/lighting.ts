import { shade, type Ramp } from './palette'
import type { Paint } from './Sprite'

/** Bands of whole tones on a ball lit from the upper left. */
export function ball(ramp: Ramp, darkest: number, lightest: number): Paint {
  return (u, v) => {
    const away = Math.min(0.999, Math.hypot(u + 0.35, v + 0.45) / 1.6)
    return shade(ramp, lightest - Math.floor(away * (lightest - darkest + 1)))
  }
}

/** Bands of whole tones on an upright cylinder lit from the left. */
export function cylinder(ramp: Ramp, darkest: number, lightest: number): Paint {
  return (u) => shade(ramp, lightest - Math.floor((Math.abs(u + 0.4) / 1.4) * (lightest - darkest + 1)))
}
