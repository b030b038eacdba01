import { render } from 'preact';
import { Portal } from './portal.tsx';
import './portal.css';

render(<Portal />, document.body);

// The app holds this stream open while it runs, so the window goes when the app does.
const app = new EventSource('alive');
app.onopen = () => {
  app.onerror = () => window.close();
};
