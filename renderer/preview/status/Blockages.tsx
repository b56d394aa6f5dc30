import { CircleX } from 'lucide-react';
import type { ReactNode } from 'react';
import { describeBlame } from '#shared/check/blame';
import type { TerrainKind } from '#shared/terrains/common/facts';
import type { Verdicts } from '../../terrains/common/verdicts';
import { Button } from '../../ui/Button';
import { Menu } from '../../ui/Menu';
import { useSpeedPrinter } from '../../ui/units';
import { showBlockage } from './places';

/** As many as fit in the smallest window. The rest are in a menu. */
const MOST_SHOWN = 3;

export function Blockages({
  kind,
  speeds,
  seed,
}: Pick<Verdicts, 'speeds'> & { kind: TerrainKind; seed: number }): ReactNode {
  const print = useSpeedPrinter();
  const blockages = speeds
    .filter((verdict) => !verdict.flyable)
    .map((verdict) => ({
      label: `Speed ${print(verdict.speed)} blocked at ${verdict.blockedAt}`,
      verdict,
      hint: verdict.span && `In ${describeBlame(kind, verdict.span).join(' · ')}`,
      run: () => showBlockage({ ...verdict, seed, cause: verdict.span }),
    }));
  const rest = blockages.slice(MOST_SHOWN);
  const style = { look: 'quiet', className: 'danger blockage' } as const;
  return (
    <>
      {blockages.slice(0, MOST_SHOWN).map(({ verdict, hint, run }) => (
        <Button key={verdict.speed} {...style} icon={CircleX} hint={hint} onClick={run}>
          <span>
            <span className="repeated">Speed </span>
            {print(verdict.speed)}
            <span className="repeated"> blocked</span> at {verdict.blockedAt}
          </span>
        </Button>
      ))}
      {rest.length > 0 && <Menu trigger={<Button {...style}>and {rest.length} more</Button>} items={rest} />}
    </>
  );
}
