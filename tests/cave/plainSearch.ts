// The flight model searched in the plainest way, sharing no code with the proof.

/** `speed` is a number, or gives the speed at a column. */
export function plainSearch(cave, speed, { margin, hold }) {
  const { craft, rate = 60, surfaces = {} } = cave;
  const inputs = craft.control === 'steer' ? 3 : 2;
  // The largest step that measures all of the physics, so that a state packs into one small number.
  const exact = (key) => Math.round((craft[key] ?? 0) * rate * rate);
  const used = { steer: ['steer'], tap: ['gravity', 'impulse', 'maxFall'] }[craft.control] ?? [
    'gravity',
    'lift',
    'maxFall',
    'maxRise',
  ];
  const unit = used.map(exact).reduce(commonDivisor, rate * rate);
  const pixel = (rate * rate) / unit;
  const [gravity, lift, impulse, maxFall, maxRise, steer] = [
    'gravity',
    'lift',
    'impulse',
    'maxFall',
    'maxRise',
    'steer',
  ].map((key) => (used.includes(key) ? exact(key) / unit : 0));
  const least = -Math.max(maxRise, impulse, steer);
  const speeds = maxFall + steer - least + 1;
  const pack = (y, v, input) => (y * speeds + v - least) * 3 + input;
  const { climb = 0 } = surfaces;
  const [roofSlides, floorSlides, taps] = [
    surfaces.roof === 'slide',
    surfaces.floor === 'slide',
    craft.control === 'tap',
  ];
  let states = new Set<number>();

  for (let tick = 0, along = 0; ; tick++) {
    const x = Math.floor(along / (rate * rate));
    const { fits, roof, floor } = lookAt(cave, x, roofSlides ? 0 : margin, floorSlides ? 0 : margin, margin);
    const next = new Set<number>();
    if (tick === 0 && fits[cave.start]) next.add(pack(cave.start * pixel, 0, 0));
    const mayChange = (tick - 1) % hold === 0;
    for (const state of states) {
      const before = state % 3;
      const rest = (state - before) / 3;
      const was = Math.floor(rest / speeds);
      const wasV = rest - was * speeds + least;
      for (let input = 0; input < inputs; input++) {
        if (!mayChange && input !== before) continue;
        let v = (input - 1) * steer;
        if (taps) v = input && !before ? -impulse : Math.min(wasV + gravity, maxFall);
        else if (inputs === 2) v = Math.max(-maxRise, Math.min(maxFall, wasV + (input ? -lift : gravity)));
        let y = was + v;
        if (
          floorSlides &&
          Math.floor(y / pixel) + craft.height > floor &&
          Math.floor(was / pixel) + craft.height - floor <= climb
        ) {
          y = (floor - craft.height) * pixel;
          v = 0;
        }
        if (roofSlides && Math.floor(y / pixel) < roof && roof - Math.floor(was / pixel) <= climb) {
          y = roof * pixel;
          v = 0;
        }
        // The input is part of the state only while it matters.
        if (y >= 0 && fits[Math.floor(y / pixel)]) next.add(pack(y, v, taps || tick % hold ? input : 0));
      }
    }
    if (next.size === 0) return { flyable: false, blockedAt: x };
    if (x + craft.width >= cave.roof.length) return { flyable: true };
    states = next;
    along += Math.round((typeof speed === 'number' ? speed : speed(x)) * rate * rate);
  }
}

function lookAt({ craft, height, rocks = [], ...walls }, x, above, below, margin) {
  const end = Math.min(walls.roof.length, x + craft.width);
  const roof = Math.max(0, ...walls.roof.slice(x, end));
  const floor = Math.min(height, ...walls.floor.slice(x, end));
  const near = rocks.filter((rock) => rock.x < end && x < rock.x + rock.width && rock.height > 0);
  const fits = new Uint8Array(height).map((_, y) => {
    const hitsRock = near.some(
      (rock) => rock.y < y + craft.height + margin && y - margin < rock.y + rock.height,
    );
    return Number(y - above >= roof && y + craft.height + below <= floor && !hitsRock);
  });
  return { fits, roof, floor };
}

function commonDivisor(a, b) {
  return b === 0 ? a : commonDivisor(b, a % b);
}
