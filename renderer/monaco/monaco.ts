// Sets Monaco up for presets, from the bundle alone: nothing is fetched.
import { editor } from 'monaco-editor/editor';
import EditorWorker from 'monaco-editor/editor/editor.worker?worker';
import 'monaco-editor/features/register.all';
import JsonWorker from 'monaco-editor/languages/features/json/json.worker?worker';
import { jsonDefaults } from 'monaco-editor/languages/features/json/register';
import { presetJsonSchema } from '#shared/terrains/jsonSchema';

export const THEME = 'thalweg';

self.MonacoEnvironment = {
  getWorker: (_id, label) => (label === 'json' ? new JsonWorker() : new EditorWorker()),
};

// The schema is for completion and hover. What is underlined comes from the reader that the command line uses.
jsonDefaults.setDiagnosticsOptions({
  validate: false,
  allowComments: true,
  enableSchemaRequest: false,
  schemas: [{ uri: 'thalweg:preset', fileMatch: ['*'], schema: presetJsonSchema() }],
});

const token = (name: string): string => getComputedStyle(document.documentElement).getPropertyValue(name);

editor.defineTheme(THEME, {
  base: 'vs-dark',
  inherit: true,
  rules: [
    { token: 'string.key.json', foreground: 'b6c2d4' },
    { token: 'string.value.json', foreground: 'a8dba0' },
    { token: 'number', foreground: 'f5c15e' },
    { token: 'keyword.json', foreground: 'e0b0ff' },
    { token: 'comment', foreground: '8593a8', fontStyle: 'italic' },
    { token: 'delimiter', foreground: '8593a8' },
  ],
  colors: {
    'editor.background': token('--canvas'),
    'editor.lineHighlightBackground': token('--panel'),
    'editorLineNumber.foreground': '#748197',
    ...Object.fromEntries([1, 2, 3].map((depth) => [`editorBracketHighlight.foreground${depth}`, '#8593a8'])),
    'editorWidget.background': token('--raised'),
    'editorWidget.border': token('--line-strong'),
    'editorCursor.foreground': token('--accent'),
    'editorError.foreground': token('--danger'),
    'editorWarning.foreground': token('--warning'),
  },
});
