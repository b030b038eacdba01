import { render } from 'preact';
import { placeWindow } from '../place-window.ts';
import { Portal } from './portal.tsx';
import './portal.css';

placeWindow('portal');
render(<Portal />, document.body);

// The app holds this stream open while it runs, so the window goes when the app does.
const app = new EventSource('alive');
app.onopen = () => {
  app.onerror = () => window.close();
};
