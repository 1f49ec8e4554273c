export const AVATAR_IMAGE = 'belfry:avatar'
export const AVATAR_WIDTH = 32
export const AVATAR_HEIGHT = 48

/** Each pose's frames, counted along the sheet's one row. They face right, and climbing is seen from behind. */
export const AVATAR_FRAMES = {
  idle: [0],
  run: [1, 2, 3, 4],
  jump: [5],
  fall: [6],
  climb: [7, 8],
  hurt: [9],
} as const

export type AvatarPose = keyof typeof AVATAR_FRAMES
