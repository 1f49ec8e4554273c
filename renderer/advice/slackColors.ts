/** From the hardest up. They get lighter too, so that they can be told apart without their hues. */
export const SLACK_BANDS = [
  { from: 0, label: '0–1', color: '#ff4d6d' },
  { from: 2, label: '2–3', color: '#ff8f3d' },
  { from: 4, label: '4–7', color: '#ffd23f' },
  { from: 8, label: '8+', color: '#8cf5b0' },
] as const

export const colorOfSlack = (slack: number): string =>
  SLACK_BANDS.findLast(({ from }) => slack >= from)!.color
