import { useMemo } from 'react';
import { imagesNeeded } from '#shared/export/art';
import type { ExportFormat, ExportRequest, StretchRequest } from '#shared/export/request';
import { useArts } from '../files/art';
import { documentStore, useFault, usePreset } from '../state/document';
import { useSession } from '../state/session';

export interface ExportOptions {
  format: ExportFormat;
  objects: boolean;
  tiles: boolean;
  from: number;
  length: number;
}

const DEFAULT_LENGTH = { cave: 2048, river: 256 };

/** Kept until another preset is opened, since a designer exports the same way after each change. */
const useChosen = documentStore<Partial<ExportOptions>>({ fresh: () => ({}) });

export function useExportOptions(): [ExportOptions, (changed: Partial<ExportOptions>) => void] {
  const { kind } = usePreset();
  const chosen = useChosen();
  const options = useMemo(
    (): ExportOptions => ({
      format: 'json',
      objects: false,
      tiles: false,
      from: 0,
      length: DEFAULT_LENGTH[kind],
      ...chosen,
    }),
    [kind, chosen],
  );
  return [options, useChosen.setState];
}

interface Prepared {
  /** Absent while the art loads, or if there is an `obstacle`. */
  request?: ExportRequest & StretchRequest;
  obstacle?: string;
  /** The files on disk that go into it. */
  images: string[];
}

/** The request for what the dialog shows, which is the same object until something in it changes. */
export function useExport(options: ExportOptions, name: string): Prepared {
  const preset = usePreset();
  const fault = useFault();
  const seed = useSession((state) => state.seed);
  const speed = useSession((state) => state.speed);
  const images = useMemo(() => imagesNeeded(preset, options.format), [preset, options.format]);
  const arts = useArts(images);

  return useMemo(() => {
    // The last good preset is on show, but exporting it would silently leave out the newest edits.
    const obstacle = fault
      ? `Fix line ${fault.line} first: ${fault.message}`
      : arts.find((art) => art.missing)?.missing;
    if (obstacle || images.some((_, index) => !arts[index]?.bytes)) return { images, obstacle };
    const art = new Map(images.map((image, index) => [image, arts[index].bytes!]));
    const from = options.format === 'terrain' ? 0 : options.from;
    return {
      images,
      request: { ...options, preset, art, seed, speed, name, from, to: from + options.length },
    };
  }, [options, name, preset, fault, seed, speed, images, arts]);
}
