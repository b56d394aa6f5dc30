// The presets that come with Thalweg, each one click away.
import { createElement, memo, type ReactNode } from 'react';
import { TERRAIN_KINDS } from '#shared/terrains/common/facts';
import { openPreset } from '../../files/open';
import { useOpenFile } from '../../files/openFile';
import { greeting } from '../../host/connection';
import { perform } from '../../state/actions';
import { editorOf } from '../../terrains/table';
import { Tooltip } from '../../ui/Tooltip';

export const BuiltIns = memo(function BuiltIns(): ReactNode {
  // A built-in opens as an untitled copy with its file's name.
  const untitled = useOpenFile(({ name, path }) => (path === undefined ? name : undefined));
  return (
    <nav className="built-ins" aria-label="Built-in presets">
      <h2>Built-in presets</h2>
      {TERRAIN_KINDS.map((kind) => (
        <div key={kind}>
          {createElement(editorOf(kind).icon, { className: 'muted' })}
          {greeting.builtIns
            .filter((preset) => preset.kind === kind)
            .map(({ id, name }) => (
              <Tooltip key={id} text={`Open ${name} (${id})`}>
                <button
                  type="button"
                  aria-label={`Built-in ${id}`}
                  aria-current={untitled === `${id}.json`}
                  onClick={() => void perform({ run: () => openPreset({ builtIn: id }) })}
                >
                  {id.replace(`${kind}-`, '')}
                </button>
              </Tooltip>
            ))}
        </div>
      ))}
    </nav>
  );
});
