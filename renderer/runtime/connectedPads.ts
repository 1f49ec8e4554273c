export function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null)
  } catch {
    // The page that frames this one may forbid them, and plain HTTP has none.
    return []
  }
}
