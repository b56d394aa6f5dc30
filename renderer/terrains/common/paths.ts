// SVG outlines of what the proof found, in pixels along and across one part.
import type { Marks } from './parts';

export function boxPath(along: number, across: number, length: number, breadth: number): string {
  return length > 0 && breadth > 0 ? `M${along} ${across}h${length}v${breadth}h${-length}z` : '';
}

export function corridorPath(corridor: Marks['corridor']): string {
  return corridor.map(([from, to, low, high]) => boxPath(from, low, to - from, high - low)).join('');
}

export function corridorEdgesPath(corridor: Marks['corridor']): string {
  return corridor.map(([from, to, low, high]) => `M${from} ${low}H${to}M${from} ${high}H${to}`).join('');
}

export function routePath(route: Marks['route']): string {
  return route
    .map(([along, across], at) => `${at > 0 ? 'L' : 'M'}${along.toFixed(2)} ${across.toFixed(2)}`)
    .join('');
}
