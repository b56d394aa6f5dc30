import './ui/theme.css';
import { createRoot } from 'react-dom/client';
import { App } from './app/App';
import { offerInspection } from './app/inspect';
import { openFirstPreset } from './files/open';

offerInspection();
await openFirstPreset();
createRoot(document.getElementById('root')!).render(<App />);
