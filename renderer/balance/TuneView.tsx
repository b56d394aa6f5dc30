import { Search, Square, Target, TriangleAlert } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { GOAL_LIMITS } from '#shared/balance/tune/search';
import { PLAYER_NAMES } from '#shared/playable/players';
import { factsOf } from '#shared/terrains/common/facts';
import { terrainOf } from '#shared/terrains/terrain';
import { useLatestJob } from '../host/jobs';
import { useDocument, usePreset } from '../state/document';
import { Button } from '../ui/Button';
import { Select } from '../ui/Choices';
import { Empty } from '../ui/Layout';
import { NumberInput } from '../ui/TextInput';
import { KnobList } from './KnobList';
import { A_PLAYER } from './looks';
import { ProposalCard } from './ProposalCard';
import { cancelSearch, isTicked, startSearch, useTuner } from './tuner';

const PLAYERS = PLAYER_NAMES.map((value) => ({ value, label: A_PLAYER[value] }));

export function TuneView(): ReactNode {
  const preset = usePreset();
  const isValid = useDocument((state) => state.valid);
  const { player, seconds, speed: chosen, ticks, search } = useTuner();
  const found = useLatestJob(
    'background',
    'findKnobs',
    useMemo(() => ({ preset: terrainOf(preset).withoutArt() }), [preset]),
  );
  const ticked = (found.output ?? []).filter((knob) => isTicked(knob, ticks));

  // A river's terrain cannot follow the speed, so one figure for every speed is seldom within its reach.
  const usual = factsOf(preset.kind).dependsOnSpeed ? 'every' : preset.speeds.at(-1)!;
  const speed = chosen === 'every' || preset.speeds.some((one) => one === chosen) ? chosen! : usual;
  const speeds = [
    { value: 'every' as const, label: 'every speed' },
    ...preset.speeds.map((value) => ({ value, label: `speed ${value}` })),
  ];
  const goal = { player, seconds, speeds: speed === 'every' ? preset.speeds : [speed] };
  const obstacle = !isValid
    ? 'Fix the problems in Source first.'
    : (found.error ?? (!found.pending && ticked.length === 0 && 'Tick a number that may move.'));

  return (
    <div className="balance-page tuner">
      <div className="card row goal" role="group" aria-label="Goal">
        I want
        <Select
          label="Goal player"
          value={player}
          options={PLAYERS}
          onChange={(one) => useTuner.setState({ player: one })}
        />
        to last
        <NumberInput
          label="Goal seconds"
          limits={GOAL_LIMITS}
          value={seconds}
          onChange={(time) => useTuner.setState({ seconds: time })}
        />
        seconds at
        <Select<number | 'every'>
          label="Goal speed"
          value={speed}
          options={speeds}
          onChange={(one) => useTuner.setState({ speed: one })}
        />
        <span className="grow warning">{obstacle}</span>
        {search ? (
          <Button icon={Square} onClick={cancelSearch}>
            Cancel
          </Button>
        ) : (
          <Button
            look="primary"
            icon={Search}
            disabled={found.pending || Boolean(obstacle)}
            onClick={() => startSearch(goal, ticked)}
          >
            Search
          </Button>
        )}
      </div>
      <section className="card" aria-label="Numbers that may move">
        <h3>Numbers that may move</h3>
        {found.output && <KnobList knobs={found.output} />}
      </section>
      <div className="card">
        <Outcome />
      </div>
    </div>
  );
}

function Outcome(): ReactNode {
  const { search, proposal, error } = useTuner();
  if (search) {
    return (
      <Empty
        icon={Search}
        title={search.progress?.stage ?? 'Starting'}
        text="This takes thousands of runs. It goes on if you work elsewhere."
      >
        <progress aria-label="Search" value={search.progress?.share ?? 0} />
      </Empty>
    );
  }
  if (error) return <Empty icon={TriangleAlert} title="The search stopped" text={error} />;
  if (proposal) return <ProposalCard proposal={proposal} />;
  return (
    <Empty
      icon={Target}
      title="Say how hard it should be"
      text="Thalweg moves the ticked numbers together until half of the runs last that long, and confirms it on fresh seeds. Nothing changes until you apply the result."
    />
  );
}
