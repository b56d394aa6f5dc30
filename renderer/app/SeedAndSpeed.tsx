import { Dices, Pin } from 'lucide-react';
import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { Speed } from '#shared/core/course';
import { LARGEST_SEED } from '#shared/core/numbers';
import { SPEED_LIMITS } from '#shared/preset/common';
import { setValue } from '#shared/preset/edit';
import { compareSpeeds, fastestOf, speedsOf, topSpeed } from '#shared/terrains/common/speeds';
import { useActions, type Action } from '../state/actions';
import { edit, useDocument } from '../state/document';
import { freshSeed, setSeed, useSession, useSpeedAt } from '../state/session';
import { ActionButton, Button } from '../ui/Button';
import { Slider } from '../ui/Slider';
import { NumberInput } from '../ui/TextInput';
import { SPEED, useSpeedPrinter } from '../ui/units';

const setSpeed = (speed: Speed): void => useSession.setState({ speed });

export function SeedControl(): ReactNode {
  const seed = useSession((state) => state.seed);
  const pinned = useDocument((state) => state.draft.seed === seed);
  const reroll: Action = {
    id: 'new-seed',
    label: 'New seed',
    group: 'Terrain',
    shortcut: 'R',
    icon: Dices,
    run: () => setSeed(freshSeed()),
  };
  const pin: Action = {
    id: 'pin-seed',
    label: 'Pin seed',
    group: 'Terrain',
    icon: Pin,
    run: () =>
      edit(pinned ? 'Unpin seed' : 'Pin seed', (text) => setValue(text, ['seed'], pinned ? undefined : seed)),
  };
  useActions([reroll, pin]);
  return (
    <div className="row seed">
      <span className="muted">Seed</span>
      <NumberInput label="Seed" value={seed} limits={[0, LARGEST_SEED]} width={66} onChange={setSeed} />
      <div>
        <ActionButton action={reroll} />
        <ActionButton
          action={pin}
          pressed={pinned}
          hint={pinned ? 'The preset keeps this seed. Click to unpin it.' : 'Pin seed: keep it in the preset'}
        />
      </div>
    </div>
  );
}

export function SpeedControl(): ReactNode {
  const speed = useSession((state) => state.speed);
  const steady = useSpeedAt(0);
  const final = useSpeedAt(Infinity);
  const listed = useDocument(useShallow((state) => speedsOf(state.preset)));
  const fastest = useDocument((state) => fastestOf(state.preset));
  const top = useDocument((state) => topSpeed(state.preset));
  const faster = listed.find((other) => compareSpeeds(other, speed) > 0);
  const slower = listed.findLast((other) => compareSpeeds(other, speed) < 0);
  useActions([
    {
      id: 'faster',
      label: 'Next speed',
      group: 'Terrain',
      shortcut: ']',
      run: () => setSpeed(faster ?? speed),
    },
    {
      id: 'slower',
      label: 'Previous speed',
      group: 'Terrain',
      shortcut: '[',
      run: () => setSpeed(slower ?? speed),
    },
  ]);
  const print = useSpeedPrinter();
  const [slowest] = SPEED_LIMITS;
  const onRamp = speed === 'ramp';
  return (
    <div className="row speed">
      {listed.includes('ramp') ? (
        <Button
          pressed={onRamp}
          hint="Follow the preset's ramp, or keep to one speed"
          onClick={() => setSpeed(onRamp ? steady : 'ramp')}
        >
          Ramp
        </Button>
      ) : (
        <span className="muted">Speed</span>
      )}
      {onRamp ? (
        <span className="muted truncate">
          {print(steady)} to {print(final)}
        </span>
      ) : (
        <Slider
          label="Speed"
          value={speed}
          range={[slowest, Math.min(top, Math.max(4, Math.ceil(fastest * 1.25)))]}
          limits={[slowest, top]}
          step={0.25}
          fieldStep={0.01}
          field={SPEED}
          onChange={setSpeed}
        />
      )}
    </div>
  );
}
