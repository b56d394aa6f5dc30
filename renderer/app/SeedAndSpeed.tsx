import { Dices, Pin } from 'lucide-react';
import type { ReactNode } from 'react';
import { LARGEST_SEED } from '#shared/core/numbers';
import { SPEED_LIMITS } from '#shared/preset/common';
import { setValue } from '#shared/preset/edit';
import { topSpeed } from '#shared/terrains/common/speeds';
import { useActions, type Action } from '../state/actions';
import { edit, useDocument } from '../state/document';
import { freshSeed, setSeed, useSession } from '../state/session';
import { ActionButton } from '../ui/Button';
import { Slider } from '../ui/Slider';
import { NumberInput } from '../ui/TextInput';

const setSpeed = (speed: number): void => useSession.setState({ speed });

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
  const ladder = useDocument((state) => state.preset.speeds);
  const top = useDocument((state) => topSpeed(state.preset));
  const faster = ladder.find((rung) => rung > speed);
  const slower = ladder.findLast((rung) => rung < speed);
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
  const [slowest] = SPEED_LIMITS;
  const range = [slowest, Math.min(top, Math.max(4, ladder.at(-1)!))] as const;
  return (
    <div className="row speed">
      <span className="muted">Speed</span>
      <Slider
        label="Speed"
        value={speed}
        range={range}
        limits={[slowest, top]}
        step={0.25}
        fieldStep={0.01}
        onChange={setSpeed}
      />
    </div>
  );
}
