import { useMemo, type ReactNode } from 'react';
import { findBiomes } from '#shared/game/places';
import { FURTHEST_START } from '#shared/game/recording';
import { defaultSpeed } from '#shared/terrains/common/speeds';
import { terrainOf } from '#shared/terrains/terrain';
import { useActions } from '../state/actions';
import { usePreset } from '../state/document';
import { useSession } from '../state/session';
import { playOf } from '../terrains/table';
import { Segmented, Select, Switch } from '../ui/Choices';
import { Field, Section } from '../ui/Layout';
import { NumberInput } from '../ui/TextInput';
import { useSpeedPrinter } from '../ui/units';
import { useBench } from './bench';
import { useFlight } from './flight';

const SWITCHES = [
  { key: 'invincible', label: 'Invincible', shortcut: 'I', hint: 'Nothing can crash the craft.' },
  { key: 'hitBoxes', label: 'Hit boxes', shortcut: 'H', hint: 'Outline what really collides.' },
  {
    key: 'corridor',
    label: 'Corridor',
    shortcut: 'C',
    hint: "Shade where the craft's centre can be and still get through.",
  },
] as const;

const flip = (key: 'newSeeds' | (typeof SWITCHES)[number]['key']) => (): void =>
  useBench.setState((state) => ({ [key]: !state[key] }));

export function BenchPanel(): ReactNode {
  const bench = useBench();
  const speed = useSession((state) => state.speed);
  const preset = usePreset();
  const { controls, lockedOut } = playOf(preset.kind);
  const printSpeed = useSpeedPrinter();
  const hasRamp = defaultSpeed(preset) === 'ramp';
  // The ramp is no speed to lock, so with that in the toolbar the lock takes the speed that it starts at.
  const steady = speed === 'ramp' ? terrainOf(preset).startingSpeed : speed;
  const isLocked = bench.locked && speed !== 'ramp';
  const lock = (locked: boolean): void => {
    if (locked) useSession.setState({ speed: steady });
    useBench.setState({ locked });
  };
  const group = 'Play';
  useActions([
    ...controls(preset).keys.map((key) => ({ ...key, group })),
    {
      id: 'lock-speed',
      label: `Lock the speed, or run the ${hasRamp ? 'ramp' : 'ladder'}`,
      group,
      shortcut: 'L',
      run: () => lock(!isLocked),
    },
    {
      id: 'same-seed',
      label: 'Restart on the same seed, or a new one',
      group,
      shortcut: 'N',
      run: flip('newSeeds'),
    },
    ...SWITCHES.map(({ key, label, shortcut }) => ({ id: key, label, group, shortcut, run: flip(key) })),
  ]);

  return (
    <Section title="Test bench">
      <Field
        label="Speed"
        hint={
          hasRamp
            ? "Run the game's own ramp, or lock the toolbar's speed. (L)"
            : `Run the game's own ladder, or lock the toolbar's speed and turn off ${lockedOut}. (L)`
        }
      >
        <Segmented
          label="Speed mode"
          value={Number(isLocked)}
          options={[
            { value: 0, label: hasRamp ? 'Ramp' : 'Ladder' },
            { value: 1, label: `Lock ${printSpeed(steady)}` },
          ]}
          onChange={(locked) => lock(locked === 1)}
        />
      </Field>
      <Field label="Next seed" hint="What each restart flies. (N)">
        <Segmented
          label="Next seed"
          value={Number(bench.newSeeds)}
          options={[
            { value: 0, label: 'Same' },
            { value: 1, label: 'New' },
          ]}
          onChange={(fresh) => useBench.setState({ newSeeds: fresh === 1 })}
        />
      </Field>
      <Start />
      {SWITCHES.map(({ key, label, shortcut, hint }) => (
        <Field key={key} label={label} hint={`${hint} (${shortcut})`}>
          <Switch label={label} value={bench[key]} onChange={flip(key)} />
        </Field>
      ))}
    </Section>
  );
}

/** A place is only worth starting at on the seed that has it. */
function startAt(from: number): void {
  useBench.setState(from > 0 ? { from, newSeeds: false } : { from });
}

function Start(): ReactNode {
  const from = useBench((state) => state.from);
  const preset = usePreset();
  const seed = useSession((state) => state.seed);
  // There is no run at a speed for which the preset has no biome.
  const speed = useFlight(({ run }) =>
    run?.preset === preset ? (run.options.speed ?? defaultSpeed(preset)) : undefined,
  );
  const starts = useMemo(() => (speed ? [...findBiomes(preset, seed, speed)] : []), [preset, seed, speed]);
  const length = terrainOf(preset).pixelsInPart;
  const { landmark } = playOf(preset.kind);
  const biomes = starts.map(([label, value]) => ({ label, value }));
  return (
    <>
      <Field label="Start at" hint="Pixels along the course.">
        <NumberInput
          label="Start distance"
          value={from}
          limits={[0, FURTHEST_START]}
          width={84}
          onChange={startAt}
        />
        <span className="muted">px</span>
      </Field>
      {landmark && (
        <Field label={`At ${landmark}`} hint={`Start just past this many ${landmark}s.`}>
          <NumberInput
            label={`Start ${landmark}`}
            value={Math.floor(from / length)}
            limits={[0, Math.floor(FURTHEST_START / length)]}
            width={84}
            onChange={(count) => startAt(count * length)}
          />
        </Field>
      )}
      <Field label="At biome" hint="Start where a biome first comes up, on this seed and at this speed.">
        <Select
          label="Start biome"
          value={biomes.some(({ value }) => value === from) ? from : -1}
          options={[{ value: -1, label: 'Choose…' }, ...biomes]}
          onChange={(distance) => distance >= 0 && startAt(distance)}
        />
      </Field>
    </>
  );
}
