// The flight model searched in the plainest way, sharing no code with the proof.
import type { CaveLevel } from '#shared/terrains/cave/proof/level';
import type { Tolerance, Verdict } from '#shared/core/course';

export function plainSearch(
  cave: CaveLevel,
  speed: number | ((column: number) => number),
  { margin, hold }: Tolerance,
): Verdict {
  const { craft, height } = cave;
  const [gravity, lift, maxFall, maxRise] = [craft.gravity, craft.lift, craft.maxFall, craft.maxRise].map(
    (value) => Math.round(value * 100),
  );
  const pack = (y: number, v: number, pressed: number) => (y * 2048 + v + maxRise) * 2 + pressed;
  let states = new Set<number>();

  for (let tick = 0, along = 0; ; tick++) {
    const x = Math.floor(along / 100);
    const fits = fittingRows(cave, x, margin);
    const next = new Set<number>();
    if (tick === 0 && fits[cave.start]) next.add(pack(cave.start * 100, 0, 0));
    const mayChange = (tick - 1) % hold === 0;
    for (const state of states) {
      for (let pressed = 0; pressed < 2; pressed++) {
        if (!mayChange && pressed !== (state & 1)) continue;
        const v = Math.max(
          -maxRise,
          Math.min(maxFall, ((state >> 1) & 2047) - maxRise + (pressed ? -lift : gravity)),
        );
        const y = (state >> 12) + v;
        // The input is part of the state only while it has to be kept.
        if (y >= 0 && y < height * 100 && fits[Math.floor(y / 100)])
          next.add(pack(y, v, tick % hold ? pressed : 0));
      }
    }
    if (next.size === 0) return { flyable: false, blockedAt: x };
    if (x + craft.width >= cave.roof.length) return { flyable: true };
    states = next;
    along += Math.round((typeof speed === 'number' ? speed : speed(x)) * 100);
  }
}

function fittingRows({ craft, height, roof, floor, rocks = [] }: CaveLevel, x: number, margin: number) {
  const solid = new Uint8Array(height);
  for (let column = x; column < Math.min(roof.length, x + craft.width); column++) {
    for (let row = 0; row < height; row++) if (row < roof[column] || row >= floor[column]) solid[row] = 1;
    for (const rock of rocks) {
      if (column < rock.x || column >= rock.x + rock.width) continue;
      solid.fill(1, Math.max(0, rock.y), Math.max(0, rock.y + rock.height));
    }
  }
  return solid.map((_, y) => {
    for (let row = y - margin; row < y + craft.height + margin; row++) if (solid[row] !== 0) return 0;
    return 1;
  });
}
