import { TriangleAlert } from 'lucide-react';
import { useEffect, useLayoutEffect, useMemo, type ReactNode } from 'react';
import { useLatestJob } from '../host/jobs';
import { perform } from '../state/actions';
import { useDocument } from '../state/document';
import { Empty } from '../ui/Layout';
import { Split } from '../ui/Split';
import { BenchPanel } from './BenchPanel';
import { honour } from './commands';
import { CrashPanel } from './CrashPanel';
import { followChanges, useFlight } from './flight';
import { GameView } from './GameView';
import { usePlayRequest } from '../state/playRequests';
import { Readout } from './Readout';
import { RunsPanel } from './RunsPanel';
import { SidePanel } from './SidePanel';
import { Transport } from './Transport';
import './play.css';

export function PlayWorkspace(): ReactNode {
  useLayoutEffect(followChanges, []);
  const request = usePlayRequest((state) => state.request);
  useEffect(() => {
    if (!request) return;
    usePlayRequest.setState({ request: undefined });
    void perform({ run: () => honour(request) });
  }, [request]);

  const opened = useDocument((state) => state.opened);
  useEffect(() => {
    // A menu or dialog that is closing gives the focus back to its button first.
    const timer = setTimeout(focusGame);
    return () => clearTimeout(timer);
  }, [opened]);

  const { session, run, tape, wreck, error } = useFlight();
  const question = useMemo(() => wreck && { ...wreck.tape, crashTick: wreck.crash.tick }, [wreck]);
  const { output, input, pending } = useLatestJob('proof', 'lastChance', question);
  const chance = input === question ? output : undefined;
  const showsWreck = wreck && (tape === wreck.tape || run?.game.crash?.tick === wreck.crash.tick);

  const bench = (
    <aside className="panel play-bench" aria-label="Bench">
      <BenchPanel />
      {wreck && <CrashPanel wreck={wreck} chance={chance} pending={pending} />}
      <RunsPanel />
    </aside>
  );
  const game =
    session && run ? (
      <div className="play-column">
        <Transport session={session} />
        <GameView session={session} run={run} escape={showsWreck ? chance?.escape : undefined} />
        <Readout session={session} />
        <StaleNote />
      </div>
    ) : (
      error && <Empty icon={TriangleAlert} title="This cannot be flown yet" text={error} />
    );
  return (
    <Split
      id="play"
      panes={[
        { id: 'bench', size: 256, minSize: 220, content: bench },
        { id: 'game', minSize: 420, content: game },
        { id: 'preset', size: 330, minSize: 288, content: <SidePanel /> },
      ]}
    />
  );
}

/** So that Space starts it. A tab keeps the focus, for its arrow keys, and lets Space through. */
function focusGame(): void {
  if (!document.activeElement?.matches('[role=tab], [role=dialog] *'))
    document.querySelector<HTMLElement>('.game')?.focus();
}

function StaleNote(): ReactNode {
  const fault = useDocument(({ valid, problems }) => (valid ? undefined : problems[0]));
  return (
    fault && (
      <p className="card play-stale" role="alert">
        Flying the last good preset. Line {fault.line}: {fault.message}
      </p>
    )
  );
}
