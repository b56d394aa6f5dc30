import { Copy, TriangleAlert } from 'lucide-react';
import { RadioGroup } from 'radix-ui';
import type { ReactNode } from 'react';
import { FURTHEST_STRETCH, type Exported, type ExportFormat } from '#shared/export/request';
import type { Summary } from '#shared/export/summary';
import { embedPng } from '#shared/files/dataUrl';
import { saveFiles } from '../files/choose';
import { fileStem, useDirty, useOpenFile } from '../files/openFile';
import { runJob, useLatestJob } from '../host/jobs';
import { perform } from '../state/actions';
import { usePreset } from '../state/document';
import { notify } from '../state/notices';
import { useSession } from '../state/session';
import { Button, IconButton } from '../ui/Button';
import { Switch } from '../ui/Choices';
import { Dialog } from '../ui/Dialog';
import { Empty } from '../ui/Layout';
import { NumberInput } from '../ui/TextInput';
import { GENERATOR_CHOICES, snippetFor, STRETCH_CHOICES, type FormatChoice } from './formats';
import { useExport, useExportOptions, type ExportOptions } from './useExport';
import './export.css';

export function ExportDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { kind } = usePreset();
  const { seed, speed } = useSession();
  const { name: presetFile, path } = useOpenFile();
  const isSaved = !useDirty() && path !== undefined;
  const [options, change] = useExportOptions();
  const { label, suffix, about, use } = [...GENERATOR_CHOICES, ...STRETCH_CHOICES].find(
    ({ format }) => format === options.format,
  )!;
  const file = fileStem() + suffix;

  const { request, obstacle, images } = useExport(options, file);
  const job = useLatestJob('background', 'summariseExport', request);
  const summary = job.input === request ? job.output : undefined;
  const problem = obstacle ?? (job.pending ? undefined : job.error);
  const snippet = snippetFor(options.format, { ...options, kind, file, presetFile, seed, speed });

  async function save(): Promise<void> {
    const make = (name: string): Promise<Exported> => {
      const named = { ...request!, name };
      return runJob('background', 'writeExport', named);
    };
    if (await saveFiles({ title: `Export ${label}`, name: file, make })) onClose();
  }

  const footer = (
    <>
      <span className="grow muted" role="status">
        {summary && describeSize(file, summary)}
        {images.length > 0 && ` · takes in ${images.join(', ')}`}
      </span>
      <Button
        look="primary"
        disabled={!request || problem !== undefined}
        onClick={() => void perform({ run: save })}
      >
        Export {label}…
      </Button>
    </>
  );
  return (
    <Dialog title="Export" width={900} footer={footer} onClose={onClose}>
      <div className="export">
        <RadioGroup.Root
          aria-label="Format"
          value={options.format}
          onValueChange={(format) => change({ format: format as ExportFormat })}
        >
          <Formats heading="The generator" choices={GENERATOR_CHOICES} />
          <Formats
            heading={`Seed ${seed}${kind === 'cave' ? ` at speed ${speed}` : ''}`}
            choices={STRETCH_CHOICES}
          />
        </RadioGroup.Root>
        <div className="column">
          <p>{about}</p>
          <FormatOptions isRiver={kind === 'river'} options={options} onChange={change} />
          <div className={`export-preview ${kind}`} role="group" aria-label="Preview" tabIndex={0}>
            {problem ? (
              <Empty icon={TriangleAlert} title="This cannot be exported yet" text={problem} />
            ) : (
              <FilePreview summary={summary} />
            )}
          </div>
          <p className="muted">
            {use ??
              `The same from the command line${isSaved ? '' : `, once the preset is saved as ${presetFile}`}`}
          </p>
          <Snippet text={snippet} />
        </div>
      </div>
    </Dialog>
  );
}

function Formats({ heading, choices }: { heading: string; choices: FormatChoice[] }): ReactNode {
  return (
    <>
      <p className="export-heading">{heading}</p>
      {choices.map(({ format, label, icon: Icon }) => (
        <RadioGroup.Item key={format} className="item" value={format}>
          <Icon />
          {label}
        </RadioGroup.Item>
      ))}
    </>
  );
}

interface FormatOptionsProps {
  isRiver: boolean;
  options: ExportOptions;
  onChange: (changed: Partial<ExportOptions>) => void;
}

function FormatOptions({ isRiver, options, onChange }: FormatOptionsProps): ReactNode {
  const toggle = (key: 'objects' | 'tiles', label: string): ReactNode => (
    <label className="row">
      <Switch label={label} value={options[key]} onChange={(value) => onChange({ [key]: value })} /> {label}
    </label>
  );
  const count = (key: 'from' | 'length', label: string, least: number): ReactNode => (
    <label className="row">
      {label}
      <NumberInput
        label={label}
        value={options[key]}
        limits={[least, FURTHEST_STRETCH]}
        width={80}
        onChange={(value) => onChange({ [key]: value })}
      />
    </label>
  );
  if (options.format === 'js') {
    return (
      <div className="export-options">
        {toggle('objects', isRiver ? 'Depots and enemies' : 'Coins')}
        {isRiver && toggle('tiles', 'Tile rules')}
      </div>
    );
  }
  return (
    STRETCH_CHOICES.some(({ format }) => format === options.format) && (
      <div className="export-options">
        {options.format !== 'terrain' && count('from', isRiver ? 'First row' : 'First column', 0)}
        {count('length', isRiver ? 'Rows' : 'Columns', 1)}
      </div>
    )
  );
}

function FilePreview({ summary }: { summary?: Summary }): ReactNode {
  if (!summary) return <progress aria-label="Preparing the export" />;
  const { preview } = summary;
  if (typeof preview === 'string') return <pre>{preview}</pre>;
  return <img className="pixels" src={embedPng(preview)} alt="How the terrain begins" />;
}

function Snippet({ text }: { text: string }): ReactNode {
  const copy = (): Promise<void> => navigator.clipboard.writeText(text).then(() => notify('Copied'));
  return (
    <div className="card export-snippet">
      <pre className="grow" aria-label="Snippet" role="note">
        {text}
      </pre>
      <IconButton icon={Copy} label="Copy the snippet" onClick={() => void perform({ run: copy })} />
    </div>
  );
}

function describeSize(file: string, { bytes, gzipped, beside }: Summary): string {
  const size = (count: number): string =>
    count < 1e4
      ? `${count.toLocaleString('en')} bytes`
      : count < 1e6
        ? `${Math.round(count / 1e3)} kB`
        : `${(count / 1e6).toFixed(1)} MB`;
  const main = `${file}, ${size(bytes)}${gzipped ? ` (${size(gzipped)} gzipped)` : ''}`;
  return [main, ...beside.map(({ name, bytes: count }) => `${name}, ${size(count)}`)].join(' · ');
}
