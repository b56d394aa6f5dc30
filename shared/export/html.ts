import { selfContained } from './json';
import type { GeneratorRequest } from './request';

// The page can run its own script and show its own pictures, and nothing else.
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data: blob:; connect-src data:";

/** One offline file: the game's script and this preset. */
export function exportPage(request: GeneratorRequest, game: string): string {
  const preset = selfContained(request);
  const title = (preset.name ?? `Thalweg ${preset.kind}`).replace(
    /[&<>]/g,
    (sign) => `&#${sign.charCodeAt(0)};`,
  );
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
</head>
<body>
<script type="application/json" id="preset">${JSON.stringify(preset).replaceAll('<', '\\u003c')}</script>
<script type="module">${game}</script>
</body>
</html>
`;
}
