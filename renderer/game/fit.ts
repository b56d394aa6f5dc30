import type { Size } from '../views/camera';

/** Whole pixels are worth a picture this much smaller than its room, and no smaller. */
const LEAST_FILL = 0.75;

/**
 * A picture is drawn at `scale` device pixels to a game pixel, which gives each pixel of its art a whole number
 * of them. If that would waste the room, or overflow it, it is drawn a size up and then smoothly `shrink`s.
 */
export function fitPicture(picture: Size, grain: number, room: Size): { scale: number; shrink: number } {
  const fits = grain * Math.min(room.width / picture.width, room.height / picture.height) || 1;
  const whole = Math.floor(fits) >= LEAST_FILL * fits ? Math.floor(fits) : Math.ceil(fits);
  return { scale: whole / grain, shrink: Math.min(1, fits / whole) };
}
