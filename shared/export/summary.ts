// What the Export dialog shows of an export before it is saved.
import { gzipSync } from 'fflate';
import { encodeText } from '../files/text';
import { encodePng } from '../formats/png';
import type { JobContext } from '../jobs/context';
import type { ExportRequest, StretchRequest } from './request';
import { pictureOf } from './stretch';
import { writeExport } from './write';

export interface Summary {
  bytes: number;
  /** For a module, since that is how it travels. */
  gzipped?: number;
  beside: { name: string; bytes: number }[];
  /** How the file begins, or a PNG of how its terrain does. */
  preview: string | Uint8Array;
}

const PREVIEW_CHARACTERS = 4000;
const PREVIEW_LENGTH = { cave: 1024, river: 96 };

export async function summariseExport(
  request: ExportRequest & StretchRequest,
  context: JobContext,
): Promise<Summary> {
  const { content, beside = [] } = await writeExport(request, context);
  const bytes = typeof content === 'string' ? encodeText(content) : content;
  const { format, preset } = request;
  const from = format === 'html' ? 0 : request.from;
  const to = from + Math.min(request.to - request.from, PREVIEW_LENGTH[preset.kind]);
  const isVisual = typeof content !== 'string' || format === 'tmj' || format === 'html';
  return {
    bytes: bytes.length,
    gzipped: format === 'js' ? gzipSync(bytes, { level: 9 }).length : undefined,
    beside: beside.map(({ name, content: file }) => ({ name, bytes: file.length })),
    preview: isVisual ? encodePng(pictureOf({ ...request, from, to })) : content.slice(0, PREVIEW_CHARACTERS),
  };
}
