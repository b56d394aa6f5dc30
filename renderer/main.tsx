import './ui/theme.css';
import { createRoot } from 'react-dom/client';
import { App } from './app/App';
import { openFirstPreset } from './files/open';

await openFirstPreset();
createRoot(document.getElementById('root')!).render(<App />);
